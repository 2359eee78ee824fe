//! The choice between the fast paths and the general reader.

use crate::simd;
use fearless_simd::Level;

/// How a [`Solver`](crate::Solver) finds its answers. Every engine gives the same output and the same errors,
/// so the choice matters only to benchmarks and tests.
///
/// Needs the feature `std`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Runs of records that are written alike take the fast indexes, with the best vector
    /// instructions that this CPU has.
    #[default]
    Fast,
    /// The same, with only the instructions that every CPU of the target has.
    Portable,
    /// Every record takes the general reader and the `phf` maps.
    General,
}

impl Engine {
    /// The name of the vector instructions that this engine chooses on this CPU, if any.
    pub fn vector_instructions(self) -> Option<&'static str> {
        simd::best().1.filter(|_| self == Self::Fast)
    }

    /// The instructions for the fast path, or `None` if there is none.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Fast => Some(simd::best().0),
            Self::Portable => Some(Level::baseline()),
            Self::General => None,
        }
    }
}
