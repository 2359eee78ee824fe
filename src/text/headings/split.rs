//! Splits a heading into what may be the names of columns, without the `#` of a comment.
//!
//! The names stay bytes, since in a legacy encoding different ones would decode alike.

use crate::text::label::Labels;
use crate::text::separator::{SEPARATORS, with_ascii_separators};

pub type Name = Vec<u8>;

/// What stands between its separators, spaces too.
pub fn words(heading: &[u8]) -> Vec<Name> {
    split(heading, &SEPARATORS)
}

/// What stands between its commas, semicolons and tabs.
pub fn fields(heading: &[u8]) -> Vec<Name> {
    split(heading, b",;\t")
}

/// As `canon` would split it, so a name may hold separators. There are none if only spaces split
/// it, unless it `may_be_spaced`.
pub fn labels(heading: &[u8], may_be_spaced: bool) -> Vec<Name> {
    match Labels::of(without_hashes(heading)) {
        Some(labels) if may_be_spaced || labels.has_fields() => {
            labels.texts().map(Name::from).collect()
        }
        _ => Vec::new(),
    }
}

/// Quotes are dropped, as a solver drops them.
fn split(heading: &[u8], separators: &[u8]) -> Vec<Name> {
    let mut text = with_ascii_separators(without_hashes(heading));
    text.retain(|&byte| byte != b'"');
    text.split(|byte| separators.contains(byte))
        .map(|part| part.trim_ascii().to_vec())
        .filter(|part| !part.is_empty())
        .collect()
}

fn without_hashes(heading: &[u8]) -> &[u8] {
    let hashes = heading.iter().take_while(|&&byte| byte == b'#').count();
    &heading[hashes..]
}
