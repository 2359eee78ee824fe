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
//! - [`Die`] is a cube labelled 1 to 6, and belongs to one of 30 [`DieClass`]es.
//! - [`Vision`] is what a coloured cube's faces see, and has up to two [`Colorings`].
//! - [`tables`] has the rows behind all three.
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
//! | `cli` (default) | the `cubetab` program; it implies `std` |
//! | `ptrhash` | nothing, but it must be on if any crate in the build turns on `phf/ptrhash` |

#![cfg_attr(not(feature = "std"), no_std)]

mod contradiction;
mod cube;
mod die;
mod generated;
mod index;
mod key;
mod layout;
pub mod tables;
mod vision;

pub use contradiction::Contradiction;
pub use cube::{Canonical, Cube, OrientationError, Turn};
pub use die::{Die, DieClass, DieError, Handedness};
pub use layout::{Face, Layout, LayoutError};
pub use vision::{Colorings, Vision, VisionError};

#[cfg(feature = "std")]
mod canon;
#[cfg(feature = "std")]
mod check;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "std")]
mod generate;
#[cfg(feature = "std")]
mod input;
#[cfg(feature = "std")]
mod output;
#[cfg(feature = "std")]
mod problems;
#[cfg(feature = "std")]
mod random;
#[cfg(feature = "std")]
mod simd;
#[cfg(feature = "std")]
mod solver;

#[cfg(feature = "std")]
pub use {
    canon::Canonicalizer,
    check::Verdict,
    error::{Cause, Error, InputError},
    generate::{Generator, TestKind},
    input::Heading,
    problems::{Problem, Record},
    solver::{Engine, Solver},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
