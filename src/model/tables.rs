//! The rows of the five tables, in an order that never changes, and the tables' sizes.
//!
//! ```
//! use cubetab::{Layout, tables};
//!
//! let standard = tables::labelings().filter(|row| row.class.handedness().is_some());
//! assert_eq!(standard.count(), 48);
//!
//! let last = tables::classes().last().unwrap();
//! assert_eq!(last.representative().labels(Layout::LRUFDB), [1, 6, 2, 5, 4, 3]);
//! ```

use super::cube::{Canonical, Cube};
use super::die::{Die, DieClass};
use super::rotation::Rotation;
use super::vision::{Colorings, Vision};
use crate::choice::choices;
use crate::key;
use crate::lookup::*;

/// A row of [`labelings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LabelingRow {
    /// The die.
    pub labeling: Die,
    /// Its class.
    pub class: DieClass,
}

/// A row of [`visions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct VisionRow {
    /// The row's place in the table, from 0.
    pub number: usize,
    /// The signature: a vision whose colours are renamed `A`, `B` and so on by alphabetical rank,
    /// with each word's neighbours sorted, and then the words.
    pub vision: Vision,
    /// The one or two cubes that fit it.
    pub colorings: Colorings,
}

/// A row of [`patterns`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PatternRow {
    /// A cube with each label replaced by its rank, from 0, among the distinct labels.
    pub pattern: Cube<u8>,
    /// Its class under rotation, 0 to 211, numbered in the order of the canonical forms.
    pub class: u8,
    /// Its canonical form.
    pub canonical: Canonical<u8>,
}

/// The 720 dice, ascending in [`Layout::LRUFDB`](crate::Layout::LRUFDB).
pub fn labelings() -> impl ExactSizeIterator<Item = LabelingRow> + Clone {
    LABELINGS.keys.iter().map(|key| LabelingRow {
        labeling: Die(unpack(*key)),
        class: DieClass(LABELINGS.map[key]),
    })
}

/// The 30 classes of dice, by number.
pub fn classes() -> impl ExactSizeIterator<Item = DieClass> + Clone {
    (0..DieClass::COUNT as u8).map(DieClass)
}

/// The 150 signatures, in alphabetical order.
pub fn visions() -> impl ExactSizeIterator<Item = VisionRow> + Clone {
    (0..SIGNATURES.len()).map(vision_row)
}

/// The row that answers `vision`, unless no cube fits.
pub fn find_vision(vision: &Vision) -> Option<VisionRow> {
    vision.row(&key::palette(&vision.0)).map(vision_row)
}

/// The 4,683 patterns, ascending in [`Layout::LRUFDB`](crate::Layout::LRUFDB).
pub fn patterns() -> impl ExactSizeIterator<Item = PatternRow> + Clone {
    PATTERNS.keys.iter().copied().map(pattern_row)
}

/// The 24 rotations, by number.
///
/// ```
/// use cubetab::{Face, tables};
///
/// let spins = tables::rotations().filter(|rotation| rotation.face(Face::Up) == Face::Up);
/// assert_eq!(spins.count(), 4);
/// ```
pub fn rotations() -> impl ExactSizeIterator<Item = Rotation> + Clone {
    Rotation::ALL.into_iter()
}

/// The row of a pattern's [`key::octal`] key.
pub(crate) fn pattern_row(key: u32) -> PatternRow {
    let pattern = unpack(key);
    let (class, rotation) = PATTERNS.map[&key];
    PatternRow {
        pattern,
        class,
        canonical: Canonical(pattern.rotated(Rotation(rotation))),
    }
}

fn vision_row(number: usize) -> VisionRow {
    let vision = Vision(SIGNATURES[number].words);
    VisionRow {
        number,
        vision,
        colorings: vision.colorings(),
    }
}

fn unpack(octal: u32) -> Cube<u8> {
    Cube([15, 12, 9, 6, 3, 0].map(|shift| (octal >> shift & 7) as u8))
}

choices! {
    /// One of the tables.
    pub enum Table {
        /// 720 dice, and their classes.
        Labelings = "labelings",
        /// 30 classes of dice.
        Classes = "classes",
        /// 150 signatures of visions, and their colourings.
        Visions = "visions",
        /// 4,683 rankings of six labels, and their canonical forms.
        Patterns = "patterns",
        /// 24 rotations, and where they take each face.
        Rotations = "rotations",
    }
}

/// The size of a table's fast index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct IndexSize {
    /// How many slots hold a key.
    pub keys: usize,
    /// How many slots there are.
    pub slots: usize,
    /// The bytes that they take.
    pub bytes: usize,
}

impl Table {
    /// The bytes that the table takes in this build, without its fast index, and without the data
    /// of `phf`'s hash, whose size that crate does not tell.
    pub fn bytes(self) -> usize {
        match self {
            Self::Labelings => map_bytes(&LABELINGS.map) + size_of_val(LABELINGS.keys),
            Self::Classes => size_of_val(&CLASSES),
            Self::Rotations => {
                size_of_val(&ROTATIONS)
                    + size_of_val(&PRODUCTS)
                    + size_of_val(&INVERSES)
                    + size_of_val(&MATRICES)
                    + size_of_val(&ROTATION_WORDS)
                    + size_of_val(&TURNS)
                    + size_of_val(&BY_TOP_AND_FRONT)
            }
            Self::Visions => map_bytes(&VISIONS) + size_of_val(&SIGNATURES),
            Self::Patterns => {
                let map = map_bytes(&PATTERNS.map) + size_of_val(PATTERNS.keys);
                map + size_of_val(&PATTERN_CLASSES)
            }
        }
    }

    /// The size of the table's fast index. That of [`Table::Classes`] holds the standard dice, and
    /// [`Table::Rotations`] needs none.
    pub fn index_size(self) -> IndexSize {
        fn hashed<const SLOTS: usize>(index: &HashIndex<SLOTS>) -> (usize, usize) {
            (SLOTS, size_of_val(&index.keys) + size_of_val(&index.values))
        }
        let direct = |slots: &[u8]| (slots.len(), slots.len());
        let standard_dice = || labelings().filter_map(|row| row.class.handedness()).count();
        let (keys, (slots, bytes)) = match self {
            Self::Labelings => (LABELINGS.map.len(), direct(&LABELING_INDEX.slots)),
            Self::Classes => (standard_dice(), hashed(&STANDARD_INDEX)),
            Self::Visions => (VISIONS.len(), hashed(&VISION_INDEX)),
            Self::Patterns => (PATTERNS.map.len(), direct(&PATTERN_INDEX)),
            Self::Rotations => (0, (0, 0)),
        };
        IndexSize { keys, slots, bytes }
    }
}

fn map_bytes<K, V>(map: &phf::Map<K, V>) -> usize {
    map.len() * size_of::<(K, V)>()
}
