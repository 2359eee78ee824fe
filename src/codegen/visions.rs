//! What the faces of each colouring see, and which colourings look alike.

use super::geometry::{self, Cube, Rotations};
use super::patterns::Patterns;
use super::{emit::Source, index};
use crate::key::{self, COLORING_LAYOUT, Words};
use std::{array, collections::BTreeMap};

/// The vision of a pattern, with the ranks as letters and everything in alphabetical order.
fn vision(pattern: Cube) -> Words {
    let opposites = geometry::opposites();
    let mut words: Words = array::from_fn(|face| {
        let touching = (0..6).filter(|&f| f != face && f != usize::from(opposites[face]));
        let mut word = vec![face];
        word.extend(touching);
        word[1..].sort_by_key(|&f| pattern[f]);
        array::from_fn(|i| b'A' + pattern[word[i]])
    });
    words.sort_unstable();
    words
}

/// The colourings in the orientation and order in which they are printed.
fn answers(alike: &[Cube], patterns: &Patterns, rotations: &Rotations) -> Vec<Cube> {
    let fitting = alike.iter().flat_map(|&cube| rotations.orbit(cube));
    let first = fitting.min_by_key(|&cube| geometry::written(cube, COLORING_LAYOUT));
    let first = first.expect("a vision comes from a cube");
    let mut answers = vec![first, geometry::moved(first, geometry::diagonal_mirror())];
    answers.dedup_by_key(|cube| patterns.classes[cube]);
    assert_eq!(answers.len(), alike.len(), "only mirror images look alike");
    answers
}

pub fn write(out: &mut Source, patterns: &Patterns, rotations: &Rotations) {
    let mut visions = BTreeMap::<Words, Vec<Cube>>::new();
    for &cube in &patterns.canonical {
        visions.entry(vision(cube)).or_default().push(cube);
    }
    let with_answers = |n| visions.values().filter(|alike| alike.len() == n).count();
    assert_eq!((visions.len(), [1, 2].map(with_answers)), (150, [88, 62]));

    let rows = visions.iter().map(|(words, alike)| {
        let palette = key::palette(words);
        let places = |cube: Cube| cube.map(|rank| key::place(b'A' + rank, &palette));
        let mut answers = answers(alike, patterns, rotations).into_iter().map(places);
        let first = answers.next().expect("an answer");
        let second = answers.next();
        let words = words.map(|word| format!("*b\"{}\"", word.escape_ascii()));
        let words = words.join(", ");
        format!("Signature {{ words: [{words}], first: {first:?}, second: {second:?} }}")
    });
    let key = |words| key::packed(key::signature(words, &key::palette(words)));
    let keys: Vec<_> = visions.keys().map(key).zip(0_u8..).collect();
    out.doc("A row to its signature, and the cubes that fit.");
    out.array("SIGNATURES", "Signature", rows);
    out.doc("A vision to its row in `SIGNATURES`. The key has a byte for each word, the smallest");
    out.doc("lowest: 8 times its own colour's place in the palette, plus the hidden colour's.");
    let entry = |&(key, row): &(u64, u8)| (key, format!("{row} /* {key:#014x} */"));
    let map = phf_codegen::Map::from_iter(keys.iter().map(entry));
    out.item("VISIONS", "phf::Map<u64, u8>", map.build());
    out.doc("The keys and values of `VISIONS`.");
    index::hashed(out, "VISION_INDEX", 1024, &keys);

    let sum = |words| key::signature_sum(key::signature(words, &key::palette(words)));
    let sums: Vec<_> = visions.keys().map(sum).zip(0_u8..).collect();
    out.only_with_feature("judge");
    out.doc("The same rows for the exports, by the sum of a weight for each of those bytes.");
    index::hashed(out, "VISION_SUM_INDEX", 1024, &sums);
}
