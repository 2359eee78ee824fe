//! An output that stops short, as that of a program does which exits before flushing.

use super::support::{
    field, printing, right, solved, test_command, test_function, tester, with_program,
};
use cubetab::Problem::{self, Coloring, Handedness, Schemes};
use cubetab::judge::stress::{Ending, Execution};
use std::time::Duration;

const HINT: &str = "its output is the start of a right one, but stops short\n\
                    does it exit before flushing its output?";

/// Whether a program is asked about flushing, if `run` is what it does with the exhaustive test.
fn is_asked(problem: Problem, run: impl Fn(&str) -> Execution) -> bool {
    let report = tester(problem)
        .shrink_time(Duration::ZERO)
        .test(|input, _| {
            Ok(match input.lines().count() {
                ..10 => printing(right(problem, input)),
                _ => run(input),
            })
        });
    let report = report.unwrap();
    report.hint().is_some_and(|hint| hint.starts_with(HINT))
}

#[test]
fn a_right_output_may_be_cut_anywhere() {
    for bytes in 100..140 {
        let cut = |output: String| printing(output[..bytes].into());
        for &problem in Problem::ALL {
            assert!(is_asked(problem, |input| cut(right(problem, input))));
        }
        // The same cubes turned, and each pair in the other order.
        for layout in ["FDRULB", "UFLBRD"] {
            assert!(is_asked(Coloring, |input| cut(solved(
                Coloring, layout, input
            ))));
        }
    }
}

#[test]
fn no_other_output_is_said_to_stop_short() {
    for (problem, output) in [
        (Handedness, ""),
        (Handedness, "righ\n"),
        (Handedness, "x"),
        (Schemes, "30\n1\n"),
        (Schemes, "30 1"),
        (Coloring, "a"),
    ] {
        assert!(!is_asked(problem, |_| printing(output.into())), "{output}");
    }
    let crash = Execution::new(Ending::Crashed, "30".into(), vec![], Duration::ZERO);
    assert!(!is_asked(Schemes, |_| crash.clone()));
    assert!(is_asked(Schemes, |_| printing("30".into())));
}

#[test]
fn a_missing_mirror_image_is_not_blamed_on_flushing() {
    let first_cube = |case: &str| right(Coloring, case).lines().next().unwrap().to_owned() + "\n";
    let report = test_function(tester(Coloring), |input| {
        input.lines().map(first_cube).collect()
    });
    assert!(report["hint"].is_null(), "{report}");
}

#[test]
fn the_question_comes_after_that_of_size_and_before_that_of_chance() {
    for (cut, other_question, is_first) in [
        ("head -c 100", "is an array too small", false),
        (
            "if mkdir ran; then head -c 8; else cat; fi",
            "uninitialised",
            true,
        ),
    ] {
        let scratch = with_program(&format!("cubetab solve handedness | {cut}"));
        let report = test_command(&scratch, "handedness -- sh program");
        assert_eq!(report["verdict"], "malformed");
        let hint = field(&report, "hint");
        assert!(hint.contains(other_question), "{hint}");
        let place = (hint.starts_with(HINT), hint.ends_with(HINT));
        assert_eq!(place, (is_first, !is_first), "{hint}");
    }
}
