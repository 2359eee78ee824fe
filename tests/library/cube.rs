//! Cubes with any labels, in any layout, against the oracle.

use crate::{oracle, strategies};
use cubetab::{Cube, Face, Layout, OrientationError, Turn};
use proptest::prelude::*;
use std::collections::{BTreeSet, HashSet};

#[test]
fn every_pattern_agrees_with_the_oracle() {
    for pattern in oracle::patterns() {
        let cube = Cube::new(pattern, Layout::UFRBLD);
        let labels = |cube: Cube<u8>| cube.labels(Layout::UFRBLD);
        let turns = BTreeSet::from_iter(oracle::rotations(pattern, "UFRBLD"));
        let mirror = oracle::mirror(pattern, "UFRBLD");

        assert_eq!(
            labels(*cube.canonical()),
            oracle::canonical(pattern, "UFRBLD")
        );
        assert_eq!(cube.is_chiral(), !turns.contains(&mirror));
        assert_eq!(cube.is_rotation_of(&cube.mirror()), turns.contains(&mirror));
        assert!(oracle::rotations(mirror, "UFRBLD").contains(&labels(cube.mirror())));
        assert_eq!(cube.orientations().count(), turns.len());
        assert_eq!(BTreeSet::from_iter(cube.orientations().map(labels)), turns);
        assert_eq!(cube.orientations().next(), Some(cube.canonical().into()));

        for (top, front) in (0..36).map(|n| (n / 6, n % 6)) {
            let showing = Vec::from_iter(turns.iter().filter(|turn| turn[..2] == [top, front]));
            let expected = match showing[..] {
                [] => Err(OrientationError::Impossible),
                [only] => Ok(*only),
                _ => Err(OrientationError::Ambiguous),
            };
            assert_eq!(cube.oriented(&top, &front).map(labels), expected);
        }
    }
}

#[test]
fn n_labels_give_the_known_number_of_cubes() {
    let forms = |n| {
        let cubes = oracle::strings(n).map(|labels| Cube::new(labels, Layout::LRUFDB));
        HashSet::<_>::from_iter(cubes.map(|cube| cube.canonical())).len()
    };
    assert_eq!([1, 2, 3, 6].map(forms), [1, 10, 57, 2226]);
}

#[test]
fn turns_move_the_faces_as_named() {
    let cube = Cube::new(['U', 'F', 'R', 'B', 'L', 'D'], Layout::UFRBLD);
    for (turn, expected) in [
        (Turn::North, "FDRULB"),
        (Turn::South, "BURDLF"),
        (Turn::East, "LFUBDR"),
        (Turn::West, "RFDBUL"),
        (Turn::Clockwise, "URBLFD"),
        (Turn::Counterclockwise, "ULFRBD"),
    ] {
        assert_eq!(
            String::from_iter(cube.turned(turn).labels(Layout::UFRBLD)),
            expected
        );
    }
    assert_eq!(
        String::from_iter(cube.mirror().labels(Layout::UFRBLD)),
        "UFLBRD"
    );
    assert_eq!(
        Layout::UFRBLD.faces().map(|face| cube[face.opposite()]),
        ['D', 'B', 'L', 'F', 'R', 'U']
    );
}

#[test]
fn labels_need_not_be_copy() {
    let cube = Cube::new(
        ["b", "a", "c", "a", "a", "a"].map(String::from),
        Layout::LRUFDB,
    );
    assert_eq!(cube.canonical()[Face::Left], "a");
    assert_eq!(cube.orientations().count(), 24);
}

#[test]
fn a_bad_layout_names_the_face() {
    for (text, message) in [
        ("UFRBL", "face D is missing"),
        ("", "face L is missing"),
        ("UURBLD", "face U is repeated, and face F is missing"),
        ("UFRBLDR", "face R is repeated"),
        (
            "UFEBLD",
            "'E' is none of U, D, F, B, L and R, and face R is missing",
        ),
        ("UFRBLD\n", "'\\n' is none of U, D, F, B, L and R"),
    ] {
        assert_eq!(text.parse::<Layout>().unwrap_err().to_string(), message);
    }
    assert_eq!("ufrbld".parse(), Ok(Layout::UFRBLD));
}

proptest! {
    #![proptest_config(strategies::seeded(24))]

    #[test]
    fn all_720_layouts_agree_with_the_oracle(labels in proptest::array::uniform6(-3_i64..4)) {
        for name in oracle::layouts() {
            let layout: Layout = name.parse().unwrap();
            let cube = Cube::new(labels, layout);
            prop_assert_eq!(&layout.to_string(), &name);
            prop_assert_eq!(cube.labels(Layout::RLBFUD), oracle::relayout(labels, &name, "RLBFUD"));
            prop_assert_eq!(cube.canonical().labels(layout), oracle::canonical(labels, &name));
        }
    }
}
