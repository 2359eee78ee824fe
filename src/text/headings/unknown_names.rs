//! Finds a heading that may name the faces in words that we do not know.

use super::split;
use std::iter;

/// Whether `heading` has the shape of a header. Its six names may have only spaces between them if
/// it is `above_spaced_values`.
pub fn fits(heading: &[u8], above_spaced_values: bool) -> bool {
    let mut fields = split::fields(heading);
    fields.retain(|field| !field.is_empty());
    let labels = split::labels(heading).filter(|all| above_spaced_values || all.has_fields());
    are_six_names(fields.iter().map(Vec::as_slice))
        || labels.is_some_and(|labels| are_six_names(labels.texts()))
        || above_spaced_values && are_six_names(split::bare_words(heading))
}

fn are_six_names<'a>(names: impl Iterator<Item = &'a [u8]>) -> bool {
    let names = Vec::from_iter(names);
    names.len() == 6 && names.iter().all(|name| has_letter(name)) && !are_numbered(&names)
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
    names.iter().all(is_like_first) || iter::zip(names, b'a'..).all(is_lettered)
}

fn without_digits(name: &[u8]) -> Vec<u8> {
    let mut rest = Vec::new();
    for chunk in name.utf8_chunks() {
        rest.extend(chunk.valid().replace(char::is_numeric, "").bytes());
        rest.extend(chunk.invalid());
    }
    rest
}
