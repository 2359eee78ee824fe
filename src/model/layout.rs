//! The six faces, and the orders in which people write them.

use crate::key;
use crate::lookup::OPPOSITES;
use core::fmt::{self, Write};
use core::str::FromStr;

/// A face of a cube. East is [`Right`](Face::Right) and north is [`Back`](Face::Back).
///
/// It displays as its initial.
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
    pub fn opposite(self) -> Self {
        Self::ALL[usize::from(OPPOSITES[self as usize])]
    }

    const fn from_initial(initial: char) -> Option<Self> {
        match initial {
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

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(key::STORED_LAYOUT.as_bytes()[*self as usize]))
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
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    faces: [Face; 6],
    /// For each face, where it is written.
    pub(crate) places: [u8; 6],
}

impl Layout {
    /// The layout of the tables, of canonical forms and of the problem `schemes`.
    pub const LRUFDB: Self = Self::known(key::STORED_LAYOUT);
    /// The layout of the problem `handedness`: east, west, north, south, up, down.
    pub const RLBFUD: Self = Self::known(key::HANDEDNESS_LAYOUT);
    /// The layout of the problem `coloring`: up, around the sides, down.
    pub const UFRBLD: Self = Self::known(key::COLORING_LAYOUT);

    /// The faces, in the order in which they are written.
    pub const fn faces(self) -> [Face; 6] {
        self.faces
    }

    const fn new(faces: [Face; 6]) -> Self {
        let (mut places, mut place) = ([0; 6], 0);
        while place < 6 {
            places[faces[place] as usize] = place as u8;
            place += 1;
        }
        Self { faces, places }
    }

    const fn known(initials: &str) -> Self {
        let (mut faces, mut i) = ([Face::Up; 6], 0);
        while i < 6 {
            faces[i] = Face::from_initial(initials.as_bytes()[i] as char).expect("an initial");
            i += 1;
        }
        Self::new(faces)
    }
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let face_of = |initial: char| Face::from_initial(initial.to_ascii_uppercase());
        let is_missing = |&face: &Face| text.chars().all(|c| face_of(c) != Some(face));
        let missing = Face::ALL.into_iter().find(is_missing);
        let mut faces = Face::ALL;
        for (i, initial) in text.chars().enumerate() {
            let face = face_of(initial).ok_or(LayoutError::Unknown { initial, missing })?;
            // A seventh face always repeats one, so `i` stays in bounds.
            if faces[..i].contains(&face) {
                return Err(LayoutError::Repeated { face, missing });
            }
            faces[i] = face;
        }
        match missing {
            Some(face) => Err(LayoutError::Missing { face }),
            None => Ok(Self::new(faces)),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faces.iter().try_for_each(|face| face.fmt(f))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}

/// Why a text is not a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
