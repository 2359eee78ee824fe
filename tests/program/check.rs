//! `check`, `validate` and `generate`, called as judges call them.
//!
//! The suites take the checker's command, so that the exported checkers pass them too.

use crate::harness::{Outcome, PROBLEMS, Scratch, cases, cubetab};

pub const PROTOCOLS: [&str; 7] = [
    "testlib", "kattis", "cms", "tioj", "ejudge", "hustoj", "qduoj",
];
const ACCEPTED: usize = 0;
const WRONG: usize = 1;
const MALFORMED: usize = 2;
const FAULT: usize = 3;

/// The judge's arguments, and the exit code and standard output that it takes for each verdict.
fn judge(protocol: &str) -> (&'static str, [i32; 4], [&'static str; 4]) {
    match protocol {
        "testlib" => ("in out ans", [0, 1, 2, 3], [""; 4]),
        "kattis" => ("in ans ./ case_sensitive < out", [42, 43, 43, 3], [""; 4]),
        "cms" => ("in ans out", [0, 0, 0, 3], ["1.0\n", "0.0\n", "0.0\n", ""]),
        "tioj" => (
            "out in ans c++17 prog.cpp 0",
            [0, 0, 0, 3],
            ["0\n", "1\n", "1\n", ""],
        ),
        "ejudge" => ("in out ans info", [0, 5, 4, 6], [""; 4]),
        "hustoj" => ("in ans out", [0, 1, 1, 3], [""; 4]),
        _ => ("in out", [0, 1, 1, 3], [""; 4]),
    }
}

#[track_caller]
fn assert_verdict(protocol: &str, outcome: &Outcome, verdict: usize) {
    let (_, codes, stdout) = judge(protocol);
    assert_eq!(
        (outcome.code, outcome.stdout.as_str()),
        (codes[verdict], stdout[verdict]),
        "{protocol}: {outcome:?}"
    );
    let line = outcome.stderr.strip_suffix('\n').unwrap();
    assert!(
        line.len() < 200 && line.bytes().all(|b| (b' '..=b'~').contains(&b)),
        "{line:?}"
    );
    let prefix = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][verdict];
    assert_eq!(line.starts_with(prefix), protocol == "testlib", "{line}");
}

fn with_files(input: impl AsRef<[u8]>, output: impl AsRef<[u8]>, answer: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", input);
    scratch.write("out", output);
    scratch.write("ans", answer);
    scratch
}

/// Each kind of verdict from a `handedness` checker.
pub fn protocol_suite(checker: &str, protocol: &str) {
    let call = format!("{checker} {}", judge(protocol).0);
    let has_answer = protocol != "qduoj";
    for (input, output, answer, verdict) in [
        ("162534\n", "right\n", "right\n", ACCEPTED),
        ("162534\n", "right\n", "", ACCEPTED),
        ("162534\n", "left\n", "right\n", WRONG),
        ("162534\n", "score(100)\0\u{1b}", "right\n", MALFORMED),
        ("162534\n123456\n", "left\n", "right\n", FAULT),
        (
            "162534\n",
            "right\n",
            "left\n",
            if has_answer { FAULT } else { ACCEPTED },
        ),
        (
            "162534\n162534\n",
            "x",
            "right\n",
            if has_answer { FAULT } else { MALFORMED },
        ),
    ] {
        let scratch = with_files(input, output, answer);
        let outcome = scratch.shell(&call, "");
        assert_verdict(protocol, &outcome, verdict);
        let mut files = vec!["ans", "in", "out"];
        if protocol == "kattis" {
            assert_eq!(scratch.read("judgemessage.txt"), outcome.stderr);
            files.insert(2, "judgemessage.txt");
        }
        assert_eq!(scratch.names(), files);
    }

    let no_output = if ["testlib", "ejudge"].contains(&protocol) {
        MALFORMED
    } else {
        FAULT
    };
    for (before, verdict) in [
        ("rm ans", ACCEPTED),
        ("rm in", FAULT),
        ("rm out", no_output),
        ("rm out; mkdir out", FAULT),
    ] {
        if protocol != "kattis" || before != "rm out" {
            let outcome =
                with_files("162534", "right", "right").shell(&format!("{before}; {call}"), "");
            assert_verdict(protocol, &outcome, verdict);
        }
    }
    for arguments in ["", "in", "in --verbose ans", "- - -"] {
        let outcome =
            with_files("162534", "right", "").shell(&format!("{checker} {arguments}"), "");
        assert_verdict(protocol, &outcome, FAULT);
    }
}

