//! The choice between the fast paths and the general reader.

use crate::simd::{self, Kernel};
use fearless_simd::Level;

/// How a [`Solver`](crate::Solver) finds its answers. Every engine gives the same output and the same errors,
/// so the choice matters only to benchmarks and tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Clean lines take the fast indexes, with the vector instructions that this CPU has.
    #[default]
    Fast,
    /// The same, without instructions chosen at run time.
    Portable,
    /// Every line takes the general reader and the `phf` maps.
    General,
}

impl Engine {
    /// The name of the vector instructions that this engine chooses on this CPU, if any.
    pub fn vector_instructions(self) -> Option<&'static str> {
        simd::name().filter(|_| self == Self::Fast)
    }

    pub(crate) fn level(self) -> Level {
        match self {
            Self::Fast => Level::new(),
            Self::Portable | Self::General => Level::baseline(),
        }
    }

    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Fast => simd::run(kernel),
            Self::Portable | Self::General => simd::run_portably(kernel),
        }
    }
}
