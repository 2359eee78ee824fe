//! Cubes, dice and visions as types. Nothing here does I/O or allocates.

mod contradiction;
mod cube;
mod die;
mod handedness;
mod layout;
mod rotation;
pub mod tables;
mod vision;

pub use contradiction::Contradiction;
pub use cube::{Canonical, Cube, OrientationError};
pub use die::{Die, DieClass, DieError};
pub use handedness::Handedness;
pub use layout::{Face, Layout, LayoutError};
pub use rotation::{Rotation, Turn};
pub use vision::{Colorings, Vision, VisionError};