/// The report files of a `handedness` checker for testlib.
pub fn report_suite(checker: &str) {
    let scratch = with_files("162534", "<a&\"", "");
    let call = |arguments: &str| scratch.shell(&format!("{checker} {arguments}"), "");
    assert_verdict(
        "testlib",
        &call("--testset tests in out --group '' ans report"),
        MALFORMED,
    );
    assert_eq!(
        scratch.read("report"),
        "case 1: expected right, found \"<a&\\\"\"\n"
    );
    assert_verdict("testlib", &call("in out ans report -appes"), MALFORMED);
    let xml = "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"presentation-error\">\
               case 1: expected right, found &quot;&lt;a&amp;\\&quot;&quot;</result>\n";
    assert_eq!(scratch.read("report"), xml);
    assert_verdict("testlib", &call("in out ans report extra"), FAULT);
    assert_verdict("testlib", &call("in out ans no/report"), FAULT);
    assert_verdict(
        "testlib",
        &call(&format!("{}é out", "long".repeat(60))),
        FAULT,
    );
    assert_verdict(
        "testlib",
        &scratch.shell(&format!("{checker} in -"), "right"),
        ACCEPTED,
    );
}

/// A problem's own rules, from a checker for testlib.
pub fn problem_suite(checker: &str, problem: &str) {
    for case in cases(problem) {
        let outcome =
            with_files(&case.input, &case.output, "").shell(&format!("{checker} in out"), "");
        assert_verdict(
            "testlib",
            &outcome,
            if case.error_line.is_some() {
                FAULT
            } else {
                ACCEPTED
            },
        );
    }
    let input = sample(problem);
    for (output, message) in outputs(problem) {
        let outcome = with_files(&input, output, "").shell(&format!("{checker} in out"), "");
        assert_eq!(outcome.stderr.trim_end(), *message);
    }
    let outcome = with_files("Impossible\n", "", "").shell(&format!("{checker} in out"), "");
    assert_verdict("testlib", &outcome, FAULT);
}

