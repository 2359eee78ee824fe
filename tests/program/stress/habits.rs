//! Programs with several habits at once. No hint or row may contradict a run that was made.

use super::support::{printing, records, right, tester, timing_out};
use crate::strategies;
use LoopSlip::*;
use cubetab::Problem::{self, Coloring, Schemes};
use cubetab::judge::stress::{Ending, Execution, Report};
use proptest::option::weighted;
use proptest::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
struct Habits {
    slow_above: Option<usize>,
    silent_above: Option<usize>,
    silent_below: Option<usize>,
    loop_slip: Option<LoopSlip>,
    /// One run in this many prints nonsense.
    flaky: Option<usize>,
}

/// A mistake in the loop over the cases.
#[derive(Clone, Copy, Debug)]
enum LoopSlip {
    FirstOnly,
    NoLineEnds,
    KeepsItsList,
    RepeatsTheLast,
    HangsAtTheEnd,
    CrashesAtTheEnd,
    /// Its answer to the third case is nonsense.
    FailsLater,
}

fn habits() -> impl Strategy<Value = Habits> {
    let size = || prop_oneof![0..4_usize, 4..200_usize];
    let sizes = (
        weighted(0.4, size()),
        weighted(0.3, size()),
        weighted(0.15, size()),
    );
    let slips = prop::sample::select(&[
        FirstOnly,
        NoLineEnds,
        KeepsItsList,
        RepeatsTheLast,
        HangsAtTheEnd,
        CrashesAtTheEnd,
        FailsLater,
    ]);
    let others = (weighted(0.5, slips), weighted(0.25, 2..9_usize));
    (sizes, others).prop_map(|(sizes, (loop_slip, flaky))| Habits {
        slow_above: sizes.0,
        silent_above: sizes.1,
        silent_below: sizes.2,
        loop_slip,
        flaky,
    })
}

impl Habits {
    fn run(self, problem: Problem, input: &str, number: usize) -> Execution {
        let size = records(problem, input).len();
        let is_above = |most: Option<usize>| most.is_some_and(|most| size > most);
        if is_above(self.slow_above) {
            timing_out()
        } else if is_above(self.silent_above) || self.silent_below > Some(size) {
            printing(String::new())
        } else if self
            .flaky
            .is_some_and(|period| number.is_multiple_of(period))
        {
            printing("?".into())
        } else if let Some(slip) = self.loop_slip {
            slip.run(problem, input)
        } else {
            printing(right(problem, input))
        }
    }
}

impl LoopSlip {
    fn run(self, problem: Problem, input: &str) -> Execution {
        let mut answers = match problem {
            Schemes => vec![right(problem, input)],
            _ => Vec::from_iter(input.lines().map(|case| right(problem, case))),
        };
        let all = answers.concat();
        let ending_in = |ending| Execution::new(ending, all.clone().into(), vec![], Duration::ZERO);
        match self {
            FirstOnly => answers.truncate(1),
            NoLineEnds => answers.iter_mut().for_each(|answer| _ = answer.pop()),
            KeepsItsList => {
                answers = Vec::from_iter((1..=answers.len()).map(|n| answers[..n].concat()))
            }
            RepeatsTheLast => answers.extend_from_within(answers.len() - 1..),
            HangsAtTheEnd => return ending_in(Ending::TimedOut(Duration::ZERO)),
            CrashesAtTheEnd => return ending_in(Ending::Crashed),
            FailsLater => answers
                .iter_mut()
                .skip(2)
                .take(1)
                .for_each(|answer| answer.insert(0, '?')),
        }
        printing(answers.concat())
    }
}

/// A run, as the test saw it from outside.
struct Run {
    input: String,
    size: usize,
    has_passed: bool,
    has_timed_out: bool,
    output: String,
    /// The right output, and that for the first record alone.
    right: [String; 2],
}

/// The number that follows `words` in `hint`.
fn number_after(hint: &str, words: &str) -> usize {
    let (_, rest) = hint.split_once(words).unwrap();
    let number = rest.split_whitespace().next().unwrap();
    number.replace(',', "").parse().unwrap()
}

/// The last failing run of as many cases as `hint` says, if each of them has passed alone.
fn failed_only_together<'a>(hint: &str, runs: &'a [Run]) -> Option<&'a Run> {
    let size = number_after(hint, "each of these ");
    let passed_alone = |case| {
        runs.iter()
            .any(|run| run.has_passed && run.input.trim() == case)
    };
    let last = runs.iter().rfind(|run| run.size == size && !run.has_passed);
    last.filter(|run| run.input.lines().all(passed_alone))
}

