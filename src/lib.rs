//! Dice and cubes up to rotation, answered from tables made at build time.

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
    canon::canonicalize,
    check::Verdict,
    error::{Cause, Error, InputError},
    generate::{Generator, TestKind},
    input::Heading,
    problems::{Problem, Record},
    solver::{Engine, Solver},
};
