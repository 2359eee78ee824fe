//! Cubes and visions as short strings.

use crate::model::{Cube, Layout, Vision};
use std::collections::BTreeSet;
use std::fmt::Display;

/// The labels in `layout`, with nothing between them.
pub fn written<T: Clone + Display>(cube: &Cube<T>, layout: Layout) -> String {
    cube.labels(layout).map(|label| label.to_string()).concat()
}

/// The faces' distinct colours, in alphabetical order.
pub fn palette(vision: &Vision) -> Vec<char> {
    Vec::from_iter(BTreeSet::from(
        vision.words().map(|word| char::from(word.as_bytes()[0])),
    ))
}
