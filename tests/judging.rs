//! The library's checkers, validators and generators.

#![cfg(feature = "std")]

mod oracle;
mod strategies;

use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Error, Generator, Problem, Solver, TestKind, Verdict};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::collections::BTreeSet;
use std::io::{self, Read};

const KINDS: &[TestKind] = &[TestKind::Random, TestKind::Exhaustive, TestKind::Tricky];

fn check(problem: Problem, input: &str, output: impl AsRef<[u8]>) -> Verdict {
    problem.check(input.as_bytes(), output.as_ref(), io::empty())
}

fn is_rejected(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Wrong(_) | Verdict::Malformed(_))
}

fn generate(generator: Generator) -> String {
    let mut input = Vec::new();
    generator.write(&mut input).unwrap();
    oracle::text(&input)
}

fn solve(problem: Problem, input: &str) -> String {
    let mut output = Vec::new();
    problem.solve(input.as_bytes(), &mut output).unwrap();
    oracle::text(&output)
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

#[test]
fn validate_names_the_place_and_the_rule() {
    let words = "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ";
    for (problem, input, message) in [
        (
            Handedness,
            "",
            "1:1: found the end of the input, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534",
            "1:7: found the end of the input, expected a line feed to end the line",
        ),
        (
            Handedness,
            "\u{feff}162534\n",
            "1:1: found a byte-order mark, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534\n\n",
            "2:1: found a blank line, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534 \n",
            "1:7: found a space, expected a line feed to end the line",
        ),
        (
            Handedness,
            "123456\n",
            "1:1: found 1 opposite 2, expected a standard die, whose opposite faces sum to 7",
        ),
        (
            Schemes,
            "0\n",
            "1:1: found \"0\", expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "01\n",
            "1:1: found \"0\", expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "100001\n",
            "1:1: found a larger count, expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "1\n1  2 3 4 5 6\n",
            "2:3: found a space, expected a digit from 1 to 6",
        ),
        (
            Schemes,
            "1\n1\t2 3 4 5 6\n",
            "2:2: found \"\\t\", expected a single space",
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 1\n",
            "2:11: found a second 1, expected each of 1 to 6 once",
        ),
        (
            Schemes,
            "2\n1 2 3 4 5 6\n",
            "3:1: found 1 die, expected 2, as the count says",
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 6\n1",
            "3:1: found \"1\", expected the end of the input after the count's 1 die",
        ),
        (
            Coloring,
            &words.to_lowercase(),
            "1:1: found \"o\", expected a capital letter",
        ),
        (
            Coloring,
            &format!("{words}\r\n"),
            "1:36: found a carriage return, expected a line feed to end the line",
        ),
        (
            Coloring,
            "OZZZZ\n",
            "1:6: found the end of the line, expected a single space",
        ),
    ] {
        assert_eq!(
            problem.validate(input.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
    Schemes
        .validate(generate(Generator::new(Schemes).count(100_000)).as_bytes())
        .unwrap();
}

#[test]
fn generated_inputs_are_valid_and_as_long_as_asked() {
    for (&problem, &kind) in Problem::ALL
        .iter()
        .flat_map(|p| KINDS.iter().map(move |k| (p, k)))
    {
        for seed in [0, 1, 2, u64::MAX] {
            let generator = Generator::new(problem).kind(kind).seed(seed);
            problem.validate(generate(generator).as_bytes()).unwrap();
            let input = generate(generator.count(2_345));
            problem.validate(input.as_bytes()).unwrap();
            assert_eq!(
                input.lines().count(),
                2_345 + usize::from(problem == Schemes)
            );
        }
    }
}

/// Users store seeds: these values may never change.
#[test]
fn seeds_keep_their_bytes() {
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut hashes = Vec::new();
    for (&problem, &kind) in Problem::ALL
        .iter()
        .flat_map(|p| KINDS.iter().map(move |k| (p, k)))
    {
        let generator = Generator::new(problem).kind(kind);
        let long = [1, 2, u64::MAX].map(|seed| generate(generator.seed(seed).count(3_000)));
        let text = generate(generator) + &long.concat();
        hashes.push(format!(
            "{:016x}",
            text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv)
        ));
    }
    assert_eq!(
        hashes,
        [
            "5565427c325012ad",
            "b90dd56be599cae7",
            "da310089b0e4f2e7",
            "1c23099971705f0b",
            "5029ce58e102c5c3",
            "3f78c76198387ec3",
            "6cab2ed8582f6835",
            "888b1ac4a39a70a6",
            "ee0daf764f4af462"
        ]
    );
}

#[test]
fn exhaustive_inputs_hold_the_whole_domain_once() {
    let sorted_records = |problem, skip, normalize: fn(&str) -> String| {
        let input = generate(Generator::new(problem).kind(TestKind::Exhaustive));
        let mut records = Vec::from_iter(input.lines().skip(skip).map(normalize));
        records.sort();
        records
    };
    let standard = oracle::dice().filter(|&die| oracle::handedness(die, "RLBFUD").is_some());
    assert!(standard.map(|d| oracle::digits(d, "")).eq(sorted_records(
        Handedness,
        0,
        str::to_owned
    )));
    assert!(
        oracle::dice()
            .map(|d| oracle::digits(d, " "))
            .eq(sorted_records(Schemes, 1, str::to_owned))
    );
    let signature = |line: &str| {
        let words = oracle::parse_vision(line);
        let colors = BTreeSet::from(words.map(|word| word[0]));
        let ranked = words.map(|word| word.map(|c| b'A' + colors.range(..c).count() as u8));
        oracle::vision_text(oracle::normalized(ranked))
    };
    let signatures = oracle::signatures().into_iter().map(oracle::vision_text);
    assert!(signatures.eq(sorted_records(Coloring, 0, signature)));
}

#[test]
fn random_and_tricky_inputs_are_what_they_claim() {
    let visions = |kind| {
        let input = generate(Generator::new(Coloring).kind(kind));
        Vec::from_iter(input.lines().map(oracle::parse_vision))
    };
    let mut answer_counts = [0; 3];
    for words in visions(TestKind::Random) {
        answer_counts[oracle::colorings(words).len()] += 1;
    }
    assert!(
        answer_counts.iter().all(|&count| count > 200),
        "{answer_counts:?}"
    );

    let keeps_counts = |words: &oracle::Words| {
        let count = |letters: &[u8], color| letters.iter().filter(|&&c| c == color).count();
        let letters = words.as_flattened();
        letters
            .iter()
            .all(|&c| count(letters, c) == 5 * count(&words.map(|w| w[0]), c))
    };
    let balanced = visions(TestKind::Tricky).into_iter().filter(keeps_counts);
    assert!(
        balanced
            .filter(|&words| oracle::colorings(words).is_empty())
            .count()
            > 100
    );

    for (seed, classes) in [(0, "30"), (1, "1"), (2, "2"), (100, "1")] {
        let input = generate(
            Generator::new(Schemes)
                .kind(TestKind::Tricky)
                .seed(seed)
                .count(500),
        );
        assert_eq!(solve(Schemes, &input).lines().next(), Some(classes));
    }
}

/// A problem, a short input and its right output.
fn solved() -> impl Strategy<Value = (Problem, String, String)> {
    (sample::select(Problem::ALL), any::<u64>(), 1..40_u64).prop_map(|(problem, seed, count)| {
        let input = generate(Generator::new(problem).seed(seed).count(count));
        let output = solve(problem, &input);
        (problem, input, output)
    })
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
            let as_answer = problem.check(input.as_bytes(), right.as_bytes(), format!("{}x", with(&text)).as_bytes());
            prop_assert!(matches!(as_answer, Verdict::JudgeFault(_)));
        }
    }

    #[test]
    fn validate_accepts_only_what_is_written_in_the_one_right_way(
        (problem, bytes) in solved().prop_flat_map(|(p, input, _)| (Just(p), strategies::mangled(input.into(), 1))),
    ) {
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = Vec::from_iter(text.split('\n'));
        let is_framed = lines.pop() == Some("") && !lines.is_empty()
            && (problem != Schemes || lines.remove(0) == lines.len().to_string() && !lines.is_empty());
        let is_record = |line: &&str| match problem {
            Handedness => oracle::dice().any(|d| oracle::digits(d, "") == *line && oracle::handedness(d, "RLBFUD").is_some()),
            Schemes => oracle::dice().any(|d| oracle::digits(d, " ") == *line),
            _ => line.len() == 35 && line.split(' ').all(|w| w.len() == 5 && w.bytes().all(|c| c.is_ascii_uppercase())),
        };
        let result = problem.validate(&bytes[..]);
        prop_assert!(matches!(result, Ok(()) | Err(Error::Input(_))));
        prop_assert_eq!(result.is_ok(), is_framed && lines.iter().all(is_record));
    }
}
