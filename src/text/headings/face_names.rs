//! Finds the names of the faces in a line.

use super::split;
use crate::model::{Face, Layout};

/// The names that a [`Face`] does not parse from.
const OTHER_NAMES: [(&str, Face); 9] = [
    ("top", Face::Up),
    ("bottom", Face::Down),
    ("forward", Face::Front),
    ("backward", Face::Back),
    ("rear", Face::Back),
    ("north", Face::Back),
    ("south", Face::Front),
    ("east", Face::Right),
    ("west", Face::Left),
];

/// These are names only where all four stand, since `N` alone is usually a count.
const COMPASS: [(&str, Face); 4] = [
    ("N", Face::Back),
    ("S", Face::Front),
    ("E", Face::Right),
    ("W", Face::Left),
];

/// A word that names a face, or may.
struct Name {
    face: Face,
    is_compass_point: bool,
    part: usize,
}

/// `None` unless the `parts` together name each face once. Other words, as in `top face`, do not
/// matter. Within a part, a face may have several names in a row, as in `Top (U)`.
pub fn order(parts: &[&[u8]]) -> Option<Layout> {
    let texts = || parts.iter().map(|part| String::from_utf8_lossy(part));
    // Whole words come first, so that `tOP` stays a name, and `isLeft` beside six names adds none.
    let order = order_in(texts());
    // `canon` asks about every line, and most have nothing to split.
    if order.is_some() || texts().all(|text| split::camel_case_breaks(&text).next().is_none()) {
        return order;
    }
    order_in(texts().map(|text| split::spaced_camel_case(&text)))
}

/// The faces that the `parts` name at all, each with the index of its part.
pub fn mentions(parts: &[&[u8]]) -> Vec<(Face, usize)> {
    let texts = || parts.iter().map(|part| String::from_utf8_lossy(part));
    let in_camel_case = names_in(texts().map(|text| split::spaced_camel_case(&text)));
    let names = names_in(texts()).into_iter().chain(in_camel_case);
    names.map(|name| (name.face, name.part)).collect()
}

fn order_in(parts: impl Iterator<Item: AsRef<str>>) -> Option<Layout> {
    let names: [Name; 6] = names_in(parts).try_into().ok()?;
    Layout::from_initials(&names.map(|name| name.face.to_string()).concat())
}

fn names_in(parts: impl Iterator<Item: AsRef<str>>) -> Vec<Name> {
    let mut names = Vec::new();
    for (part, text) in parts.enumerate() {
        names.extend(split::letter_runs(text.as_ref()).filter_map(|word| Name::of(word, part)));
    }
    let stands = |face| {
        names
            .iter()
            .any(|name| name.is_compass_point && name.face == face)
    };
    if !COMPASS.iter().all(|&(_, face)| stands(face)) {
        names.retain(|name| !name.is_compass_point);
    }
    names.dedup_by_key(|name| (name.face, name.part));
    names
}

/// Whether `line` has words enough to name the faces, in whatever language.
pub fn has_words_enough(line: &[u8]) -> bool {
    let text = split::spaced_camel_case(&String::from_utf8_lossy(line));
    split::letter_runs(&text)
        .filter(|word| !word.is_empty())
        .count()
        >= 6
}

impl Name {
    fn of(word: &str, part: usize) -> Option<Self> {
        let face_in = |names: &[(&str, Face)]| {
            let found = names
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(word));
            found.map(|&(_, face)| face)
        };
        let compass_point = face_in(&COMPASS);
        Some(Self {
            face: compass_point
                .or(face_in(&OTHER_NAMES))
                .or(word.parse().ok())?,
            is_compass_point: compass_point.is_some(),
            part,
        })
    }
}
