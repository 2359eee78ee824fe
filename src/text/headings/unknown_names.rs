//! Finds the headings that may give an order which we cannot read.

use super::{face_names, split};
use std::collections::{BTreeSet, HashSet};
use std::iter;

/// Fewer are usual in a title, as in `left-handed and right-handed dice`.
const MANY_FACES: usize = 4;

/// The indexes of the `headings` that have the shape of a header. If none has, those that mention a
/// face, if together they mention many.
pub fn suspects(headings: &[&[u8]], above_spaced_values: bool) -> BTreeSet<usize> {
    let has_names = |&index: &usize| has_column_names(headings[index], above_spaced_values);
    let with_names = BTreeSet::from_iter((0..headings.len()).filter(has_names));
    let (faces, with_faces): (HashSet<_>, _) = face_names::mentions(headings).into_iter().unzip();
    match with_names.is_empty() && faces.len() >= MANY_FACES {
        true => with_faces,
        false => with_names,
    }
}

/// Whether `heading` has the shape of a header: six fields or more. It may also be just six words if
/// it is `above_spaced_values`.
pub fn has_column_names(heading: &[u8], above_spaced_values: bool) -> bool {
    let is_spaced_header = |count| above_spaced_values && count == 6;
    let labels = split::labels(heading);
    let labels = labels.filter(|labels| labels.has_fields() || is_spaced_header(labels.len()));
    are_names(split::fields(heading).iter().map(Vec::as_slice))
        || labels.is_some_and(|labels| are_names(labels.texts()))
        || is_spaced_header(split::bare_words(heading).count())
            && are_names(split::bare_words(heading))
}

fn are_names<'a>(parts: impl Iterator<Item = &'a [u8]>) -> bool {
    let names = Vec::from_iter(parts.filter(|part| has_letter(part)));
    names.len() >= 6 && !are_numbered(&names)
}

/// What is not UTF-8 is most likely a letter in a legacy encoding.
fn has_letter(name: &[u8]) -> bool {
    str::from_utf8(name).map_or(true, |name| name.contains(char::is_alphabetic))
}

/// Such as `V1` to `V6`, or `side_a` to `side_f`.
fn are_numbered(names: &[&[u8]]) -> bool {
    let first = names[0];
    let stem = &first[..first.len() - 1];
    let is_lettered = |(name, letter): (&&[u8], u8)| {
        name.strip_prefix(stem)
            .is_some_and(|end| end.eq_ignore_ascii_case(&[letter]))
    };
    let is_like_first = |name: &&[u8]| without_digits(name) == without_digits(first);
    names.iter().all(is_like_first) || iter::zip(names, b'a'..=b'z').all(is_lettered)
}

fn without_digits(name: &[u8]) -> Vec<u8> {
    let mut rest = Vec::new();
    for chunk in name.utf8_chunks() {
        rest.extend(chunk.valid().replace(char::is_numeric, "").bytes());
        rest.extend(chunk.invalid());
    }
    rest
}
