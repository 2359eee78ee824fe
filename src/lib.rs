//! Dice and cubes up to rotation, answered from tables made at build time.
//!
//! Nothing here composes or searches rotations: an answer is a key, a lookup and a copy.
//!
//! ```
//! use cubetab::{Cube, Die, Handedness, Layout, Turn, Vision};
//!
//! let die = Die::new([1, 6, 2, 5, 3, 4], Layout::RLBFUD)?;
//! assert_eq!(die.class().handedness(), Some(Handedness::Right));
//!
//! let cube = Cube::new(["red", "red", "blue", "red", "green", "red"], "UFRLBD".parse()?);
//! assert!(cube.turned(Turn::East).is_rotation_of(&cube));
//!
//! let vision = Vision::new(["ABCOO", "BCAOO", "CABOO", "OOOAB", "OOOBC", "OOOCA"])?;
//! assert_eq!(vision.colorings().as_slice().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to start
//!
//! - [`Cube`] has any labels. A [`Layout`] is the order in which they are written.
//! - [`Rotation`] is one of the 24 ways to turn it, and a [`Turn`] is a quarter turn.
//! - [`Die`] is a cube labelled 1 to 6, and belongs to one of 30 [`DieClass`]es.
//! - [`Vision`] is what a coloured cube's faces see, and has up to two [`Colorings`].
//! - [`tables`] has the rows behind them.
#![cfg_attr(
    feature = "std",
    doc = " - [`Problem`] solves, checks and validates the three judge problems; [`Solver`] does so",
    doc = "   with settings; [`Generator`] makes tests; [`Canonicalizer`] handles a file of cubes."
)]
//!
//! # Features
//!
//! | feature | adds |
//! | --- | --- |
//! | none | the types above: `no_std`, with no allocation, depending on `phf` alone |
//! | `std` | the judge problems, on any `Read` and `Write` |
//! | `inspect` | the module `inspect`: dumps, explanations and the atlas; it implies `std` |
//! | `judge` | the module `judge`: protocols, exports, packages and testing a program; it implies `inspect` |
//! | `cli` (default) | the `cubetab` program; it implies `judge` |
//! | `ptrhash` | nothing, but it must be on if any crate in the build turns on `phf/ptrhash` |

#![cfg_attr(not(feature = "std"), no_std)]

mod choice;
#[cfg(feature = "inspect")]
mod display;
#[cfg(feature = "inspect")]
pub mod inspect;
#[cfg(feature = "judge")]
pub mod judge;
mod key;
mod lookup;
mod model;
#[cfg(feature = "std")]
mod problems;
#[cfg(feature = "std")]
mod simd;
#[cfg(feature = "std")]
mod text;

pub use choice::NameError;
pub use model::{
    Canonical, Colorings, Contradiction, Cube, Die, DieClass, DieError, Face, Handedness, Layout,
    LayoutError, OrientationError, Rotation, Turn, Vision, VisionError, tables,
};
#[cfg(feature = "std")]
pub use problems::{
    Canonicalizer, Engine, Generator, Problem, ProblemError, Record, Solver, TestKind, Verdict,
};
#[cfg(feature = "std")]
pub use text::{Cause, Error, InputError, headings::Heading};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
