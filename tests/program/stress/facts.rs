//! A program's own words are shown, and nothing is read into them.

use super::support::{failing_on, printing, records, right, solved, tester};
use crate::strategies;
use cubetab::Problem::{self, Handedness};
use cubetab::judge::stress::{Ending, Execution, Report};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

fn exit(code: i32) -> Ending {
    Ending::Exited(ExitStatus::from_raw(code << 8))
}

/// How a faulty program ends on an input, and what it prints.
type Program = fn(Problem, &str) -> (Ending, String);

const PROGRAMS: [Program; 8] = [
    |_, _| (exit(1), String::new()),
    |_, _| (exit(0), String::new()),
    |_, _| (Ending::TimedOut(Duration::ZERO), String::new()),
    |problem, input| (exit(255), right(problem, input)),
    |problem, input| {
        (
            exit(0),
            solved(problem, "UDFBLR", input).replace(['A', '2'], "B"),
        )
    },
    |problem, input| (exit(0), right(problem, records(problem, input)[0])),
    |problem, input| match records(problem, input).len() {
        ..20 => (exit(0), right(problem, input)),
        _ => (Ending::Crashed, String::new()),
    },
    |problem, input| match solved(problem, "UFRLBD", input) {
        output if output.is_empty() => (exit(1), output),
        output => (exit(0), output),
    },
];

fn report(problem: Problem, program: Program, stderr: impl Fn(&str) -> String) -> Report {
    let report = tester(problem).test(|input, _| {
        let (ending, output) = program(problem, input);
        Ok(Execution::new(
            ending,
            output.into(),
            stderr(input).into(),
            Duration::ZERO,
        ))
    });
    report.unwrap()
}

#[test]
fn no_verdict_or_hint_depends_on_the_words_in_standard_error() {
    let known = sample::select(
        &[
            "RecursionError: maximum recursion depth exceeded",
            "java.lang.StackOverflowError",
            "x = 1 / 0  # from Stack Overflow",
            "cube.in: No such file or directory",
            "SyntaxError",
            "EOFError",
        ][..],
    );
    let line = prop_oneof![known.prop_map(String::from), "[!-~]\\PC{0,30}"];
    let call = (sample::select(Problem::ALL), sample::select(&PROGRAMS[..]));
    let words = (collection::vec(line, 1..4), any::<bool>());
    proptest!(strategies::seeded(150), |((problem, program) in call, (lines, has_input) in words)| {
        let stderr = |input: &str| lines.join("\n") + if has_input { input } else { "" };
        let [quiet, loud] = [report(problem, program, |_| ".".into()), report(problem, program, stderr)];
        prop_assert!(quiet.summary().is_some());
        prop_assert_eq!(
            (quiet.verdict(), quiet.hint(), quiet.summary(), quiet.notes()),
            (loud.verdict(), loud.hint(), loud.summary(), loud.notes())
        );
    });
}

#[test]
fn a_runtimes_message_is_among_the_last_words() {
    let debug = "debug\n".repeat(50);
    let java_calls = "\tat Main.turn(Main.java:12)\n".repeat(1024);
    let python_calls = "  File \"a.py\", line 3, in turn\n    turn()\n".repeat(30);
    for (before, message, after) in [
        (
            &*debug,
            "Exception in thread \"main\" java.lang.StackOverflowError",
            &*java_calls,
        ),
        (
            "Exception\n\tat String.check\n\tat String.charAt\n",
            "at Main.face",
            &java_calls,
        ),
        (
            &python_calls,
            "RecursionError: maximum recursion depth exceeded",
            "\n",
        ),
        (
            "thread 'main' panicked at a.rs:2:5:\n",
            "index out of bounds",
            "note: run with `RUST_BACKTRACE=1`\n",
        ),
        (
            &"7 ".repeat(9999),
            "terminate called after throwing 'std::out_of_range'",
            "",
        ),
    ] {
        let report = report(Handedness, PROGRAMS[0], |_| {
            format!("{before}{message}\n{after}")
        });
        assert!(report.stderr().unwrap().len() <= 4096);
        for text in [report.text(), report.details()].map(|text| text.to_string()) {
            assert!(text.contains(message) && !text.contains("\\t"), "{text}");
            assert!(text.len() < 2000 && !text.contains("stack"), "{text}");
        }
    }
}

#[test]
fn a_right_output_is_named_before_the_exit_code() {
    for &problem in Problem::ALL {
        let report = report(problem, PROGRAMS[3], |_| String::new());
        assert_eq!(
            report.reason(),
            Some("the output is right, but the exit code is 255")
        );
        assert!(report.hint().unwrap().contains("does main return 0"));
    }
}

#[test]
fn an_input_of_up_to_ten_records_is_shown_whole() {
    for &problem in Problem::ALL {
        for size in [10, 11] {
            let program = failing_on(problem, |records| records.len() >= size);
            let report = tester(problem).test(|input, _| Ok(printing(program(input))));
            let report = report.unwrap();
            let input = report.failing_input().unwrap();
            assert_eq!(records(problem, input).len(), size);
            for text in [report.text(), report.details()].map(|text| text.to_string()) {
                let (_, shown) = text.split_once("\ninput ").unwrap();
                let (shown, _) = shown.split_once("\noutput ").unwrap();
                let is_whole = shown.lines().map(str::trim).eq(input.lines());
                assert_eq!(is_whole, size == 10, "{text}");
            }
        }
    }
}
