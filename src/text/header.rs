//! The rule for a header that names the faces. `docs/problems.md` states it.

use super::heading::Line;
use crate::model::{Face, Layout};

/// The names that a [`Face`] does not parse from.
const OTHER_NAMES: [(&str, Face); 6] = [
    ("top", Face::Up),
    ("bottom", Face::Down),
    ("north", Face::Back),
    ("south", Face::Front),
    ("east", Face::Right),
    ("west", Face::Left),
];

/// `None` unless `line` names each face once. Its other words, as in `top face`, do not matter.
pub fn classify(line: &[u8], in_use: Layout) -> Option<Line> {
    let text = String::from_utf8_lossy(line);
    let words = text.split(|c: char| !c.is_alphanumeric());
    let mut faces: Vec<_> = words.flat_map(faces_in).collect();
    // `Top (U)` is one column.
    faces.dedup();
    let named = Layout::from_initials(&String::from_iter(faces.iter().map(Face::to_string)))?;
    Some(match named == in_use {
        true => Line::Title,
        false => Line::OtherOrder { named, in_use },
    })
}

/// The face that `word` names, or all six for a word like `UDFBLR`.
fn faces_in(word: &str) -> Vec<Face> {
    if let Some(layout) = Layout::from_initials(word) {
        return layout.faces().into();
    }
    let is_word = |(name, _): &(&str, Face)| name.eq_ignore_ascii_case(word);
    let other = OTHER_NAMES.into_iter().find(is_word).map(|(_, face)| face);
    Vec::from_iter(other.or(word.parse().ok()))
}
