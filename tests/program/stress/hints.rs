//! A hint is given where it is true, and only there.

use super::support::{
    failing_on, field, printing, records, right, test_command, test_function, tester, with_program,
};
use crate::harness::Scratch;
use cubetab::Problem::{self, Coloring, Handedness, Schemes};
use cubetab::judge::stress::{Ending, Execution, Outcome};
use std::collections::HashMap;
use std::time::Duration;

/// Right, from the first digit of each opposite pair alone. So it is right in other orders too.
fn by_three_digits(input: &str) -> String {
    let whole = |die: &str| {
        let first = |axis: usize| die.as_bytes()[2 * axis] - b'0';
        [0, 1, 2]
            .map(|axis| format!("{}{}", first(axis), 7 - first(axis)))
            .concat()
            + "\n"
    };
    right(Handedness, &String::from_iter(input.lines().map(whole)))
}

#[test]
fn another_order_is_named_only_if_it_explains_the_failure() {
    let faults: [fn(&[&str]) -> bool; 3] = [
        |dice| dice.len() > 100,
        |dice| dice.contains(&"345261"),
        |dice| dice.contains(&"162534") || dice.contains(&"615234"),
    ];
    for (is_fatal, ending) in faults
        .iter()
        .flat_map(|f| [(f, None), (f, Some(Ending::Crashed))])
    {
        let report = tester(Handedness).test(|input, _| {
            Ok(match (is_fatal(&records(Handedness, input)), ending) {
                (true, Some(ending)) => {
                    Execution::new(ending, vec![], input.into(), Duration::ZERO)
                }
                (true, None) => printing("oops".into()),
                (false, _) => printing(by_three_digits(input)),
            })
        });
        let report = report.unwrap();
        assert!(
            report.verdict() != Outcome::Accepted && report.layout().is_none(),
            "{}",
            report.text()
        );
    }
    // This one refuses the dice, since they are not standard in its own order.
    let arguments = "handedness -- cubetab solve handedness --layout UFRLBD";
    let report = test_command(&Scratch::new(), arguments);
    let again = format!("--layout {} {arguments}", field(&report, "layout"));
    assert_eq!(test_command(&Scratch::new(), &again)["verdict"], "accepted");
}

#[test]
fn a_failure_that_does_not_repeat_stays_one_and_says_so() {
    // Once only, and twice but not when the shrunk input is confirmed.
    for failing_runs in [2..=2, 2..=3] {
        let mut runs = 0;
        let report = test_function(tester(Schemes), |input| {
            runs += 1;
            if failing_runs.contains(&runs) {
                "1\n1\n".into()
            } else {
                right(Schemes, input)
            }
        });
        assert!(
            report["verdict"] == "wrong"
                && report["repeatable"] == false
                && report["minimal"] == false
        );
        assert!(field(&report, "input").starts_with("720\n"));
        assert!(field(&report, "hint").contains("uninitialised"));
    }
    assert_eq!(
        test_function(tester(Schemes), |_| "1".into())["repeatable"],
        true
    );
}

#[test]
fn a_fault_of_size_is_named_in_few_runs() {
    let in_all: fn(&[&str]) -> bool = |dice| dice.len() > 10_000;
    let in_one_group: fn(&[&str]) -> bool = |dice| {
        let groups = right(Schemes, &dice.join("\n"));
        groups
            .lines()
            .any(|group| group.split(' ').count() > 20_000)
    };
    for (is_fatal, said) in [
        (in_all, "10,000 dice and fails with 10,001"),
        (in_one_group, "20,000 dice and fails with 20,001"),
    ] {
        let (program, mut runs) = (failing_on(Schemes, is_fatal), 0);
        let report = test_function(tester(Schemes), |input| {
            runs += 1;
            program(input)
        });
        let hint = field(&report, "hint");
        assert!(
            hint.contains(said) && hint.contains("array") && runs < 55,
            "{hint}, in {runs}"
        );
        assert_eq!(report["minimal"], false);
    }
}

#[test]
fn a_program_that_always_crashes_is_reported_at_once() {
    for &problem in Problem::ALL {
        let scratch = with_program("echo >> runs; echo SyntaxError >&2; exit 1");
        let report = test_command(&scratch, &format!("{problem} -- sh program"));
        assert!(
            report["verdict"] == "crashed" && report["hint"].is_null(),
            "{report}"
        );
        assert!(scratch.read("runs").len() <= 7, "{problem}");
    }
}

#[test]
fn a_program_too_slow_for_many_cases_is_asked_about_each() {
    let mut runs_by_ending = HashMap::new();
    let report = tester(Coloring).test(|input, _| {
        let is_slow = input.lines().count() > 40;
        *runs_by_ending.entry(is_slow).or_insert(0) += 1;
        Ok(match is_slow {
            true => Execution::new(
                Ending::TimedOut(Duration::MAX),
                vec![],
                vec![],
                Duration::MAX,
            ),
            false => printing(right(Coloring, input)),
        })
    });
    assert!(report.unwrap().hint().unwrap().contains("--each"));
    assert!(
        runs_by_ending[&true] <= 4 && runs_by_ending[&false] <= 4,
        "{runs_by_ending:?}"
    );
}

#[test]
fn a_program_that_is_called_wrongly_is_asked_how_it_should_be() {
    let one_case = "read one; ! read two && echo $one | cubetab solve handedness";
    for (options, script, asked) in [
        ("", one_case, "pass --each"),
        ("", "echo right > cube.out", "with --files"),
        ("", "LC_ALL=C cat input.txt", "with --files"),
        ("--time-limit 0.1", "sleep 999", "with --files"),
        (
            "--files a b",
            "cubetab solve handedness a",
            "standard output",
        ),
        ("--files a b", ": > b", "close it"),
    ] {
        let arguments = format!("handedness {options} -- sh ./program");
        let report = test_command(&with_program(script), &arguments);
        let hint = field(&report, "hint");
        assert!(hint.contains(asked) && hint.contains('?'), "{report}");
        assert!(!options.contains("--files") || !hint.contains("--files"));
    }
}