/// A row gives the size of an input that failed, and shows it if it is short. Every die or case
/// that the row goes on to name is one of that input.
fn assert_row_is_true(problem: Problem, report: &Report, runs: &[Run]) {
    let (row, input) = (report.summary().unwrap(), report.failing_input().unwrap());
    let (named, reason) = row.split_once(": ").unwrap();
    let records = records(problem, input);
    let mut failures = runs.iter().filter(|run| !run.has_passed);
    let is_shrunk = named.starts_with("input shrunk to ");
    let size = number_after(named, if is_shrunk { " to " } else { " of " });
    assert_eq!(size, records.len(), "{row}");
    assert!(failures.clone().any(|run| run.input == input), "{row}");
    assert_eq!(is_shrunk, failures.next().unwrap().input != input, "{row}");
    match named.split_once(" (") {
        Some((_, shown)) => assert_eq!(shown, records.join(", ") + ")"),
        None => assert!(size > 2, "{row}"),
    }
    assert_eq!(reason, report.reason().unwrap().replace('\n', "; "));
    let words = Vec::from_iter(reason.split([' ', ':']));
    for pair in words
        .windows(2)
        .filter(|_| !reason.starts_with("there is no"))
    {
        if let ("die" | "dice" | "case", Ok(position)) = (pair[0], pair[1].parse()) {
            assert!((1..=size).contains(&position), "{row}");
        }
    }
}

/// Words of a hint, and whether the runs support a hint that has them.
type Claim = (&'static str, fn(&str, &[Run]) -> bool);

const CLAIMS: [Claim; 10] = [
    ("--each", |_, runs| {
        runs.iter().all(|run| run.size > 1 || run.has_passed)
    }),
    ("pass --each", |_, runs| {
        runs.iter().any(|run| run.size == 1)
            && runs.iter().all(|run| run.has_passed == (run.size == 1))
            && runs
                .iter()
                .all(|run| run.output.trim() == run.right[1].trim())
    }),
    ("end of the input", |_, runs| {
        runs.iter()
            .all(|run| !run.has_passed && run.output.starts_with(&run.right[0]))
    }),
    ("between cases", |hint, runs| {
        failed_only_together(hint, runs).is_some()
    }),
    ("line end", |hint, runs| {
        let letters = |text: &str| text.replace('\n', "");
        let run = failed_only_together(hint, runs);
        run.is_some_and(|run| letters(&run.output) == letters(&run.right[0]))
    }),
    ("--files", |_, runs| {
        runs.iter().all(|run| run.output.is_empty())
    }),
    ("did not finish", |hint, runs| {
        let passes = runs.iter().filter(|run| run.has_passed);
        let failing = number_after(hint, "did not finish one of ");
        passes.map(|run| run.size).max() == Some(number_after(hint, "it passed an input of "))
            && runs
                .iter()
                .any(|run| run.size == failing && run.has_timed_out)
    }),
    ("loop without end", |_, runs| {
        runs.iter().any(|run| run.has_timed_out)
    }),
    ("uninitialised", |_, runs| {
        let differ = |a: &Run, b: &Run| a.has_passed && !b.has_passed && a.input == b.input;
        runs.iter().any(|a| runs.iter().any(|b| differ(a, b)))
    }),
    ("array too small", |hint, runs| {
        let passing = number_after(hint, "it passes with ");
        let failing = number_after(hint, "fails with ");
        let has_passed_more = runs.iter().any(|run| run.has_passed && run.size >= failing);
        runs.iter().any(|run| run.size == passing && run.has_passed)
            && runs
                .iter()
                .any(|run| run.size == failing && !run.has_passed)
            && has_passed_more == hint.contains("though it passed")
    }),
];

#[test]
fn no_hint_or_row_contradicts_a_run() {
    for &problem in Problem::ALL {
        let suite = RefCell::new(tester(problem).suite());
        let given = RefCell::new(BTreeSet::new());
        proptest!(strategies::seeded(500), |(habits in habits())| {
            let mut runs = Vec::new();
            let report = suite.borrow_mut().test(|input, _| {
                let size = records(problem, input).len();
                // No habit starts later, so the program is right.
                if size > 900 {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                let run = habits.run(problem, input, 1 + runs.len());
                let verdict = problem.check(input.as_bytes(), run.output(), io::empty());
                runs.push(Run {
                    input: input.into(),
                    size,
                    has_passed: verdict.is_accepted() && run.ending().is_success(),
                    has_timed_out: matches!(run.ending(), Ending::TimedOut(_)),
                    output: crate::oracle::text(run.output()),
                    right: [input, records(problem, input)[0]].map(|text| right(problem, text)),
                });
                Ok(run)
            });
            let Ok(report) = report else { return Ok(()) };
            assert_row_is_true(problem, &report, &runs);
            if let Some(hint) = report.hint() {
                let claims = Vec::from_iter(CLAIMS.iter().filter(|claim| hint.contains(claim.0)));
                prop_assert!(!claims.is_empty(), "an unknown hint: {hint}");
                for (words, is_supported) in claims {
                    prop_assert!(is_supported(hint, &runs), "{problem}: {hint}");
                    given.borrow_mut().insert(*words);
                }
                let is_slow_with_each = hint.contains("did not finish") && hint.contains("--each");
                prop_assert!(problem == Coloring || !is_slow_with_each);
            }
        });
        let expected = CLAIMS.iter().map(|claim| claim.0);
        let of_cases = ["--each", "pass --each", "between cases", "line end"];
        let expected = expected.filter(|words| problem != Schemes || !of_cases.contains(words));
        assert_eq!(given.into_inner(), BTreeSet::from_iter(expected));
    }
}
