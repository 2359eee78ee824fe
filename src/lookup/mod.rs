//! The tables that `build.rs` generated, in plain integers.
//! `cubetab export tables` prints them, each with what it maps.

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

/// An array that holds `empty`, except in the slots listed. It is filled at compile time.
const fn sparse<T: Copy, const N: usize>(empty: T, mut slots: &[(usize, T)]) -> [T; N] {
    let mut array = [empty; N];
    while let [(slot, value), rest @ ..] = slots {
        array[*slot] = *value;
        slots = rest;
    }
    array
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));
