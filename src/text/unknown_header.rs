//! The rule for a heading that may name the faces in words that we do not know.
//! `docs/problems.md` states it.

use super::names::{self, Name};
use std::iter;

/// Whether `heading` has the shape of a header. Its six names may have only spaces between them if
/// it is `above_spaced_values`.
pub fn fits(heading: &[u8], above_spaced_values: bool) -> bool {
    are_six_names(&names::fields(heading))
        || are_six_names(&names::labels(heading, above_spaced_values))
        || above_spaced_values && are_six_names(&names::words(heading))
}

fn are_six_names(names: &[Name]) -> bool {
    names.len() == 6 && names.iter().all(|name| has_letter(name)) && !are_numbered(names)
}

/// What is not UTF-8 is most likely a letter in a legacy encoding.
fn has_letter(name: &[u8]) -> bool {
    str::from_utf8(name).map_or(true, |name| name.contains(char::is_alphabetic))
}

/// Such as `V1` to `V6`, or `side_a` to `side_f`.
fn are_numbered(names: &[Name]) -> bool {
    let without_digits = |name: &Name| {
        let others = name.iter().copied().filter(|byte| !byte.is_ascii_digit());
        Vec::from_iter(others)
    };
    let first = &names[0];
    let stem = &first[..first.len() - 1];
    let is_lettered = |(name, letter): (&Name, u8)| {
        name.strip_prefix(stem)
            .is_some_and(|end| end.eq_ignore_ascii_case(&[letter]))
    };
    let is_like_first = |name| without_digits(name) == without_digits(first);
    names.iter().all(is_like_first) || iter::zip(names, b'a'..).all(is_lettered)
}
