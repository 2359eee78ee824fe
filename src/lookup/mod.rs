//! The tables that `build.rs` generated, in plain integers.
//!
//! | item | maps |
//! | --- | --- |
//! | `LABELINGS`, `LABELING_INDEX` | a die to its class |
//! | `CLASSES` | a class to its [`Class`] |
//! | `STANDARD_INDEX` | a standard die's text to 0 for left or 1 for right |
//! | `VISIONS`, `VISION_INDEX` | a signature to its row in `SIGNATURES` |
//! | `PATTERNS` | a pattern to its class, and the rotation that makes it canonical |
//! | `PATTERN_INDEX` | a pattern to that rotation alone |
//! | `PATTERN_CLASSES` | a pattern's class to its [`PatternClass`] |
//! | `BY_TOP_AND_FRONT` | two faces to the rotation that brings them up and to the front |

mod index;

pub use index::{HashIndex, LabelingIndex};

use crate::key::Words;

/// For each face, the face whose label arrives there.
pub type Motion = [u8; 6];

/// A perfect-hash map, with its keys ascending so that rows have an order.
pub struct OrderedMap<V: 'static> {
    pub map: phf::Map<u32, V>,
    pub keys: &'static [u32],
}

pub struct Class {
    pub representative: [u8; 6],
    pub mirror: u8,
    /// `None` unless these are standard dice.
    pub is_right_handed: Option<bool>,
}

/// The colourings give each face's colour as a place in the vision's palette.
pub struct Signature {
    pub words: Words,
    pub first: [u8; 6],
    pub second: Option<[u8; 6]>,
}

pub struct PatternClass {
    pub mirror: u8,
    /// Bit `n` is set if `ROTATIONS[n]` gives an orientation that no earlier rotation gave.
    pub orientations: u32,
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
