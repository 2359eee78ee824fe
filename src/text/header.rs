//! The rule for a header that names the faces. `docs/problems.md` states it.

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

/// `None` unless the `parts` together name each face once. Other words, as in `top face`, do not
/// matter. Within a part, a face may have several names in a row, as in `Top (U)`.
pub fn order(parts: &[&[u8]]) -> Option<Layout> {
    let parts = Vec::from_iter(parts.iter().map(|part| String::from_utf8_lossy(part)));
    let stands = |name: &str| {
        let mut all = parts.iter().flat_map(|part| words(part));
        all.any(|word| word.eq_ignore_ascii_case(name))
    };
    let has_compass = COMPASS.iter().all(|(initial, _)| stands(initial));
    let mut faces = Vec::new();
    for part in &parts {
        let mut named = Vec::from_iter(words(part).filter_map(|word| face(word, has_compass)));
        named.dedup();
        faces.append(&mut named);
    }
    let faces: [Face; 6] = faces.try_into().ok()?;
    Layout::from_initials(&faces.map(|face| face.to_string()).concat())
}

/// Six initials, as in `UDFBLR`, are a word each.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
        let has = |initial: u8| word.bytes().any(|b| b.eq_ignore_ascii_case(&initial));
        let is_initials =
            word.len() == 6 && ("UDFBLR".bytes().all(has) || "UDNSEW".bytes().all(has));
        word.split_inclusive(move |_| is_initials)
    })
}

fn face(word: &str, has_compass: bool) -> Option<Face> {
    let compass = COMPASS.iter().filter(|_| has_compass);
    let mut names = OTHER_NAMES.iter().chain(compass);
    match names.find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        Some(&(_, face)) => Some(face),
        None => word.parse().ok(),
    }
}
