//! How two dice, or two coloured cubes, are related.

use super::styled::fact;
use crate::model::{Cube, Die, Face, Rotation};

const MIRROR_IMAGES: &str = "mirror images, and no rotation turns one into the other";

/// Completes the sentence "These dice are".
pub fn die_relation([first, second]: [Die; 2]) -> String {
    if first.class() == second.class() {
        return "the same die: a rotation turns one into the other".into();
    }
    let opposite = |die: Die, number: u8| Some(die[die.face_of(number)?.opposite()]);
    let difference = (1..=6).find_map(|number| {
        let a = opposite(first, number)?;
        let b = opposite(second, number)?;
        (a != b).then(|| format!("opposite {number}, the first has {a} and the second {b}"))
    });
    match difference {
        Some(difference) => format!("different: {difference}"),
        // Three pairs of opposite numbers make just two dice.
        None => MIRROR_IMAGES.into(),
    }
}

/// Completes the sentence "These cubes are".
pub fn cube_relation(cubes: [Cube<char>; 2]) -> String {
    let [first, second] = cubes;
    if first.is_rotation_of(&second) {
        return "the same cube: a rotation turns one into the other".into();
    }
    for color in first.0 {
        let [a, b] = cubes.map(|cube| cube.0.iter().filter(|&&other| other == color).count());
        if a != b {
            return format!(
                "different: {color} is on {a} of the first's faces, and {b} of the second's"
            );
        }
    }
    match cubes.map(opposite_pairs) {
        [a, b] if a != b => {
            format!("different: the first has the opposite pairs {a}, and the second {b}")
        }
        _ => MIRROR_IMAGES.into(),
    }
}

/// Such as `A-B A-C C-C`, in alphabetical order.
fn opposite_pairs(cube: Cube<char>) -> String {
    let mut pairs = [Face::Up, Face::Front, Face::Right].map(|face| {
        let mut colors = [cube[face], cube[face.opposite()]];
        colors.sort();
        format!("{}-{}", colors[0], colors[1])
    });
    pairs.sort();
    pairs.join(" ")
}

/// The fact of a rotation that turns `first` into `second`, or nothing if there is none.
pub fn turn<T: Clone + Ord>(first: &Cube<T>, second: &Cube<T>) -> String {
    let Some(rotation) = first.rotation_to(second) else {
        return String::new();
    };
    let remark = match rotation {
        Rotation::IDENTITY => "they lie alike already",
        _ => "counterclockwise, seen from outside, takes the first to the second",
    };
    fact("turn", rotation) + &fact("", remark)
}
