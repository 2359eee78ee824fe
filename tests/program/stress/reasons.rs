//! Programs that spoil a right output in random ways.

use super::support::{assert_minimal, field, printing, right, tester};
use super::truth;
use crate::strategies;
use cubetab::Problem;
use proptest::prelude::*;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

/// Each changes the line at an index, or one beside it.
#[rustfmt::skip]
const DAMAGES: &[fn(&mut Vec<String>, usize)] = &[
    |lines, i| drop(lines.remove(i)),
    |lines, i| lines.truncate(i),
    |lines, i| lines.insert(i, lines[i].clone()),
    |lines, i| lines.swap(i, i.saturating_sub(1)),
    |lines, i| lines[i] = lines[i].replacen(' ', "\n", 1),
    |lines, i| lines[i] = lines[i].chars().rev().collect(),
    |lines, i| lines[i] = lines[i].to_lowercase() + "0",
    |lines, i| lines[i] = format!("0{}", lines[i]),
    |lines, i| lines[i] = "Impossible".into(),
    |lines, i| lines[i] = "AAAABB".into(),
    |lines, i| lines[i] = "left".into(),
    |lines, _| lines.push("done".into()),
    |lines, i| {
        let (line, other) = (lines.remove(i), i / 2);
        lines.get_mut(other).into_iter().for_each(|other| *other += &format!(" {line}"));
    },
    |lines, i| {
        let mut letters = Vec::from_iter(lines[i].chars());
        letters.rotate_left(1);
        lines[i] = letters.into_iter().collect();
    },
];

#[test]
fn every_reason_is_true_and_every_shrunk_input_minimal() {
    for &problem in Problem::ALL {
        let seen = RefCell::new(BTreeSet::new());
        let programs = (0..DAMAGES.len(), 0..1000_usize, 0..5_usize);
        proptest!(strategies::seeded(400), |((damage, line, spared) in programs, seed: u64, shrinks: bool)| {
            let program = |input: &str| {
                let mut lines = Vec::from_iter(right(problem, input).lines().map(String::from));
                let count = lines.len();
                if count > spared {
                    DAMAGES[damage](&mut lines, line % count);
                }
                lines.join("\n")
            };
            let tester = tester(problem).seed(seed);
            let tester = if shrinks { tester } else { tester.shrink_time(Duration::ZERO) };
            // Some damage is harmless. Such a program need not go on to inputs beyond the domain.
            let report = tester.test(|input, _| match input.lines().count() {
                ..=721 => Ok(printing(program(input))),
                _ => Err(io::ErrorKind::Interrupted.into()),
            });
            prop_assume!(report.is_ok());
            let report = serde_json::from_str(&report?.json())?;
            seen.borrow_mut().insert(truth::assert_true(problem, &report));
            if shrinks {
                assert_minimal(problem, field(&report, "input"), program);
            }
        });
        for (pattern, _) in truth::rules(problem) {
            // Chance seldom joins mirror images, but a package's submission does.
            assert!(
                seen.borrow().contains(pattern) || pattern.contains("mirror images"),
                "never given: {pattern}"
            );
        }
    }
}
