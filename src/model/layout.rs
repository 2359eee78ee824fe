//! The six faces, and the orders in which people write them.

use crate::choice::{NameError, place_among};
use crate::key;
use crate::lookup::{NORMALS, OPPOSITES};
use core::fmt;
use core::mem;
use core::str::FromStr;

/// A face of a cube. East is [`Right`](Face::Right) and north is [`Back`](Face::Back).
///
/// It displays as its initial, and parses from that or its name, in any case.
///
/// ```
/// use cubetab::Face;
///
/// assert_eq!("u".parse(), Ok(Face::Up));
/// assert_eq!("Back".parse::<Face>()?.to_string(), "B");
/// # Ok::<(), cubetab::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// `L`, west.
    Left,
    /// `R`, east.
    Right,
    /// `U`, the top.
    Up,
    /// `F`, south.
    Front,
    /// `D`, the bottom.
    Down,
    /// `B`, north.
    Back,
}

impl Face {
    /// The six faces, in the order of [`Layout::LRUFDB`].
    pub const ALL: [Self; 6] = Layout::LRUFDB.faces;

    /// The face across the cube.
    pub const fn opposite(self) -> Self {
        Self::ALL[OPPOSITES[self as usize] as usize]
    }

    /// The unit vector that points out of it; x is east, y north and z up.
    ///
    /// ```
    /// use cubetab::Face;
    ///
    /// assert_eq!(Face::Front.vector(), [0, -1, 0]);
    /// ```
    #[inline]
    pub const fn vector(self) -> [i32; 3] {
        NORMALS[self as usize]
    }

    const fn from_initial(initial: char) -> Option<Self> {
        match initial.to_ascii_uppercase() {
            'L' => Some(Self::Left),
            'R' => Some(Self::Right),
            'U' => Some(Self::Up),
            'F' => Some(Self::Front),
            'D' => Some(Self::Down),
            'B' => Some(Self::Back),
            _ => None,
        }
    }
}

/// Each face's initial and name, in the order of [`Face::ALL`].
pub(super) const FACE_NAMES: [[&str; 2]; 6] = [
    ["L", "left"],
    ["R", "right"],
    ["U", "up"],
    ["F", "front"],
    ["D", "down"],
    ["B", "back"],
];

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [initial, _] = FACE_NAMES[*self as usize];
        f.pad(initial)
    }
}

impl FromStr for Face {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        Ok(Self::ALL[place_among(FACE_NAMES.as_flattened(), text)? / 2])
    }
}

/// The order in which six faces are written. It parses from their initials, in either case.
///
/// ```
/// use cubetab::{Face, Layout};
///
/// let layout: Layout = "UFRLBD".parse()?;
/// assert_eq!(layout.faces()[1], Face::Front);
///
/// let error = "UFRLBB".parse::<Layout>().unwrap_err();
/// assert_eq!(error.to_string(), "face B is repeated, and face D is missing");
/// # Ok::<(), cubetab::LayoutError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layout {
    faces: [Face; 6],
    /// For each face, where it is written.
    pub(crate) places: [u8; 6],
}

impl Layout {
    /// The layout of the tables, of canonical forms and of the problem `schemes`.
    pub const LRUFDB: Self = Self::from_initials(key::STORED_LAYOUT).unwrap();
    /// The layout of the problem `handedness`: east, west, north, south, up, down.
    pub const RLBFUD: Self = Self::from_initials(key::HANDEDNESS_LAYOUT).unwrap();
    /// The layout of the problem `coloring`: up, around the sides, down.
    pub const UFRBLD: Self = Self::from_initials(key::COLORING_LAYOUT).unwrap();

    /// The faces, in the order in which they are written.
    pub const fn faces(self) -> [Face; 6] {
        self.faces
    }

    /// The layout with these six initials, in either case. To learn what is wrong with a text, use
    /// [`str::parse`], which is not `const`.
    pub const fn from_initials(initials: &str) -> Option<Self> {
        const UNUSED: u8 = 6;
        if initials.len() != 6 {
            return None;
        }
        let mut faces = [Face::Up; 6];
        let mut places = [UNUSED; 6];
        let mut place = 0;
        while place < 6 {
            match Face::from_initial(initials.as_bytes()[place] as char) {
                Some(face) if places[face as usize] == UNUSED => {
                    faces[place] = face;
                    places[face as usize] = place as u8;
                }
                _ => return None,
            }
            place += 1;
        }
        Some(Self { faces, places })
    }

    /// [`Cube::new`](crate::Cube::new) for bytes, as a `const fn`.
    #[inline(always)]
    pub(crate) const fn to_stored(self, labels: [u8; 6]) -> [u8; 6] {
        picked(labels, self.places)
    }
}

/// The labels at these places.
#[inline(always)]
pub(super) const fn picked(labels: [u8; 6], [a, b, c, d, e, f]: [u8; 6]) -> [u8; 6] {
    let (a, b, c) = (labels[a as usize], labels[b as usize], labels[c as usize]);
    let (d, e, f) = (labels[d as usize], labels[e as usize], labels[f as usize]);
    [a, b, c, d, e, f]
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let is_missing = |&face: &Face| text.chars().all(|c| Face::from_initial(c) != Some(face));
        let missing = Face::ALL.into_iter().find(is_missing);
        let mut seen = [false; 6];
        for initial in text.chars() {
            let face =
                Face::from_initial(initial).ok_or(LayoutError::Unknown { initial, missing })?;
            if mem::replace(&mut seen[face as usize], true) {
                return Err(LayoutError::Repeated { face, missing });
            }
        }
        match missing {
            Some(face) => Err(LayoutError::Missing { face }),
            None => Ok(Self::from_initials(text).expect("six different faces")),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = |face: Face| key::STORED_LAYOUT.as_bytes()[face as usize];
        f.pad(str::from_utf8(&self.faces.map(initial)).expect("initials are ASCII"))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}

/// Why a text is not a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayoutError {
    /// A character is no face's initial.
    #[non_exhaustive]
    Unknown {
        /// The character.
        initial: char,
        /// A face that does not occur, if there is one.
        missing: Option<Face>,
    },
    /// A face occurs twice.
    #[non_exhaustive]
    Repeated {
        /// The face.
        face: Face,
        /// A face that does not occur, if there is one.
        missing: Option<Face>,
    },
    /// There are fewer than six faces.
    #[non_exhaustive]
    Missing {
        /// One that does not occur.
        face: Face,
    },
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let missing = match *self {
            Self::Unknown { initial, missing } => {
                write!(f, "{initial:?} is none of U, D, F, B, L and R")?;
                missing
            }
            Self::Repeated { face, missing } => {
                write!(f, "face {face} is repeated")?;
                missing
            }
            Self::Missing { face } => return write!(f, "face {face} is missing"),
        };
        missing.map_or(Ok(()), |face| write!(f, ", and face {face} is missing"))
    }
}

impl core::error::Error for LayoutError {}
