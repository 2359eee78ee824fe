//! Each problem's verdicts and messages, from `check` and from the exported checker.

use crate::check::{ACCEPTED, FAULT, assert_verdict, with_files};
use crate::compilers::checker;
use crate::harness::{PROBLEMS, Scratch, cases, cubetab, sample, side_by_side};
use crate::strategies;
use cubetab::Solver;
use cubetab::judge::Protocol;
use proptest::prelude::*;
use proptest::{collection, sample};
use std::io;

/// Whether `check` skips a line of `input`. The exported checker must refuse that.
fn has_heading(problem: &str, input: &[u8]) -> bool {
    let mut has_heading = false;
    let _ = Solver::new(problem.parse().unwrap())
        .on_heading(|_| has_heading = true)
        .solve(input, io::sink());
    has_heading
}

/// A problem's own rules, from a checker for testlib.
fn problem_suite(checker: &str, problem: &str, takes_headings: bool) {
    for case in cases(problem) {
        let outcome =
            with_files(&case.input, &case.output, "").shell(&format!("{checker} in out"), "");
        let is_bad =
            case.error_line.is_some() || !takes_headings && has_heading(problem, &case.input);
        assert_verdict("testlib", &outcome, if is_bad { FAULT } else { ACCEPTED });
    }
    let input = sample(problem);
    for (output, message) in outputs(problem) {
        let outcome = with_files(&input, output, "").shell(&format!("{checker} in out"), "");
        assert_eq!(outcome.stderr.trim_end(), *message);
    }
    // PowerShell's `>` writes UTF-16.
    let output = format!(
        "\u{feff}{}",
        cubetab(&format!("solve {problem}"), &input).success()
    );
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let scratch = with_files(
            &input,
            Vec::from_iter(output.encode_utf16().flat_map(unit)),
            "",
        );
        assert_verdict(
            "testlib",
            &scratch.shell(&format!("{checker} in out out"), ""),
            ACCEPTED,
        );
    }
    let outcome = with_files("Impossible\n", "", "").shell(&format!("{checker} in out"), "");
    assert_verdict("testlib", &outcome, FAULT);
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
            ("2\n1\n2 3\n", r#"wrong answer line 2: expected 2 on the same line, found "2" at the start of the next line"#),
            ("2 1 2\n3\n", r#"wrong answer line 2: expected 1 to start the line, found "1" on the line before"#),
            ("2\n3\n1 2\n", r#"wrong answer line 2: expected 1 to start the line, found "3""#),
            ("2\n1 02\n3\n", r#"wrong output format line 2: expected 2 on the same line, found "02""#),
            ("+2\n", r#"wrong output format line 1: expected 2 to start the line, found "+2""#),
            ("18446744073709551618\n", r#"wrong output format line 1: expected 2 to start the line, found "18446744073709551618""#),
        ],
        _ => &[
            ("Impossible\nZOZZZZ\nAOOOCB\nOOOABC", r#"wrong answer case 3: expected a rotation of ABCOOO or ACBOOO, found "AOOOCB""#),
            ("Impossible\nZOZZZZ\nACBOOO\nBCAOOO", "ok 3 cases"),
            ("Impossible\nZOZZZZ\nABCOOO\nBCAOOO", r#"wrong answer case 3: expected a rotation of ACBOOO, found "BCAOOO""#),
            ("Impossible\nZOZZZZ\nABCOOO", "wrong output format case 3 has two cubes, and only one was given: a rotation of ACBOOO is missing"),
            ("Impossible ZOZZZZ ACBOOO Impossible", "wrong answer case 3 has two cubes, and only one was given: a rotation of ABCOOO is missing"),
            ("Impossible ZOZZZZ ACBOOO ZOZZZZ", "wrong answer case 3 has two cubes, and only one was given: a rotation of ABCOOO is missing"),
            ("impossible", r#"wrong output format case 1: expected Impossible, found "impossible""#),
            ("Impossible Impossible", r#"wrong answer case 2: expected a rotation of OZZZZZ, found "Impossible""#),
        ],
    }
}

#[test]
fn every_problem_has_its_rules() {
    for problem in PROBLEMS {
        problem_suite(&format!("cubetab check {problem}"), problem, true);
    }
}

#[test]
fn checkers_give_the_verdicts_of_check() {
    side_by_side(PROBLEMS, |problem| {
        let scratch = Scratch::new();
        let checker = checker(&scratch, problem, "testlib");
        problem_suite(&checker, problem, false);
        let compare = |input: &[u8], output: &[u8], answer: &[u8]| {
            scratch.write("in", input);
            scratch.write("out", output);
            scratch.write("ans", answer);
            // What `cubetab check` calls, which saves starting it thousands of times.
            let solver = Solver::new(problem.parse().unwrap());
            let paths = ["in", "out", "ans"].map(|name| scratch.path(name).into());
            let ours = Protocol::Testlib.check(solver, &paths, &[][..]);
            let exported = scratch.shell("./checker in out ans", "");
            if has_heading(problem, input) {
                assert_verdict("testlib", &exported, FAULT);
                assert!(exported.stderr.starts_with("FAIL the input"));
                return;
            }
            let code = i32::from(ours.exit_code);
            assert_eq!(exported.code, code, "{ours:?} {exported:?}");
            // Only faults in the input are worded differently.
            let shared = if code == 3 { 12 } else { ours.stderr.len() };
            assert_eq!(exported.stderr[..shared], ours.stderr[..shared]);
        };
        for kind in ["exhaustive", "tricky", "random --count 20000"] {
            let input = cubetab(&format!("generate {problem} --kind {kind}"), "").success();
            let output = cubetab(&format!("solve {problem}"), &input).success();
            compare(input.as_bytes(), output.as_bytes(), output.as_bytes());
        }

        let cases = Vec::from_iter(
            cases(problem)
                .into_iter()
                .map(|case| (case.input, case.output)),
        );
        let files = sample::select(cases).prop_flat_map(|(input, output)| {
            let bytes = prop_oneof![any::<u8>(), 0xD8..0xE0_u8, Just(0)];
            let start = sample::select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF"]);
            let junk = (start, collection::vec(bytes, 0..60))
                .prop_map(|(start, rest)| [start, &rest].concat());
            let mangled = |most| strategies::mangled(output.clone().into(), most);
            (
                strategies::mangled(input, 2),
                prop_oneof![5 => mangled(2), 1 => junk],
                prop_oneof![5 => Just(vec![]), 1 => mangled(1)],
            )
        });
        proptest!(strategies::seeded(400), |((input, output, answer) in files)| {
            compare(&input, &output, &answer);
        });

        let word = prop_oneof![
            "[a-z]{1,6}",
            "[A-Z][a-z]{2,5}:?",
            "[A-Z]{5}",
            "([A-Z]{5}){2,6}",
            "nan",
            "[1-6]",
            "[1-6]{1,6}",
            "#{1,3}",
            "['=a]?([A-Z]{5}|[1-6]{1,6})[-.'][A-Z0]{0,5}",
            "#(N/A|REF|DIV/0)?[!?]?",
            "[a-z]{0,4}[0-9]{1,3}",
            "[а-я例🎲]{1,5}"
        ];
        let output = cubetab(&format!("solve {problem}"), sample(problem)).success();
        let near_miss = "[A-C0:]{3,8}|[a-c]{3,6}[1-6]";
        let words =
            prop_oneof![6 => collection::vec(word, 1..8), 1 => collection::vec(near_miss, 6)];
        proptest!(strategies::seeded(350), |(words in words, gap in "[ ,]")| {
            let input = format!("{}\n{}", words.join(&gap), sample(problem));
            compare(input.as_bytes(), output.as_bytes(), b"");
        });

        for gap in "\u{a0}\u{202f}\u{3000}\u{feff}，、；،؛"
            .chars()
            .map(String::from)
        {
            let records = sample(problem).replace([' ', '\n'], &gap);
            for first_line in [gap.clone(), ["Dice", ""].join(&gap), ["nan"; 6].join(&gap)] {
                let input = format!("{first_line}\n{records}");
                compare(input.as_bytes(), output.as_bytes(), b"");
            }
        }
    });
}

#[test]
fn the_exported_checker_blames_the_judge_for_any_heading() {
    let scratch = Scratch::new();
    checker(&scratch, "handedness", "testlib");
    let hint = "; this checker takes no title, header or comment\n";
    for heading in ["U,D,F,B,L,R", "R,L,B,F,U,D", "Dice", "# dice", "#162534"] {
        for output in ["left", "right"] {
            scratch.write("in", format!("\n{heading}\n1,6,2,5,3,4\n"));
            scratch.write("out", output);
            let outcome = scratch.shell("./checker in out", "");
            assert_verdict("testlib", &outcome, FAULT);
            let said = &outcome.stderr;
            assert!(said.starts_with("FAIL the input: line 2: ") && said.ends_with(hint));
        }
    }
    scratch.write("in", "162534\n123456\n");
    assert_eq!(
        scratch.shell("./checker in out", "").stderr,
        "FAIL the input: line 2: expected a standard die\n"
    );
}

#[test]
fn the_exported_checker_speaks_of_headings_only_where_the_line_can_be_one() {
    side_by_side(PROBLEMS, |problem| {
        let scratch = Scratch::new();
        checker(&scratch, problem, "testlib");
        scratch.write("out", "");
        let speaks_of_headings = |input: &str| {
            scratch.write("in", input);
            scratch
                .shell("./checker in out", "")
                .stderr
                .contains("takes no title")
        };
        for heading in [
            "Input",
            "--- Input ---",
            "输入",
            "\"Top\nface\"",
            ",0,1,2,3,4,5",
        ] {
            let input = format!("{heading}\n{}", sample(problem));
            assert!(speaks_of_headings(&input), "{problem}: {heading}");
            assert!(
                !speaks_of_headings(&(sample(problem) + heading)),
                "{problem}: {heading}"
            );
        }
        for input in [
            "",
            "\n",
            "123456",
            "16x534",
            "1 2 3 4 5 5",
            "2\n",
            "[1, 6, 2, 5, 3, 4]",
            "\"",
        ] {
            assert!(!speaks_of_headings(input), "{problem}: {input}");
        }
        let short_vision = speaks_of_headings("ABCOO BCAOO CABOO OOOAB OOOBC");
        assert_eq!(short_vision, problem != "coloring");
    });
}

#[test]
fn check_tells_of_skipped_headings() {
    let scratch = Scratch::new();
    let indented = |hashes| format!("{:10}{}\n162534\n", "", "#".repeat(hashes));
    for (input, output, said) in [
        (
            "Dice\n162534\n".into(),
            "right",
            "ok 1 case; skipped 1 heading in the input\n",
        ),
        (
            "Dice\n#162543\n162534\n".into(),
            "left",
            "\"left\"; skipped 2 headings in the input\n",
        ),
        (indented(1020), "right", "ok 1 case; skipped 1 heading"),
        (indented(1024), "right", "ok 1 case; skipped 1 heading"),
        (indented(1025), "right", "FAIL the input"),
        (
            format!("{:5000}Dice\n162534", ""),
            "right",
            "ok 1 case; skipped 1 heading",
        ),
    ] {
        scratch.write("in", input);
        scratch.write("out", output);
        let outcome = scratch.shell("cubetab check handedness in out", "");
        assert!(outcome.stderr.contains(said), "{outcome:?}");
    }
}