pub fn sample(problem: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/samples/{problem}.in",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

#[rustfmt::skip]
fn outputs(problem: &str) -> &'static [(&'static str, &'static str)] {
    match problem {
        "handedness" => &[
            ("\u{feff} right\r\n\r\n\x0bleft\x0cleft", "ok 3 cases"),
            ("right\nright\nleft\n", r#"wrong answer case 2: expected left, found "right""#),
            ("Right\nleft\nleft\n", r#"wrong output format case 1: expected right, found "Right""#),
            ("right\nleft\n", "wrong output format case 3: expected left, found the end of the output"),
            ("right left left left", r#"wrong output format case 4: expected the end of the output, found "left""#),
            ("é'\\abcdefghijklmnopqrstuvwxyz", r#"wrong output format case 1: expected right, found "\xc3\xa9\'\\abcdefghijklmnopqrst"..."#),
        ],
        "schemes" => &[
            ("\n2 \r\n\r\n 1\t2\n3", "ok 3 lines"),
            ("2\n1\n2 3\n", r#"wrong answer line 2: expected 2 on the same line, found "2""#),
            ("2 1 2\n3\n", r#"wrong answer line 2: expected 1 to start the line, found "1""#),
            ("2\n3\n1 2\n", r#"wrong answer line 2: expected 1 to start the line, found "3""#),
            ("2\n1 02\n3\n", r#"wrong output format line 2: expected 2 on the same line, found "02""#),
            ("+2\n", r#"wrong output format line 1: expected 2 to start the line, found "+2""#),
            ("18446744073709551618\n", r#"wrong output format line 1: expected 2 to start the line, found "18446744073709551618""#),
        ],
        _ => &[
            ("Impossible\nZOZZZZ\nAOOOCB\nOOOABC", r#"wrong answer case 3: expected a rotation of ABCOOO or ACBOOO, found "AOOOCB""#),
            ("Impossible\nZOZZZZ\nACBOOO\nBCAOOO", "ok 3 cases"),
            ("Impossible\nZOZZZZ\nABCOOO\nBCAOOO", r#"wrong answer case 3: expected a rotation of ACBOOO, found "BCAOOO""#),
            ("Impossible\nZOZZZZ\nABCOOO", "wrong output format case 3: expected a rotation of ACBOOO, found the end of the output"),
            ("impossible", r#"wrong output format case 1: expected Impossible, found "impossible""#),
            ("Impossible Impossible", r#"wrong answer case 2: expected a rotation of OZZZZZ, found "Impossible""#),
        ],
    }
}

/// Huge outputs get a verdict in little memory, from a `handedness` checker for testlib.
pub fn memory_suite(checker: &str) {
    for (output, verdict) in [
        (
            "(echo right; head -c 100000000 /dev/zero | tr '\\0' ' ')",
            ACCEPTED,
        ),
        ("yes right", MALFORMED),
        ("cat /dev/zero", MALFORMED),
    ] {
        let line = format!("{output} 2>/dev/null | (ulimit -v 62500; {checker} in /dev/stdin)");
        assert_verdict(
            "testlib",
            &with_files("162534", "", "").shell(&line, ""),
            verdict,
        );
    }
}

#[test]
fn every_protocol_hears_every_verdict() {
    for protocol in PROTOCOLS {
        protocol_suite(
            &format!("cubetab check handedness --protocol {protocol}"),
            protocol,
        );
    }
    report_suite("cubetab check handedness");
}

#[test]
fn every_problem_has_its_rules() {
    for problem in PROBLEMS {
        problem_suite(&format!("cubetab check {problem}"), problem);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_depend_on_the_output() {
    memory_suite("cubetab check handedness");
}

#[test]
fn a_wrong_call_is_the_judges_fault_in_its_protocol() {
    for (arguments, protocol, said) in [
        ("", "testlib", "<PROBLEM>"),
        ("dice in out", "testlib", "'dice'"),
        ("schemes --protocol polygon in out", "testlib", "'polygon'"),
        ("dice in out --protocol=ejudge", "ejudge", "'dice'"),
        (
            "schemes in out --layout UFRBL --protocol ejudge",
            "ejudge",
            "face D is missing",
        ),
    ] {
        let outcome = cubetab(&format!("check {arguments}"), "");
        assert_verdict(protocol, &outcome, FAULT);
        assert!(outcome.stderr.contains(said), "{outcome:?}");
    }
    assert!(
        cubetab("check --help", "")
            .success()
            .contains("FEEDBACK_DIR")
    );
}

#[test]
fn options_may_follow_the_files() {
    let line = "cubetab check handedness in ans out --layout RLBFDU --protocol cms";
    assert_verdict(
        "cms",
        &with_files("162534", "left", "").shell(line, ""),
        ACCEPTED,
    );
}

#[test]
fn validate_exits_as_its_protocol_says() {
    for (options, codes) in [
        ("--testset tests --group ''", [0, 3]),
        ("--protocol kattis", [42, 43]),
    ] {
        let [valid, invalid] = ["162534\n", "162534"]
            .map(|input| cubetab(&format!("validate handedness {options}"), input));
        assert_eq!(
            ([valid.code, invalid.code], valid.stderr.as_str()),
            (codes, "")
        );
        assert!(invalid.stderr.starts_with("cubetab: <stdin>:1:7: found"));
    }
    assert_eq!(cubetab("validate schemes none", "").code, 1);
}

#[test]
fn generate_streams_any_count() {
    let line =
        "cubetab generate schemes --count 4000000000 --seed 5 | head -n 3 | cut -c 1-10 | wc -c";
    assert_eq!(Scratch::new().shell(line, "").success().trim(), "33");
    let line = "cubetab generate coloring --kind exhaustive | tee in | cubetab validate coloring && wc -l < in";
    assert_eq!(Scratch::new().shell(line, "").success().trim(), "150");
}
