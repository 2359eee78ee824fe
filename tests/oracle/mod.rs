//! Brute force that shares nothing with the generator: no tables, no keys, no quarter turns.
//!
//! A cube here is six labels in the order `RLBFUD`, that is +x, -x, +y, -y, +z, -z. A rotation is
//! a way to permute and flip those three axes whose determinant is +1.

#![allow(dead_code, reason = "each test file uses a part")]

use std::array;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

pub const AXES: &str = "RLBFUD";

/// Every order of six places.
pub static PERMUTATIONS: LazyLock<Vec<[usize; 6]>> = LazyLock::new(|| {
    let distinct = strings(6).filter(|s| BTreeSet::from(*s).len() == 6);
    distinct.map(|s| s.map(usize::from)).collect()
});

static ROTATIONS: LazyLock<Vec<[usize; 6]>> = LazyLock::new(|| {
    let keeps_axes = |p: &&[usize; 6]| (0..3).all(|axis| p[2 * axis] ^ 1 == p[2 * axis + 1]);
    let is_proper = |p: &&[usize; 6]| {
        let flips = [p[0], p[2], p[4]].iter().filter(|&&f| f % 2 == 1).count();
        let swaps = [p[0] > p[2], p[0] > p[4], p[2] > p[4]];
        (flips + swaps.iter().filter(|&&swap| swap).count()) % 2 == 0
    };
    let symmetries = PERMUTATIONS.iter().filter(keeps_axes);
    symmetries.filter(is_proper).copied().collect()
});

/// All strings of six numbers below `base`, ascending.
pub fn strings(base: u32) -> impl Iterator<Item = [u8; 6]> {
    (0..base.pow(6)).map(move |n| array::from_fn(|i| (n / base.pow(5 - i as u32) % base) as u8))
}

/// All 720 dice, ascending.
pub fn dice() -> impl Iterator<Item = [u8; 6]> {
    PERMUTATIONS.iter().map(|p| p.map(|n| n as u8 + 1))
}

/// All 720 layouts.
pub fn layouts() -> impl Iterator<Item = String> {
    let layout = |p: &[usize; 6]| String::from_iter(p.map(|face| &AXES[face..=face]));
    PERMUTATIONS.iter().map(layout)
}

pub fn relayout<T: Copy>(labels: [T; 6], from: &str, to: &str) -> [T; 6] {
    array::from_fn(|i| labels[from.find(&to[i..=i]).unwrap()])
}

/// All 24 rotations of `labels`, read and written in `layout`.
pub fn rotations<T: Copy>(labels: [T; 6], layout: &str) -> Vec<[T; 6]> {
    let cube = relayout(labels, layout, AXES);
    let rotate = |r: &[usize; 6]| relayout(r.map(|face| cube[face]), AXES, layout);
    ROTATIONS.iter().map(rotate).collect()
}

pub fn smallest<T: Copy + Ord>(labels: [T; 6], layout: &str) -> [T; 6] {
    rotations(labels, layout).into_iter().min().unwrap()
}

/// The canonical form, read and written in `layout`.
pub fn canonical<T: Copy + Ord>(labels: [T; 6], layout: &str) -> [T; 6] {
    let least = smallest(relayout(labels, layout, "LRUFDB"), "LRUFDB");
    relayout(least, "LRUFDB", layout)
}

/// Exchanges up and down.
pub fn mirror<T: Copy>(labels: [T; 6], layout: &str) -> [T; 6] {
    relayout(relayout(labels, layout, "RLBFDU"), AXES, layout)
}

pub fn is_die(numbers: [u8; 6]) -> bool {
    BTreeSet::from(numbers) == BTreeSet::from([1, 2, 3, 4, 5, 6])
}

pub fn class(die: [u8; 6], layout: &str) -> usize {
    static REPRESENTATIVES: LazyLock<BTreeSet<[u8; 6]>> =
        LazyLock::new(|| dice().map(|die| smallest(die, "LRUFDB")).collect());
    let representative = smallest(relayout(die, layout, "LRUFDB"), "LRUFDB");
    REPRESENTATIVES.range(..representative).count()
}

pub fn handedness(numbers: [u8; 6], layout: &str) -> Option<&'static str> {
    let turns = rotations(relayout(numbers, layout, AXES), AXES);
    turns.iter().find_map(|die| match die {
        [1, 6, 2, 5, 3, 4] => Some("right"),
        [1, 6, 2, 5, 4, 3] => Some("left"),
        _ => None,
    })
}

