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

/// The faces at the negative and the positive end of each axis.
const AXES: [[char; 2]; 3] = [['L', 'R'], ['F', 'B'], ['D', 'U']];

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

/// Row `i` picks the coordinate of the face that arrives on axis `i`.
fn matrix(rotation: Motion) -> [Vector; 3] {
    ['R', 'B', 'U'].map(|to| normal(rotation[face(to)].into()))
}

/// Such as `120 degrees about the corner RBU`: counterclockwise, seen from outside that corner.
fn in_words(rotation: Motion) -> String {
    let [[a, b, c], [d, e, f], [g, h, i]] = matrix(rotation);
    // The trace is 1 plus twice the cosine of the angle.
    let degrees = match a + e + i {
        3 => return "none".into(),
        1 => 90,
        0 => 120,
        _ => 180,
    };
    // The matrix minus its transpose gives the axis. That is zero for a half turn, so there we add
    // a vector to its image.
    let antisymmetric = [h - f, c - g, d - b];
    let candidates = [antisymmetric, [a + 1, b, c], [d, e + 1, f], [g, h, i + 1]];
    let axis = candidates.into_iter().find(|&axis| axis != [0; 3]);
    let mut faces = String::new();
    for (coordinate, [negative, positive]) in axis.expect("an axis").into_iter().zip(AXES) {
        match coordinate {
            ..0 => faces.push(negative),
            0 => {}
            1.. => faces.push(positive),
        }
    }
    let part = ["face", "edge", "corner"][faces.len() - 1];
    format!("{degrees} degrees about the {part} {faces}")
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
        let products = all().map(|b| debug(all().map(|a| number(moved(a, b))).collect::<Vec<_>>()));
        let inverses = all().filter_map(|a| find(&|b| moved(a, b) == self.0[0]));
        let turns = QUARTER_TURNS.map(motion).into_iter().map(number);
        // Padded to one length, since pointers to strings would slow the program's start.
        let words = all().map(|rotation| format!("*b\"{:32}\"", in_words(rotation)));
        let bringing = |top, front| find(&|r| [r[face('U')], r[face('F')]] == [top, front]);
        let by_front = |top| debug([0, 1, 2, 3, 4, 5].map(|front| bringing(top, front)));
        out.doc("A rotation's number to its motion: for each face, the one that arrives there.");
        out.array("ROTATIONS", "Motion", all().map(debug));
        out.doc("`[b][a]` is first `a`, then `b`.");
        out.array("PRODUCTS", "[u8; 24]", products);
        out.doc("A rotation to its inverse.");
        out.array("INVERSES", "u8", inverses.map(debug));
        out.doc("A rotation to its matrix.");
        out.array("MATRICES", "[[i32; 3]; 3]", all().map(matrix).map(debug));
        out.doc("A rotation to its angle and axis in words.");
        out.array("ROTATION_WORDS", "[u8; 32]", words);
        out.doc("A `Turn` to its rotation.");
        out.array("TURNS", "u8", turns.map(debug));
        out.doc("Two faces to the rotation that brings them up and to the front.");
        out.array("BY_TOP_AND_FRONT", "[Option<u8>; 6]", (0..6).map(by_front));
        out.doc("Exchanges left and right.");
        out.item("MIRROR", "Motion", debug(mirror()));
        out.doc("A face to the unit vector that points out of it.");
        out.array("NORMALS", "[i32; 3]", (0..6).map(normal).map(debug));
        out.doc("A face to the one across the cube.");
        out.item("OPPOSITES", "Motion", debug(opposites()));
    }
}
