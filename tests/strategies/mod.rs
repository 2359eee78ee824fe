//! Seeded inputs for property tests.

#![allow(dead_code, reason = "each test file uses a part")]

use crate::oracle::{self, Words};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{array, collection, sample};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(720),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn die() -> impl Strategy<Value = [u8; 6]> {
    Just([1, 2, 3, 4, 5, 6]).prop_shuffle()
}

/// A shuffled vision of a real cube, after up to two letters are replaced or two exchanged.
pub fn damaged_vision() -> impl Strategy<Value = Words> {
    let palette = collection::vec(b'A'..=b'Z', 1..=12);
    let letter = || (0..6_usize, 0..5_usize);
    palette.prop_flat_map(move |palette| {
        let color = || sample::select(palette.clone());
        let words = array::uniform6(color()).prop_map(oracle::vision);
        let replacements = collection::vec((letter(), color()), 0..=2);
        let exchange = proptest::option::weighted(0.3, (letter(), letter()));
        let parts = (words.prop_shuffle(), 0..4_usize, replacements, exchange);
        parts.prop_map(|(mut words, turn, replacements, exchange)| {
            words.iter_mut().for_each(|w| w[1..].rotate_left(turn));
            if let Some(((a, i), (b, j))) = exchange {
                (words[a][i], words[b][j]) = (words[b][j], words[a][i]);
            } else {
                for ((word, i), color) in replacements {
                    words[word][i] = color;
                }
            }
            words
        })
    })
}

/// `text` after up to `most` edits, each of which inserts, replaces or removes something.
pub fn mangled(text: Vec<u8>, most: usize) -> impl Strategy<Value = Vec<u8>> {
    const PIECES: [&str; 26] = [
        "", " ", "\t", "\n", "\r", "\r\n", "\x0b", "\x0c", "\0", "\x1a", ",", ";", "\"", "#", "0",
        "1", "6", "7", "A", "O", "z", "\u{a0}", "\u{3000}", "\u{feff}", "Title\n", "é",
    ];
    let piece = prop_oneof![
        4 => sample::select(&PIECES).prop_map(Vec::from),
        1 => collection::vec(any::<u8>(), 1),
    ];
    let edits = collection::vec((any::<sample::Index>(), any::<bool>(), piece), 0..=most);
    edits.prop_map(move |edits| {
        let mut text = text.clone();
        for (place, replaces, piece) in edits {
            let start = place.index(text.len() + 1);
            let end = text.len().min(start + usize::from(replaces));
            text.splice(start..end, piece);
        }
        text
    })
}
