//! The 24 rotations of a cube, and the quarter turns among them.

use super::layout::Face;
use crate::choice::{NameError, place_among};
use crate::lookup::{INVERSES, MATRICES, Motion, PRODUCTS, ROTATION_WORDS, ROTATIONS, TURNS};
use core::fmt;
use core::str::FromStr;

/// One of the 24 ways to turn a cube, in one byte. Every operation is a lookup.
///
/// It displays as its angle and axis: counterclockwise, seen from outside the face, edge or corner
/// that it names. The identity displays as `none`.
///
/// ```
/// use cubetab::{Face, Rotation, Turn};
///
/// let rotation = Rotation::from(Turn::North).turned(Turn::East);
/// assert_eq!(rotation.face(Face::Front), Face::Right);
/// assert_eq!(rotation.vector([0, -2, 0]), [2, 0, 0]);
/// assert_eq!(rotation.then(rotation.inverse()), Rotation::IDENTITY);
/// assert_eq!(Rotation::from(Turn::North).to_string(), "90 degrees about the face L");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rotation(pub(crate) u8);

impl Rotation {
    /// The rotation that moves nothing: number 0, and the default.
    pub const IDENTITY: Self = Self(0);

    /// Every rotation, by number.
    pub const ALL: [Self; 24] = {
        let mut all = [Self::IDENTITY; 24];
        let mut number = 0;
        while number < 24 {
            all[number as usize] = Self(number);
            number += 1;
        }
        all
    };

    /// Its place in [`Rotation::ALL`], which never changes.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rotation with this number, if it is below 24.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            ..24 => Some(Self(number)),
            _ => None,
        }
    }

    /// First this rotation, and then `next`. The axes of both are fixed in space.
    #[inline]
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self(PRODUCTS[next.0 as usize][self.0 as usize])
    }

    /// First this rotation, and then `turn`.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        self.then(Self(TURNS[turn as usize]))
    }

    /// The rotation that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self(INVERSES[self.0 as usize])
    }

    /// Where `face` goes.
    #[inline]
    pub const fn face(self, face: Face) -> Face {
        Face::ALL[self.inverse().motion()[face as usize] as usize]
    }

    /// Where a vector goes; x is east, y north and z up. Negating `i32::MIN` leaves it as it is.
    #[inline]
    pub const fn vector(self, vector: [i32; 3]) -> [i32; 3] {
        const fn dot([a, b, c]: [i32; 3], [x, y, z]: [i32; 3]) -> i32 {
            // Two of the three are 0.
            a.wrapping_mul(x) | b.wrapping_mul(y) | c.wrapping_mul(z)
        }
        let [x, y, z] = self.matrix();
        [dot(x, vector), dot(y, vector), dot(z, vector)]
    }

    /// The rows of the matrix by which [`Rotation::vector`] multiplies a column.
    #[inline]
    pub const fn matrix(self) -> [[i32; 3]; 3] {
        MATRICES[self.0 as usize]
    }

    #[inline]
    pub(crate) const fn motion(self) -> &'static Motion {
        &ROTATIONS[self.0 as usize]
    }
}

impl From<Turn> for Rotation {
    #[inline]
    fn from(turn: Turn) -> Self {
        Self(TURNS[turn as usize])
    }
}

/// The turns, one after the other.
///
/// ```
/// use cubetab::{Rotation, Turn};
///
/// let rotation: Rotation = [Turn::North, Turn::East].into_iter().collect();
/// assert_eq!(rotation, Rotation::from(Turn::North).turned(Turn::East));
/// ```
impl FromIterator<Turn> for Rotation {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        turns.into_iter().fold(Self::IDENTITY, Self::turned)
    }
}

impl fmt::Display for Rotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = ROTATION_WORDS[usize::from(self.0)].trim_ascii_end();
        f.pad(str::from_utf8(words).expect("the words are ASCII"))
    }
}

/// A quarter turn. It displays as its name in lower case, and parses from that or from `N`, `S`,
/// `E`, `W`, `CW` or `CCW`, in any case.
///
/// ```
/// use cubetab::Turn;
///
/// assert_eq!("cw".parse::<Turn>()?.to_string(), "clockwise");
/// # Ok::<(), cubetab::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    /// A roll that takes the top to the back.
    North,
    /// A roll that takes the top to the front.
    South,
    /// A roll that takes the top to the right.
    East,
    /// A roll that takes the top to the left.
    West,
    /// A spin, seen from above, that takes the front to the left.
    Clockwise,
    /// A spin, seen from above, that takes the front to the right.
    Counterclockwise,
}

impl Turn {
    /// The four rolls and the two spins.
    pub const ALL: [Self; 6] = [
        Self::North,
        Self::South,
        Self::East,
        Self::West,
        Self::Clockwise,
        Self::Counterclockwise,
    ];

    /// The turn that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// How far it moves a cube on a grid: east, and north. A spin moves it nowhere.
    ///
    /// ```
    /// use cubetab::Turn;
    ///
    /// assert_eq!(Turn::West.step(), [-1, 0]);
    /// assert_eq!(Turn::Clockwise.step(), [0, 0]);
    /// ```
    #[inline]
    pub const fn step(self) -> [i32; 2] {
        // A cube rolls the way that its top tips.
        let [east, north, _] = Rotation::IDENTITY.turned(self).face(Face::Up).vector();
        [east, north]
    }
}

/// Each turn's abbreviation and name, in the order of [`Turn::ALL`].
const TURN_NAMES: [[&str; 2]; 6] = [
    ["N", "north"],
    ["S", "south"],
    ["E", "east"],
    ["W", "west"],
    ["CW", "clockwise"],
    ["CCW", "counterclockwise"],
];

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, name] = TURN_NAMES[*self as usize];
        f.pad(name)
    }
}

impl FromStr for Turn {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Ok(Self::ALL[place_among(TURN_NAMES.as_flattened(), text)? / 2])
    }
}
