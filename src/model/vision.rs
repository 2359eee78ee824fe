//! What the six faces of a coloured cube see, and the cubes that fit.

use super::contradiction::{self, Contradiction};
use super::cube::Cube;
use crate::key::{self, Words};
use crate::lookup::{SIGNATURES, VISIONS};
use core::{fmt, slice};

/// Six words of five capital letters, in any order. Each is a face's colour, then the colours of
/// its four neighbours in any order.
///
/// It displays as its words, with single spaces.
///
/// ```
/// use cubetab::{Colorings, Layout, Vision};
///
/// let vision = Vision::new(["ABCOO", "BCAOO", "CABOO", "OOOAB", "OOOBC", "OOOCA"])?;
/// let Colorings::Two([cube, mirror]) = vision.colorings() else { panic!() };
/// assert_eq!(String::from_iter(cube.labels(Layout::UFRBLD)), "ABCOOO");
/// assert!(mirror.is_rotation_of(&cube.mirror()));
/// # Ok::<(), cubetab::VisionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Vision(pub(crate) Words);

impl Vision {
    /// The vision of these words.
    ///
    /// # Errors
    ///
    /// If a word is not five letters from `A` to `Z`. Words that no cube fits are no error.
    pub fn new(words: [impl AsRef<[u8]>; 6]) -> Result<Self, VisionError> {
        let mut letters = Words::default();
        for (index, word) in words.iter().map(AsRef::as_ref).enumerate() {
            if word.len() != 5 || !word.iter().all(u8::is_ascii_uppercase) {
                return Err(VisionError::NotFiveCapitals { index });
            }
            letters[index].copy_from_slice(word);
        }
        Ok(Self(letters))
    }

    /// The words, as given.
    pub fn words(&self) -> [&str; 6] {
        self.0
            .each_ref()
            .map(|word| str::from_utf8(word).expect("capitals are ASCII"))
    }

    /// The cubes that fit, up to rotation.
    pub fn colorings(&self) -> Colorings {
        let palette = key::palette(&self.0);
        let Some(row) = self.row(&palette) else {
            return Colorings::None;
        };
        let signature = &SIGNATURES[row];
        let paint = |places| Cube(palette).moved(&places).map(char::from);
        match signature.second {
            None => Colorings::One(paint(signature.first)),
            Some(second) => Colorings::Two([paint(signature.first), paint(second)]),
        }
    }

    /// Why no cube fits, or `None` if one does.
    ///
    /// ```
    /// use cubetab::Vision;
    ///
    /// let vision = Vision::new(["AAAAA", "AAAAA", "AAQAA", "AAAAA", "AAAAA", "AAAAA"])?;
    /// let reason = vision.contradiction().unwrap().to_string();
    /// assert_eq!(reason, "word 3 sees Q, which is no face's colour");
    /// # Ok::<(), cubetab::VisionError>(())
    /// ```
    pub fn contradiction(&self) -> Option<Contradiction> {
        contradiction::find(&self.0)
    }

    #[inline]
    pub(crate) fn row(&self, palette: &[u8; 6]) -> Option<usize> {
        let row = VISIONS.get(&key::packed(key::signature(&self.0, palette)))?;
        Some(usize::from(*row))
    }
}

impl fmt::Display for Vision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d, e, g] = self.words();
        write!(f, "{a} {b} {c} {d} {e} {g}")
    }
}

impl fmt::Debug for Vision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Vision({self})")
    }
}

/// The cubes that fit a [`Vision`]. There are never more than two.
///
/// The first is the alphabetically smallest that fits, written in
/// [`Layout::UFRBLD`](crate::Layout::UFRBLD).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colorings {
    /// No cube fits.
    None,
    /// One cube fits, and is its own mirror image.
    One(Cube<char>),
    /// A cube fits, and so does its mirror image: the same with front and right exchanged, and
    /// back and left.
    Two([Cube<char>; 2]),
}

impl Colorings {
    /// The cubes: none, one or two.
    pub fn as_slice(&self) -> &[Cube<char>] {
        match self {
            Self::None => &[],
            Self::One(cube) => slice::from_ref(cube),
            Self::Two(cubes) => cubes,
        }
    }
}

/// Why six words are not a [`Vision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VisionError {
    /// A word is not five letters from `A` to `Z`.
    #[non_exhaustive]
    NotFiveCapitals {
        /// Its place among the six, from 0.
        index: usize,
    },
}

impl fmt::Display for VisionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::NotFiveCapitals { index } = self;
        write!(f, "word {} is not five capital letters", index + 1)
    }
}

impl core::error::Error for VisionError {}
