//! Cubes as the program writes them.

use cubetab::{Cube, Layout};
use std::fmt::Display;

/// The labels in `layout`, with nothing between them.
pub fn written<T: Clone + Display>(cube: &Cube<T>, layout: Layout) -> String {
    cube.labels(layout).map(|label| label.to_string()).concat()
}
