//! What the generators make.

use super::{generate, solve};
use crate::oracle;
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Generator, Problem, TestKind};
use std::collections::BTreeSet;

#[test]
fn generated_inputs_are_valid_and_as_long_as_asked() {
    for (&problem, &kind) in Problem::ALL
        .iter()
        .flat_map(|p| TestKind::ALL.iter().map(move |k| (p, k)))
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
        .flat_map(|p| TestKind::ALL.iter().map(move |k| (p, k)))
    {
        let generator = Generator::new(problem).kind(kind);
        let long = [1, 2, u64::MAX].map(|seed| generate(generator.seed(seed).count(3_000)));
        let mut text = generate(generator) + &long.concat();
        if kind == TestKind::Strong && problem == Schemes {
            text.extend((1..15).map(|shape| generate(generator.seed(shape))));
        }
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
            "874753ac4225cb2b",
            "1c23099971705f0b",
            "5029ce58e102c5c3",
            "3f78c76198387ec3",
            "79b0585c5a8296dd",
            "6cab2ed8582f6835",
            "888b1ac4a39a70a6",
            "ee0daf764f4af462",
            "4f7f68aa816d728b",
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

#[test]
fn a_shorter_strong_input_is_the_start_of_a_longer_one() {
    for &problem in Problem::ALL {
        let strong = Generator::new(problem).kind(TestKind::Strong).seed(3);
        let [short, long] = [40, 3_000].map(|count| generate(strong.count(count)));
        let records = |input| str::lines(input).skip((problem == Schemes).into()).take(40);
        assert!(records(&short).eq(records(&long)));
    }
}

#[test]
fn strong_dice_follow_each_other_in_every_way() {
    for (seed, hand) in [(0, "right"), (1, "left")] {
        let input = generate(Generator::new(Handedness).kind(TestKind::Strong).seed(seed));
        let dice = Vec::from_iter(input.lines());
        assert_eq!(BTreeSet::from_iter(&dice[..48]).len(), 48);
        assert_eq!(BTreeSet::from_iter(dice.windows(2)).len(), 48 * 48);
        assert!(solve(Handedness, &input).matches(hand).count() > 97_000);
    }
}
