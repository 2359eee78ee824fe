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
    let colors = vision.0.map(|word| char::from(word[0]));
    Vec::from_iter(BTreeSet::from(colors))
}

/// The words, each with its neighbours in alphabetical order.
pub fn sorted_words(vision: Vision) -> [String; 6] {
    vision.words().map(|word| {
        let mut letters: Vec<_> = word.chars().collect();
        letters[1..].sort_unstable();
        String::from_iter(letters)
    })
}
