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
