//! `check`, called as judges call it.
//!
//! The suites take the checker's command, so that the exported checkers pass them too.

use crate::compilers::{checker, export};
use crate::harness::{CC, Outcome, Scratch, cubetab, is_sanitized};

pub const PROTOCOLS: [&str; 8] = [
    "testlib", "kattis", "cms", "tioj", "ejudge", "hustoj", "qduoj", "dmoj",
];
pub const ACCEPTED: usize = 0;
const WRONG: usize = 1;
const MALFORMED: usize = 2;
pub const FAULT: usize = 3;

/// The judge's arguments, and the exit code and standard output that it takes for each verdict.
fn judge(protocol: &str) -> (&'static str, [i32; 4], [&'static str; 4]) {
    match protocol {
        "testlib" | "dmoj" => ("in out ans", [0, 1, 2, 3], [""; 4]),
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
pub fn assert_verdict(protocol: &str, outcome: &Outcome, verdict: usize) {
    let (_, codes, stdout) = judge(protocol);
    let (printed, message) = match protocol {
        "dmoj" => (&outcome.stderr, &outcome.stdout),
        _ => (&outcome.stdout, &outcome.stderr),
    };
    assert_eq!(
        (outcome.code, printed.as_str()),
        (codes[verdict], stdout[verdict]),
        "{protocol}: {outcome:?}"
    );
    let for_contestant = match (protocol, verdict) {
        ("cms", ACCEPTED) => "translate:success\nADMIN_MESSAGE: ",
        ("cms", WRONG | MALFORMED) => "translate:wrong\nADMIN_MESSAGE: ",
        _ => "",
    };
    let line = message.strip_prefix(for_contestant).unwrap();
    let line = line.strip_suffix('\n').unwrap();
    assert!(
        message.len() <= 200 && line.bytes().all(|b| (b' '..=b'~').contains(&b)),
        "{line:?}"
    );
    let prefix = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][verdict];
    let has_prefix = ["testlib", "dmoj"].contains(&protocol);
    assert_eq!(line.starts_with(prefix), has_prefix, "{line}");
    if protocol == "hustoj" && [WRONG, MALFORMED].contains(&verdict) {
        assert_eq!(line, prefix.trim_end(), "contestants see this");
    }
}

pub fn with_files(input: impl AsRef<[u8]>, output: impl AsRef<[u8]>, answer: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", input);
    scratch.write("out", output);
    scratch.write("ans", answer);
    scratch
}

/// Each kind of verdict from a `handedness` checker.
fn protocol_suite(checker: &str, protocol: &str) {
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
        if has_answer && verdict == FAULT && !input.contains("123456") {
            let said = outcome.stdout.clone() + &outcome.stderr;
            match protocol {
                "hustoj" => assert_eq!(said, "the jury's answer is wrong\n"),
                _ => assert!(said.contains("the jury's answer: case"), "{said}"),
            }
        }
        let mut files = vec!["ans", "in", "out"];
        if protocol == "kattis" {
            assert_eq!(scratch.read("judgemessage.txt"), outcome.stderr);
            files.insert(2, "judgemessage.txt");
        }
        assert_eq!(scratch.names(), files);
    }

    let no_output = if ["testlib", "dmoj", "ejudge"].contains(&protocol) {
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
    for (arguments, verdict) in [
        (format!("-- {}", judge(protocol).0), ACCEPTED),
        (judge(protocol).0.replacen(' ', " -- ", 1), ACCEPTED),
        (format!("-- --group x {}", judge(protocol).0), FAULT),
    ] {
        let outcome =
            with_files("162534", "right", "").shell(&format!("{checker} {arguments}"), "");
        assert_verdict(protocol, &outcome, verdict);
    }
    for arguments in ["", "in", "in --verbose ans", "- - -"] {
        let outcome =
            with_files("162534", "right", "").shell(&format!("{checker} {arguments}"), "");
        assert_verdict(protocol, &outcome, FAULT);
    }
}

/// The report files of a `handedness` checker for testlib.
fn report_suite(checker: &str) {
    let scratch = with_files("162534", "<a&\"", "");
    let call = |arguments: &str| scratch.shell(&format!("{checker} {arguments}"), "");
    assert_verdict(
        "testlib",
        &call("--testset tests in --testset=a out --group '' ans report"),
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
    assert_verdict("testlib", &call("in out /dev/null /dev/null"), MALFORMED);
    scratch.write("ans", "right");
    for name in ["in", "./out", "ans"] {
        let before = scratch.read(name);
        assert_verdict("testlib", &call(&format!("in out ans {name}")), FAULT);
        assert_eq!(scratch.read(name), before);
    }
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

/// Huge outputs get a verdict in little memory, from a `handedness` checker for testlib.
fn memory_suite(checker: &str) {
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
fn every_protocol_reports_every_verdict() {
    for protocol in PROTOCOLS {
        protocol_suite(
            &format!("cubetab check handedness --protocol {protocol}"),
            protocol,
        );
    }
    report_suite("cubetab check handedness --protocol testlib");
}

#[test]
fn an_answer_that_cannot_be_read_is_not_called_wrong() {
    let line = "cubetab check handedness --protocol hustoj in . out";
    let outcome = with_files("162534", "right", "").shell(line, "");
    assert_verdict("hustoj", &outcome, FAULT);
    assert!(outcome.stderr.contains("cannot read"), "{outcome:?}");
}

#[test]
fn a_report_replaces_no_file_that_the_call_reads() {
    for arguments in [
        "--protocol testlib in out ans ./in",
        "--protocol testlib in out ans link",
        "--protocol dmoj in - ans out < out",
        "--protocol kattis in judgemessage.txt . < out",
        "--protocol kattis in ans . < judgemessage.txt",
    ] {
        let scratch = with_files("162534", "right", "right");
        scratch
            .shell("ln out link; ln out judgemessage.txt", "")
            .success();
        let outcome = scratch.shell(&format!("cubetab check handedness {arguments}"), "");
        assert_eq!(outcome.code, 3, "{arguments}");
        assert!((outcome.stdout + &outcome.stderr).contains("which the call reads"));
        assert_eq!(
            ["in", "out"].map(|name| scratch.read(name)),
            ["162534", "right"]
        );
    }
}

#[test]
fn a_person_who_names_several_outputs_loses_none() {
    let scratch = with_files("162534", "right", "");
    for outputs in ["a b c", "a b c d", "a b in"] {
        let line = format!("tee a b c d < out > /dev/null; cubetab check handedness in {outputs}");
        let outcome = scratch.shell(&line, "");
        assert_verdict("testlib", &outcome, FAULT);
        assert!(outcome.stderr.contains("check takes one output"));
        assert_eq!(
            ["in", "c"].map(|name| scratch.read(name)),
            ["162534", "right"]
        );
    }
    // A program that crashed leaves an empty output.
    let outcome = scratch.shell("cubetab check handedness in out out ans", "");
    assert_verdict("testlib", &outcome, FAULT);
    assert_eq!(scratch.read("ans"), "");
    for line in [
        "cubetab check handedness in out out new",
        "cubetab check handedness in out out /dev/null",
        "cubetab check handedness --protocol testlib in out out ans",
    ] {
        assert_verdict("testlib", &scratch.shell(line, ""), ACCEPTED);
    }
    assert_eq!(
        ["new", "ans"].map(|name| scratch.read(name)),
        ["1 case\n"; 2]
    );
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
        (
            "dice in out --protocol=ejudge",
            "ejudge",
            "handedness, schemes",
        ),
        (
            "--bogus schemes --protocol ejudge in out",
            "ejudge",
            "--bogus",
        ),
        (
            "schemes --protocol ejudge --protocol ejudge in out",
            "ejudge",
            "--protocol",
        ),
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
    let many = "-x ".repeat(40);
    for arguments in [
        "in ans out --layout RLBFDU --protocol cms --group",
        "--group --protocol cms --testset --layout=RLBFDU in ans out",
        &format!("in --group -1 ans out {many} --protocol=cms --layout RLBFDU"),
    ] {
        let line = format!("cubetab check handedness {arguments}");
        assert_verdict(
            "cms",
            &with_files("162534", "left", "").shell(&line, ""),
            ACCEPTED,
        );
    }
}

#[test]
fn exported_checkers_speak_every_protocol() {
    let scratch = Scratch::new();
    for protocol in PROTOCOLS {
        let checker = checker(&scratch, "handedness", protocol);
        protocol_suite(&checker, protocol);
        if protocol == "testlib" {
            report_suite(&checker);
            if cfg!(target_os = "linux") && !is_sanitized() {
                memory_suite(&checker);
            }
        }
    }
}

#[test]
fn the_testlib_checker_speaks_to_cms_when_its_polygon_loader_builds_it() {
    let scratch = Scratch::new();
    export(&scratch, "checker handedness", "check.c");
    let build = format!("{CC} -DCMS check.c -o check");
    scratch.shell(&build, "").success();
    protocol_suite(&format!("'{}'", scratch.path("check").display()), "cms");
}