/// The whole output of `schemes`.
pub fn schemes(dice: &[[u8; 6]], layout: &str) -> String {
    let mut canonical_forms = BTreeMap::new();
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (number, &die) in (1..).zip(dice) {
        let form = canonical_forms
            .entry(die)
            .or_insert_with(|| smallest(die, layout));
        groups.entry(*form).or_default().push(number);
    }
    let groups = BTreeSet::from_iter(groups.into_values());
    let line = |group: &Vec<usize>| Vec::from_iter(group.iter().map(usize::to_string)).join(" ");
    let lines = String::from_iter(groups.iter().map(|group| line(group) + "\n"));
    format!("{}\n{lines}", groups.len())
}

pub type Words = [[u8; 5]; 6];

/// Sorts each word's neighbours, and then the words.
pub fn normalized(mut words: Words) -> Words {
    words.iter_mut().for_each(|word| word[1..].sort());
    words.sort();
    words
}

/// The normalized vision of a cube written in `UFRBLD`.
pub fn vision([u, f, r, b, l, d]: [u8; 6]) -> Words {
    normalized([
        [u, f, r, b, l],
        [d, f, r, b, l],
        [f, u, d, r, l],
        [b, u, d, r, l],
        [r, u, d, f, b],
        [l, u, d, f, b],
    ])
}

/// All 150 normalized visions whose colours are the first letters of the alphabet.
pub fn signatures() -> Vec<Words> {
    let visions = patterns().map(|pattern| vision(pattern.map(|rank| b'A' + rank)));
    Vec::from_iter(BTreeSet::from_iter(visions))
}

/// All strings that use each number from 0 to their largest, ascending.
pub fn patterns() -> impl Iterator<Item = [u8; 6]> {
    strings(6).filter(|s| (0..*s.iter().max().unwrap()).all(|rank| s.contains(&rank)))
}

/// Every arrangement of the faces' colours that has this vision, in `UFRBLD`.
pub fn fitting(words: Words) -> BTreeSet<[u8; 6]> {
    let wanted = normalized(words);
    let cubes = BTreeSet::from_iter(PERMUTATIONS.iter().map(|p| p.map(|i| words[i][0])));
    cubes.into_iter().filter(|&c| vision(c) == wanted).collect()
}

/// The answers in the order and orientation in which they are printed, in `UFRBLD`.
pub fn colorings(words: Words) -> Vec<[u8; 6]> {
    let fitting = fitting(words);
    let Some(&first @ [u, f, r, b, l, d]) = fitting.first() else {
        return Vec::new();
    };
    let turns = rotations(first, "UFRBLD");
    if fitting.iter().all(|cube| turns.contains(cube)) {
        return vec![first];
    }
    let second = [u, r, f, l, b, d];
    let both = turns.into_iter().chain(rotations(second, "UFRBLD"));
    assert_eq!(BTreeSet::from_iter(both), fitting);
    vec![first, second]
}

/// The output of `coloring` for one case.
pub fn coloring(words: Words, layout: &str) -> String {
    let line = |&cube| text(&relayout(cube, "UFRBLD", layout)) + "\n";
    match colorings(words).as_slice() {
        [] => "Impossible\n".into(),
        cubes => cubes.iter().map(line).collect(),
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

pub fn digits(numbers: [u8; 6], separator: &str) -> String {
    numbers.map(|n| n.to_string()).join(separator)
}

pub fn vision_text(words: Words) -> String {
    words.map(|word| text(&word)).join(" ")
}

pub fn parse_vision(line: &str) -> Words {
    let words = line.split(' ').map(|w| w.as_bytes().try_into().unwrap());
    Vec::from_iter(words).try_into().unwrap()
}

/// Every matrix that permutes and flips the axes, and whose determinant is +1.
pub fn matrices() -> Vec<[[i32; 3]; 3]> {
    let row = |face: usize| array::from_fn(|axis| i32::from(axis == face / 2) * [1, -1][face % 2]);
    Vec::from_iter(ROTATIONS.iter().map(|r| [r[0], r[2], r[4]].map(row)))
}

pub fn times(matrix: [[i32; 3]; 3], vector: [i32; 3]) -> [i32; 3] {
    matrix.map(|row| (0..3).map(|i| row[i] * vector[i]).sum())
}

/// The unit vector through the face with this initial.
pub fn normal(initial: char) -> [i32; 3] {
    let face = AXES.find(initial).unwrap();
    array::from_fn(|axis| i32::from(axis == face / 2) * [1, -1][face % 2])
}

/// Every signature with any one letter replaced by each of A to G, and whether a cube fits it.
pub fn changed_signatures() -> Vec<(Words, bool)> {
    let possible = BTreeSet::from_iter(strings(7).map(|c| vision(c.map(|n| b'A' + n))));
    let mut all = Vec::new();
    for words in signatures() {
        for (place, letter) in (0..30).flat_map(|place| (b'A'..=b'G').map(move |l| (place, l))) {
            let mut changed = words;
            changed[place / 5][place % 5] = letter;
            all.push((changed, possible.contains(&normalized(changed))));
        }
    }
    all
}
