//! Every row of every table against the oracle, through the typed API.

use crate::{oracle, strategies};
use cubetab::tables::{self, Table};
use cubetab::{Contradiction, Cube, Die, DieClass, DieError, Layout, Vision};
use oracle::Words;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn colorings(words: Words) -> Vec<[u8; 6]> {
    let colorings = Vision::new(words).unwrap().colorings();
    let letters = |cube: &Cube<char>| cube.labels(Layout::UFRBLD).map(|color| color as u8);
    colorings.as_slice().iter().map(letters).collect()
}

#[test]
fn every_digit_string_is_a_die_of_the_right_class_or_an_error() {
    for name in ["LRUFDB", "RLBFUD"] {
        let (mut dice, layout) = (Vec::new(), name.parse().unwrap());
        for numbers in oracle::strings(8) {
            let die = Die::new(numbers, layout);
            assert_eq!(die.is_ok(), oracle::is_die(numbers), "{numbers:?}");
            let Ok(die) = die else { continue };
            let class = die.class();
            assert_eq!(die.labels(layout), numbers);
            assert_eq!(usize::from(class.number()), oracle::class(numbers, name));
            assert_eq!(
                class.representative().labels(layout),
                oracle::canonical(numbers, name)
            );
            let mirror = oracle::class(oracle::mirror(numbers, name), name);
            assert_eq!(usize::from(class.mirror().number()), mirror);
            let handedness = class.handedness().map(|hand| hand.to_string());
            assert_eq!(handedness.as_deref(), oracle::handedness(numbers, name));
            dice.push(die);
        }
        assert_eq!(dice.len(), 720);
    }
}

#[test]
fn a_bad_die_names_the_number() {
    let error = |numbers| Die::new(numbers, Layout::LRUFDB).unwrap_err();
    assert!(matches!(
        error([1, 2, 255, 4, 5, 6]),
        DieError::OutOfRange {
            index: 2,
            number: 255,
            ..
        }
    ));
    assert!(matches!(
        error([1, 2, 3, 4, 2, 6]),
        DieError::Repeated {
            index: 4,
            number: 2,
            ..
        }
    ));
}

#[test]
fn class_numbers_never_change() {
    let representative = |n| {
        Some(
            DieClass::from_number(n)?
                .representative()
                .labels(Layout::LRUFDB),
        )
    };
    assert_eq!(representative(0), Some([1, 2, 3, 4, 5, 6]));
    assert_eq!(representative(29), Some([1, 6, 2, 5, 4, 3]));
    assert_eq!(representative(30), None);
    assert!(tables::classes().map(DieClass::number).eq(0..30));
}

#[test]
fn labelings_are_all_dice_in_order() {
    let rows = tables::labelings().map(|row| {
        (
            row.labeling.labels(Layout::LRUFDB),
            usize::from(row.class.number()),
        )
    });
    assert!(rows.eq(oracle::dice().map(|die| (die, oracle::class(die, "LRUFDB")))));
}

#[test]
fn visions_are_all_signatures_in_order() {
    let signatures = oracle::signatures();
    assert_eq!((signatures.len(), tables::visions().len()), (150, 150));
    for (number, (row, words)) in tables::visions().zip(signatures).enumerate() {
        assert_eq!(
            (row.number, row.vision),
            (number, Vision::new(words).unwrap())
        );
        assert_eq!(Vision::new(row.vision.words()), Ok(row.vision));
        let letters = |cube: Cube<char>| cube.labels(Layout::UFRBLD).map(|color| color as u8);
        assert!(
            row.colorings
                .into_iter()
                .map(letters)
                .eq(oracle::colorings(words))
        );
        assert_eq!(colorings(words), oracle::colorings(words));
        let renamed = words.map(|word| word.map(|c| b"BGHMYZ"[usize::from(c - b'A')]));
        assert_eq!(
            tables::find_vision(&Vision::new(renamed).unwrap()),
            Some(row)
        );
    }
}

#[test]
fn every_signature_with_any_one_letter_changed_is_answered_rightly() {
    for (changed, is_possible) in oracle::changed_signatures() {
        let (found, changed) = (colorings(changed), oracle::normalized(changed));
        assert_eq!(!found.is_empty(), is_possible);
        assert!(found.iter().all(|&cube| oracle::vision(cube) == changed));
    }
}

#[test]
fn patterns_are_all_rankings_in_order() {
    let forms = BTreeSet::from_iter(oracle::patterns().map(|p| oracle::canonical(p, "LRUFDB")));
    assert_eq!((tables::patterns().len(), forms.len()), (4683, 212));
    for (row, pattern) in tables::patterns().zip(oracle::patterns()) {
        let canonical = oracle::canonical(pattern, "LRUFDB");
        assert_eq!(row.pattern.labels(Layout::LRUFDB), pattern);
        assert_eq!(row.canonical.labels(Layout::LRUFDB), canonical);
        assert_eq!(usize::from(row.class), forms.range(..canonical).count());
    }
}

#[test]
fn words_must_be_five_capitals() {
    for bad in ["AAAA", "AAAAAA", "AAAAa", "AAA1A", "AAAÄ", ""] {
        let error = Vision::new(["AAAAA", bad, "AAAAA", "AAAAA", "AAAAA", "AAAAA"]).unwrap_err();
        assert_eq!(error.to_string(), "word 2 is not five capital letters");
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn the_tables_keep_their_size() {
    let tables = [
        Table::Labelings,
        Table::Classes,
        Table::Visions,
        Table::Patterns,
    ];
    let index_bytes = tables.map(|table| table.index_size().bytes);
    assert_eq!(index_bytes, [32_768, 2_304, 9_216, 46_656]);
    assert_eq!(tables.map(Table::bytes), [8_640, 240, 8_850, 57_892]);
    assert_eq!(Table::Rotations.bytes(), 2_454);
}

/// Checks each claim of `reason` against the words themselves.
fn is_true(reason: Contradiction, words: Words) -> bool {
    let words = words.map(|word| word.map(char::from));
    let count = |colors: &[char], color| colors.iter().filter(|&&c| c == color).count();
    let faces = words.map(|word| word[0]);
    let needing = |own, hidden| {
        let needs =
            |word: &&[char; 5]| word[0] == own && count(*word, hidden) < count(&faces, hidden);
        Vec::from_iter(words.iter().filter(needs))
    };
    match reason {
        Contradiction::UnknownColor { index, color, .. } => {
            words[index][1..].contains(&color) && !faces.contains(&color)
        }
        Contradiction::SeenTooOften {
            index,
            color,
            seen,
            available,
            ..
        } => {
            let others = count(&faces[..index], color) + count(&faces[index + 1..], color);
            (seen, available) == (count(&words[index][1..], color), others) && seen > available
        }
        Contradiction::Unpaired {
            index,
            color,
            hidden,
            ..
        } => {
            let (these, partners) = (needing(color, hidden), needing(hidden, color));
            let is_left_over =
                these.len() > partners.len() || color == hidden && these.len() % 2 == 1;
            these.contains(&&words[index]) && is_left_over
        }
        _ => false,
    }
}

proptest! {
    #![proptest_config(strategies::seeded(3000))]

    #[test]
    fn a_damaged_vision_gets_its_cubes_or_a_true_reason(words in strategies::damaged_vision()) {
        let expected = oracle::colorings(words);
        prop_assert_eq!(&colorings(words), &expected);
        let reason = Vision::new(words).unwrap().contradiction();
        prop_assert_eq!(reason.is_some(), expected.is_empty());
        prop_assert!(reason.is_none_or(|reason| is_true(reason, words)), "{:?}", reason);
    }
}
