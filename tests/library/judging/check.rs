//! Which outputs a checker accepts.

use super::{generate, solve, solved};
use crate::{oracle, strategies};
use cubetab::Problem::Coloring;
use cubetab::{Generator, Problem, Solver, Verdict};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::collections::BTreeSet;
use std::io::{self, Read};

fn check(problem: Problem, input: &str, output: impl AsRef<[u8]>) -> Verdict {
    problem.check(input.as_bytes(), output.as_ref(), io::empty())
}

fn is_rejected(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Wrong(_) | Verdict::Malformed(_))
}

#[test]
fn for_every_signature_exactly_the_rotations_of_its_answers_are_accepted() {
    for words in oracle::signatures() {
        let input = oracle::vision_text(words);
        let accepts = |cubes: &[[u8; 6]]| {
            let verdict = check(Coloring, &input, cubes.join(&b'\n'));
            assert!(verdict.is_accepted() || is_rejected(&verdict));
            verdict.is_accepted()
        };
        let answers = oracle::colorings(words);
        let turns = |cube| oracle::rotations(cube, "UFRBLD");
        let arrangements =
            BTreeSet::from_iter(oracle::PERMUTATIONS.iter().map(|p| p.map(|i| words[i][0])));
        for &cube in &arrangements {
            match answers[..] {
                [only] => {
                    assert_eq!(accepts(&[cube]), turns(only).contains(&cube));
                    assert!(!accepts(&[cube, only]));
                }
                [first, second] => {
                    assert!(!accepts(&[cube]));
                    for (given, missing) in [(first, second), (second, first)] {
                        let completes = turns(missing).contains(&cube);
                        assert_eq!(
                            [accepts(&[given, cube]), accepts(&[cube, given])],
                            [completes; 2]
                        );
                    }
                }
                _ => unreachable!(),
            }
        }
        if let [first, second] = answers[..] {
            for (a, b) in turns(first)
                .into_iter()
                .zip(turns(second).into_iter().rev())
            {
                assert!(accepts(&[a, b]) && accepts(&[b, a]));
            }
        }
        assert!(is_rejected(&check(Coloring, &input, "Impossible")));
    }
}

#[test]
fn a_layout_changes_which_strings_are_the_cube() {
    let input = "ABCDE BACEF CABDF DACEF EABDF FBCDE";
    let output = oracle::coloring(oracle::parse_vision(input), "UFRLBD");
    let mut solver = Solver::new(Coloring).layout("UFRLBD".parse().unwrap());
    assert!(
        solver
            .check(input.as_bytes(), output.as_bytes(), io::empty())
            .is_accepted()
    );
    assert!(is_rejected(&check(Coloring, input, output)));
}

#[test]
fn an_endless_token_gets_a_verdict() {
    for &problem in Problem::ALL {
        let input = generate(Generator::new(problem).count(3));
        let after_right = io::Cursor::new(solve(problem, &input)).chain(io::repeat(b'1'));
        assert!(is_rejected(&problem.check(
            input.as_bytes(),
            io::repeat(0),
            io::empty()
        )));
        assert!(is_rejected(&problem.check(
            input.as_bytes(),
            after_right,
            io::empty()
        )));
    }
}

/// A token of the right form that cannot stand where `token` does.
fn wrong_token(token: &str) -> String {
    match (token, token.parse::<u64>()) {
        (_, Ok(number)) => (number + 1).to_string(),
        ("left", _) => "right".into(),
        ("right", _) => "left".into(),
        ("Impossible", _) => "AAAAAA".into(),
        _ => format!(
            "{}{}",
            if token.starts_with('A') { 'B' } else { 'A' },
            &token[1..]
        ),
    }
}

proptest! {
    #![proptest_config(strategies::seeded(600))]

    #[test]
    fn arbitrary_output_is_never_the_judges_fault(
        (problem, input, right) in solved(),
        kept in any::<sample::Index>(),
        junk in collection::vec(any::<u8>(), 0..200),
    ) {
        let output = [&right.as_bytes()[..kept.index(right.len())], &junk].concat();
        let verdict = problem.check(input.as_bytes(), &output[..], right.as_bytes());
        prop_assert!(verdict.is_accepted() || is_rejected(&verdict));
        let message = verdict.message();
        prop_assert!(message.len() < 180 && message.bytes().all(|b| (b' '..=b'~').contains(&b)));
    }

    #[test]
    fn one_token_changed_dropped_or_added_is_rejected(
        (problem, input, right) in solved(),
        place in any::<sample::Index>(),
    ) {
        prop_assert!(check(problem, &input, &right).is_accepted());
        let pieces = Vec::from_iter(right.split_inclusive([' ', '\n']));
        let place = place.index(pieces.len());
        let (token, space) = pieces[place].split_at(pieces[place].len() - 1);
        let with = |text: &str| [&pieces[..place].concat(), text, space, &pieces[place + 1..].concat()].concat();
        prop_assert!(matches!(check(problem, &input, with(&wrong_token(token))), Verdict::Wrong(_)));
        for text in [String::new(), format!("{token} {token}"), format!("{token}\n{token}")] {
            prop_assert!(is_rejected(&check(problem, &input, with(&text))));
            let as_answer = problem.check(input.as_bytes(), right.as_bytes(), with(&text).as_bytes());
            // An empty answer counts as absent.
            prop_assert_eq!(matches!(as_answer, Verdict::JudgeFault(_)), !with(&text).trim().is_empty());
        }
    }
}
