//! The exports of `coloring` compare sums of weights. These prove that no sum is ambiguous.

use crate::harness::cubetab;
use std::collections::HashMap;

/// The hexadecimal numbers in the array `name` of the C header.
fn numbers(name: &str) -> Vec<u64> {
    let header = cubetab("export header", "").success();
    let (_, rest) = header
        .split_once(&format!("cubetab_private_{name}["))
        .unwrap();
    let (rows, _) = rest.split_once("\n};").unwrap();
    let digits = rows
        .split("0x")
        .skip(1)
        .map(|rest| rest.split(',').next().unwrap());
    digits
        .map(|digits| u64::from_str_radix(digits, 16).unwrap())
        .collect()
}

/// Calls `visit` with `sum` plus each choice of `count` weights, repeats allowed and in any order.
fn for_each_sum(weights: &[u64], count: usize, sum: u64, visit: &mut impl FnMut(u64)) {
    if count == 0 {
        return visit(sum);
    }
    for (first, &weight) in weights.iter().enumerate() {
        for_each_sum(
            &weights[first..],
            count - 1,
            sum.wrapping_add(weight),
            visit,
        );
    }
}

#[test]
fn no_two_choices_of_six_letters_have_one_sum() {
    let weights = numbers("letter_weights");
    let is_own = |(number, weight): (u64, &u64)| weight % 32 == number;
    let numbers = Vec::from_iter(
        (0..)
            .zip(&weights)
            .filter(|&pair| is_own(pair))
            .map(|pair| pair.0),
    );
    assert_eq!((weights.len(), numbers), (32, Vec::from_iter(1..=26)));

    let mut sums = Vec::new();
    for_each_sum(&weights[1..=26], 6, 0, &mut |sum| sums.push(sum));
    sums.sort_unstable();
    sums.dedup();
    assert_eq!(sums.len(), 736_281);
}

#[test]
fn only_one_choice_of_six_pairs_of_places_has_a_signatures_sum() {
    let weights = numbers("word_weights");
    let pairs = Vec::from_iter((0..36).map(|pair| weights[8 * (pair / 6) + pair % 6]));
    let signatures = numbers("visions").into_iter();
    let mut choices = HashMap::<u64, u32>::from_iter(signatures.map(|sum| (sum, 0)));
    let mut all = 0;
    for_each_sum(&pairs, 6, 0, &mut |sum| {
        all += 1;
        choices.entry(sum).and_modify(|count| *count += 1);
    });
    assert_eq!((all, choices.len()), (4_496_388, 150));
    assert!(choices.values().all(|&count| count == 1));
}
