//! The note on a first cube that may be a header.

use crate::text::{Labels, headings};
use std::collections::HashSet;
use std::fmt;

const DIE_NUMBERS: [&[u8]; 6] = [b"1", b"2", b"3", b"4", b"5", b"6"];

/// A line that a [`Canonicalizer`](crate::Canonicalizer) read as a cube, but that may be a header.
///
/// It displays as a note of one line: `LINE: this line was read as a cube`, and what to do if it is
/// a header.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Doubt {
    line: u64,
}

impl Doubt {
    /// There is one if the first cube is six different fields, other than the numbers of a die.
    pub(super) fn about(first_cube: &Labels) -> Option<Self> {
        let labels = HashSet::<_>::from_iter(first_cube.texts());
        let may_be_header =
            first_cube.has_fields() && labels.len() == 6 && labels != HashSet::from(DIE_NUMBERS);
        may_be_header.then(|| Self {
            line: first_cube.get(0).position.line,
        })
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: this line was read as a cube; if it is one, --no-header turns this note off; \
             if it is a header, remove it, and if it gives an order, {}",
            self.line,
            headings::CHOOSE_LAYOUT
        )
    }
}
