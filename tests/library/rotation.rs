//! Every operation of `Rotation`, on its whole domain, against the oracle's matrices.

use crate::oracle::{self, times};
use cubetab::{Cube, Die, Face, Layout, Rotation, Turn};
use std::collections::BTreeSet;

/// No two rotations take it to the same place.
const PROBE: [i32; 3] = [1, 20, 300];

fn normal(face: Face) -> [i32; 3] {
    oracle::normal(face.to_string().parse().unwrap())
}

#[test]
fn they_are_the_oracles_24_in_an_order_that_never_changes() {
    assert_eq!(
        BTreeSet::from(Rotation::ALL.map(Rotation::matrix)),
        BTreeSet::from_iter(oracle::matrices())
    );
    let faces = Cube::new(Face::ALL, Layout::LRUFDB);
    let turned = Rotation::ALL.map(|rotation| faces.rotated(rotation).labels(Layout::LRUFDB));
    assert!(
        turned.is_sorted(),
        "they are numbered in the order of what they make of LRUFDB"
    );
    for number in 0..=u8::MAX {
        let rotation = Rotation::from_number(number);
        assert_eq!(rotation.as_ref(), Rotation::ALL.get(usize::from(number)));
        assert!(rotation.is_none_or(|rotation| rotation.number() == number));
    }
    assert_eq!(
        (size_of::<Rotation>(), Rotation::IDENTITY.vector(PROBE)),
        (1, PROBE)
    );
}

#[test]
fn they_form_a_group_that_acts_as_its_matrices_do() {
    for a in Rotation::ALL {
        assert_eq!(a.vector(PROBE), times(a.matrix(), PROBE));
        assert_eq!(a.vector([i32::MIN; 3]), [i32::MIN; 3]);
        assert_eq!(
            [a.then(a.inverse()), a.inverse().then(a)],
            [Rotation::IDENTITY; 2]
        );
        assert_eq!(
            [a.then(Rotation::IDENTITY), Rotation::IDENTITY.then(a)],
            [a; 2]
        );
        for face in Face::ALL {
            assert_eq!(normal(a.face(face)), times(a.matrix(), normal(face)));
        }
        for b in Rotation::ALL {
            assert_eq!(
                a.then(b).vector(PROBE),
                times(b.matrix(), times(a.matrix(), PROBE))
            );
            assert!(
                Rotation::ALL
                    .iter()
                    .all(|&c| a.then(b).then(c) == a.then(b.then(c)))
            );
        }
    }
}

#[test]
fn turns_parse_and_go_as_they_are_named() {
    let [x, y, z] = PROBE;
    for (names, turn, image) in [
        ("N n North", Turn::North, [x, z, -y]),
        ("S south", Turn::South, [x, -z, y]),
        ("E EAST", Turn::East, [z, y, -x]),
        ("W west", Turn::West, [-z, y, x]),
        ("CW clockwise", Turn::Clockwise, [y, -x, z]),
        ("ccw Counterclockwise", Turn::Counterclockwise, [-y, x, z]),
    ] {
        assert!(names.split(' ').all(|name| name.parse() == Ok(turn)));
        assert_eq!(Rotation::from(turn).vector(PROBE), image);
        assert_eq!(Rotation::from(turn.inverse()).vector(image), PROBE);
        assert!(
            Rotation::ALL
                .iter()
                .all(|r| r.turned(turn) == r.then(turn.into()))
        );
    }
    assert!(
        "up".parse::<Turn>()
            .unwrap_err()
            .to_string()
            .starts_with("expected one of N, north")
    );
}

#[test]
fn cubes_turn_and_tell_the_rotation_between_them() {
    for pattern in oracle::patterns() {
        let cube = Cube::new(pattern, Layout::UFRBLD);
        let turns = oracle::rotations(pattern, "UFRBLD");
        for rotation in Rotation::ALL {
            let turned = cube.rotated(rotation);
            assert!(
                Face::ALL
                    .iter()
                    .all(|&face| turned[rotation.face(face)] == cube[face])
            );
            // The second has the same pattern, but other labels.
            let mut repainted = turned;
            repainted[Face::Down] = (turned[Face::Down] + 1) % 6;
            for other in [
                turned,
                turned.map(|rank| rank + 1),
                turned.mirror(),
                repainted,
            ] {
                let is_rotation = turns.contains(&other.labels(Layout::UFRBLD));
                let found = cube.rotation_to(&other).map(|found| cube.rotated(found));
                assert_eq!(found, is_rotation.then_some(other));
            }
        }
    }
}

#[test]
fn a_die_is_a_class_and_a_rotation() {
    for numbers in oracle::dice() {
        let die = Die::new(numbers, Layout::LRUFDB).unwrap();
        let smallest = Die::new(oracle::smallest(numbers, "LRUFDB"), Layout::LRUFDB).unwrap();
        assert_eq!(smallest.rotated(die.rotation()), die);
        assert!(
            Rotation::ALL
                .iter()
                .all(|&r| *die.rotated(r) == Cube::from(die).rotated(r))
        );
    }
    const ROLLED: Rotation = match Die::new([1, 2, 3, 4, 5, 6], Layout::LRUFDB) {
        Ok(die) => die.turned(Turn::North.inverse()).rotation(),
        Err(_) => panic!("not a die"),
    };
    assert_eq!(ROLLED, Turn::South.into());
}

#[test]
fn faces_have_vectors_and_turns_have_steps() {
    const VECTOR: [i32; 3] = Face::Up.vector();
    const STEP: [i32; 2] = Turn::North.step();
    assert_eq!((VECTOR, STEP), ([0, 0, 1], [0, 1]));
    assert_eq!(Face::ALL.map(Face::vector), Face::ALL.map(normal));
    assert_eq!(
        Turn::ALL.map(Turn::step),
        [[0, 1], [0, -1], [1, 0], [-1, 0], [0, 0], [0, 0]]
    );
}

#[test]
fn turns_collect_into_their_product() {
    assert_eq!(Rotation::from_iter([]), Rotation::IDENTITY);
    let mut reached = BTreeSet::new();
    for digits in oracle::strings(6) {
        let turns = digits.map(|digit| Turn::ALL[usize::from(digit)]);
        for turns in [&turns[..5], &turns] {
            let rotation: Rotation = turns.iter().copied().collect();
            let turn = |vector, &turn| times(Rotation::from(turn).matrix(), vector);
            assert_eq!(rotation.vector(PROBE), turns.iter().fold(PROBE, turn));
            reached.insert(rotation);
        }
    }
    assert!(reached.into_iter().eq(cubetab::tables::rotations()));
}
