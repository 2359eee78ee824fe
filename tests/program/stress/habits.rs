//! Programs with several habits at once. No hint may contradict a run that was made.

use super::support::{printing, records, right, tester, timing_out};
use crate::strategies;
use cubetab::Problem::{self, Coloring, Schemes};
use cubetab::judge::stress::Execution;
use proptest::option::weighted;
use proptest::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;

#[derive(Clone, Copy, Debug)]
struct Habits {
    slow_above: Option<usize>,
    silent_above: Option<usize>,
    silent_below: Option<usize>,
    one_case_only: bool,
    /// One run in this many prints nonsense.
    flaky: Option<usize>,
}

fn habits() -> impl Strategy<Value = Habits> {
    let size = || prop_oneof![0..4_usize, 4..200_usize];
    let sizes = (
        weighted(0.4, size()),
        weighted(0.3, size()),
        weighted(0.15, size()),
    );
    let others = (prop::bool::weighted(0.3), weighted(0.25, 2..9_usize));
    (sizes, others).prop_map(|(sizes, (one_case_only, flaky))| Habits {
        slow_above: sizes.0,
        silent_above: sizes.1,
        silent_below: sizes.2,
        one_case_only,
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
        } else if self.one_case_only && problem != Schemes {
            printing(right(problem, input.lines().next().unwrap()))
        } else {
            printing(right(problem, input))
        }
    }
}

/// A run, as the test saw it from outside.
struct Run {
    input: String,
    size: usize,
    has_passed: bool,
    has_timed_out: bool,
    has_printed: bool,
}

/// The number that follows `words` in `hint`.
fn number_after(hint: &str, words: &str) -> usize {
    let (_, rest) = hint.split_once(words).unwrap();
    let number = rest.split_whitespace().next().unwrap();
    number.replace(',', "").parse().unwrap()
}

/// Words of a hint, and whether the runs support a hint that has them.
type Claim = (&'static str, fn(&str, &[Run]) -> bool);

const CLAIMS: [Claim; 7] = [
    ("--each", |_, runs| {
        runs.iter().all(|run| run.size > 1 || run.has_passed)
    }),
    ("pass --each", |_, runs| {
        runs.iter().any(|run| run.size == 1)
            && runs.iter().all(|run| run.has_passed == (run.size == 1))
    }),
    ("--files", |_, runs| runs.iter().all(|run| !run.has_printed)),
    ("too slow", |hint, runs| {
        let passes = runs.iter().filter(|run| run.has_passed);
        let failing = number_after(hint, "did not finish ");
        passes.map(|run| run.size).max() == Some(number_after(hint, "it passed "))
            && runs.iter().all(|run| run.size < failing || !run.has_passed)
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
fn no_hint_contradicts_a_run() {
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
                    has_passed: verdict.is_accepted(),
                    has_timed_out: !run.ending().is_success(),
                    has_printed: !run.output().is_empty(),
                });
                Ok(run)
            });
            if let Some(hint) = report.iter().find_map(|report| report.hint()) {
                let claims = Vec::from_iter(CLAIMS.iter().filter(|claim| hint.contains(claim.0)));
                prop_assert!(!claims.is_empty(), "an unknown hint: {hint}");
                for (words, is_supported) in claims {
                    prop_assert!(is_supported(hint, &runs), "{problem}: {hint}");
                    given.borrow_mut().insert(*words);
                }
                let is_slow_with_each = hint.contains("slow") && hint.contains("--each");
                prop_assert!(problem == Coloring || !is_slow_with_each);
            }
        });
        let expected = CLAIMS.iter().map(|claim| claim.0);
        let expected = expected.filter(|words| problem != Schemes || !words.contains("--each"));
        assert_eq!(given.into_inner(), BTreeSet::from_iter(expected));
    }
}
