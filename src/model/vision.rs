//! What the six faces of a coloured cube see, and the cubes that fit.

use super::contradiction::{self, Contradiction};
use super::cube::Cube;
use super::layout::Face;
use crate::key::{self, Words};
use crate::lookup::{SIGNATURES, VISIONS};
use core::str::FromStr;
use core::{array, fmt, iter, slice};

/// Six words of five capital letters, in any order. Each is a face's colour, then the colours of
/// its four neighbours in any order.
///
/// It displays as its words with single spaces, and parses from them with any whitespace.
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let text = |word| str::from_utf8(word).expect("capitals are ASCII");
        self.0.each_ref().map(|word| text(word))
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

impl FromStr for Vision {
    type Err = VisionError;

    fn from_str(text: &str) -> Result<Self, VisionError> {
        let mut words = text.split_whitespace();
        match words.clone().count() {
            6 => Self::new(array::from_fn(|_| words.next().unwrap_or_default())),
            count => Err(VisionError::NotSixWords { count }),
        }
    }
}

impl Cube<char> {
    /// What the six faces see. The words are in the order of [`Face::ALL`], and so are the
    /// neighbours in each.
    ///
    /// ```
    /// use cubetab::{Cube, Layout};
    ///
    /// let vision = Cube::new(['O', 'Z', 'Z', 'Z', 'Z', 'Z'], Layout::UFRBLD).vision()?;
    /// assert_eq!(vision.to_string(), "ZOZZZ ZOZZZ OZZZZ ZZZOZ ZZZZZ ZZZOZ");
    /// # Ok::<(), cubetab::VisionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a label is not a letter from `A` to `Z`.
    pub fn vision(&self) -> Result<Vision, VisionError> {
        let is_foreign = |&face: &Face| !self[face].is_ascii_uppercase();
        if let Some(face) = Face::ALL.into_iter().find(is_foreign) {
            let label = self[face];
            return Err(VisionError::NotACapital { face, label });
        }
        Ok(Vision(Face::ALL.map(|face| {
            let touches = |&other: &Face| other != face && other != face.opposite();
            let mut word = [self[face] as u8; 5];
            for (place, neighbour) in (1..).zip(Face::ALL.into_iter().filter(touches)) {
                word[place] = self[neighbour] as u8;
            }
            word
        })))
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

impl IntoIterator for Colorings {
    type Item = Cube<char>;
    type IntoIter = iter::Flatten<array::IntoIter<Option<Cube<char>>, 2>>;

    fn into_iter(self) -> Self::IntoIter {
        let cubes = [0, 1].map(|i| self.as_slice().get(i).copied());
        cubes.into_iter().flatten()
    }
}

impl<'a> IntoIterator for &'a Colorings {
    type Item = &'a Cube<char>;
    type IntoIter = slice::Iter<'a, Cube<char>>;

    fn into_iter(self) -> Self::IntoIter {
        self.as_slice().iter()
    }
}

/// Why words, a text or a cube do not make a [`Vision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VisionError {
    /// A word is not five letters from `A` to `Z`.
    #[non_exhaustive]
    NotFiveCapitals {
        /// Its place among the six, from 0.
        index: usize,
    },
    /// A text has too few words, or too many.
    #[non_exhaustive]
    NotSixWords {
        /// How many it has.
        count: usize,
    },
    /// A cube's label is not a letter from `A` to `Z`.
    #[non_exhaustive]
    NotACapital {
        /// The face that has it.
        face: Face,
        /// The label.
        label: char,
    },
}

impl fmt::Display for VisionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFiveCapitals { index } => {
                write!(f, "word {} is not five capital letters", index + 1)
            }
            Self::NotSixWords { count } => write!(f, "expected 6 words, found {count}"),
            Self::NotACapital { face, label } => write!(
                f,
                "face {face} has {label:?}, which is not a capital letter"
            ),
        }
    }
}

impl core::error::Error for VisionError {}
