//! Faces as unit vectors, and the rotations that quarter turns of space generate.

use super::emit::{Source, debug};
use crate::key::STORED_LAYOUT;
use std::{array, collections::BTreeSet};

/// A label for each face, in the stored layout.
pub type Cube = [u8; 6];
/// A motion of the cube: for each face, the face whose label arrives there.
pub type Motion = [u8; 6];
/// East, north and up.
type Vector = [i8; 3];

/// In the order of the library's `Turn`.
const QUARTER_TURNS: [fn(Vector) -> Vector; 6] = [
    |[x, y, z]| [x, z, -y], // north: up goes to north
    |[x, y, z]| [x, -z, y], // south
    |[x, y, z]| [z, y, -x], // east
    |[x, y, z]| [-z, y, x], // west
    |[x, y, z]| [y, -x, z], // clockwise from above: north goes to east
    |[x, y, z]| [-y, x, z], // counterclockwise
];

fn normal(face: usize) -> Vector {
    match STORED_LAYOUT.as_bytes()[face] {
        b'R' => [1, 0, 0],
        b'L' => [-1, 0, 0],
        b'B' => [0, 1, 0],
        b'F' => [0, -1, 0],
        b'U' => [0, 0, 1],
        b'D' => [0, 0, -1],
        other => panic!("{} is no face", char::from(other)),
    }
}

fn motion(transform: fn(Vector) -> Vector) -> Motion {
    array::from_fn(|to| {
        let from = (0..6).find(|&from| transform(normal(from)) == normal(to));
        from.expect("a symmetry of the cube takes faces to faces") as u8
    })
}

fn face(letter: char) -> usize {
    STORED_LAYOUT.find(letter).expect("a face's letter")
}

/// For each face, the one across the cube.
pub fn opposites() -> Motion {
    motion(|[x, y, z]| [-x, -y, -z])
}

/// Exchanges left and right.
pub fn mirror() -> Motion {
    motion(|[x, y, z]| [-x, y, z])
}

/// The reflection that exchanges front with right, and back with left.
pub fn diagonal_mirror() -> Motion {
    motion(|[x, y, z]| [-y, -x, z])
}

pub fn moved(cube: Cube, motion: Motion) -> Cube {
    motion.map(|from| cube[usize::from(from)])
}

/// The labels of `cube` in the order of `layout`.
pub fn written(cube: Cube, layout: &str) -> [u8; 6] {
    array::from_fn(|i| cube[face(char::from(layout.as_bytes()[i]))])
}

/// The 24 rotations, the identity first.
pub struct Rotations(Vec<Motion>);

impl Rotations {
    pub fn derive() -> Self {
        let mut found = BTreeSet::new();
        let mut pending = vec![motion(|vector| vector)];
        while let Some(rotation) = pending.pop() {
            if found.insert(rotation) {
                pending.extend(QUARTER_TURNS.map(|turn| moved(rotation, motion(turn))));
            }
        }
        assert_eq!(found.len(), 24, "rotations");
        assert!(!found.contains(&mirror()), "a mirror is no rotation");
        Self(found.into_iter().collect())
    }

    /// `cube` under each rotation in turn, repeats included.
    pub fn orbit(&self, cube: Cube) -> impl Iterator<Item = Cube> {
        self.0.iter().map(move |&rotation| moved(cube, rotation))
    }

    pub fn write(&self, out: &mut Source) {
        let all = || self.0.iter().copied();
        let find = |is_wanted: &dyn Fn(Motion) -> bool| all().position(is_wanted);
        let number = |rotation: Motion| find(&|other| other == rotation).expect("a rotation");
        let products = all().map(|b| debug(Vec::from_iter(all().map(|a| number(moved(a, b))))));
        let inverses = all().filter_map(|a| find(&|b| moved(a, b) == self.0[0]));
        let turns = QUARTER_TURNS.map(motion).into_iter().map(number);
        // Row `i` picks the coordinate of the face that arrives on axis `i`.
        let matrices = all().map(|r| debug(['R', 'B', 'U'].map(|to| normal(r[face(to)].into()))));
        let bringing = |top, front| find(&|r| [r[face('U')], r[face('F')]] == [top, front]);
        let by_front = |top| debug([0, 1, 2, 3, 4, 5].map(|front| bringing(top, front)));
        out.doc("A rotation's number to its motion: for each face, the one that arrives there.");
        out.array("ROTATIONS", "Motion", all().map(debug));
        out.doc("`[b][a]` is first `a`, then `b`.");
        out.array("PRODUCTS", "[u8; 24]", products);
        out.doc("A rotation to its inverse.");
        out.array("INVERSES", "u8", inverses.map(debug));
        out.doc("A rotation to its matrix.");
        out.array("MATRICES", "[[i32; 3]; 3]", matrices);
        out.doc("A `Turn` to its rotation.");
        out.array("TURNS", "u8", turns.map(debug));
        out.doc("Two faces to the rotation that brings them up and to the front.");
        out.array("BY_TOP_AND_FRONT", "[Option<u8>; 6]", (0..6).map(by_front));
        out.doc("Exchanges left and right.");
        out.item("MIRROR", "Motion", debug(mirror()));
        out.doc("A face to the one across the cube.");
        out.item("OPPOSITES", "Motion", debug(opposites()));
    }
}
