//! The ways in which the rules take a line apart. Each says what it is for.
//!
//! Parts stay bytes where they are compared, since in a legacy encoding different ones would decode alike.

use crate::text::label::Labels;
use crate::text::reader::starts_character;
use crate::text::separator::{SEPARATORS, leading_separator, with_ascii_separators};

/// What stands between its separators, spaces too.
pub fn words(heading: &[u8]) -> Vec<Vec<u8>> {
    split(heading, &SEPARATORS)
}

/// What stands between its commas, semicolons and tabs.
pub fn fields(heading: &[u8]) -> Vec<Vec<u8>> {
    split(heading, b",;\t")
}

/// As `canon` would split it, so a name may hold separators. There are none if only spaces split
/// it, unless it `may_be_spaced`.
pub fn labels(heading: &[u8], may_be_spaced: bool) -> Vec<Vec<u8>> {
    match Labels::of(without_hashes(heading)) {
        Some(labels) if may_be_spaced || labels.has_fields() => {
            labels.texts().map(Vec::from).collect()
        }
        _ => Vec::new(),
    }
}

/// Quotes are dropped, as a solver drops them.
fn split(heading: &[u8], separators: &[u8]) -> Vec<Vec<u8>> {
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

/// `topFace` becomes `top Face`.
pub fn spaced_camel_case(text: &str) -> String {
    let mut split = text.to_owned();
    for (spaces, place) in camel_case_breaks(text).enumerate() {
        split.insert(place + spaces, ' ');
    }
    split
}

/// Where a small letter meets a capital. Digits break nothing: `U1` is a label in Rubik's notation.
pub fn camel_case_breaks(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(char::is_uppercase)
        .map(|(place, _)| place)
        .filter(|&place| text[..place].ends_with(char::is_lowercase))
}

/// For the faces' names, which stand beside any punctuation, as in `face_up` or `Top (U)`. Six
/// initials, as in `UDFBLR`, are a run each.
pub fn letter_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).flat_map(|word| {
        let has = |initial: u8| word.bytes().any(|b| b.eq_ignore_ascii_case(&initial));
        let is_initials =
            word.len() == 6 && ("UDFBLR".bytes().all(has) || "UDNSEW".bytes().all(has));
        word.split_inclusive(move |_| is_initials)
    })
}

/// One ASCII character for each of the line's: a space for a separator or quote, `x` for a letter
/// of another script, and `~` for the rest, such as full-width digits.
pub fn skeleton(line: &[u8]) -> String {
    let character = |i: usize| match line[i] {
        byte if byte == b'"' || leading_separator(&line[i..]).is_some() => ' ',
        ascii @ ..0x80 => ascii.into(),
        // Judged by the first byte, which also finds most letters in legacy encodings: Latin to
        // Arabic, Indic to Georgian, and kana to Hangul.
        0xC3..=0xD8 | 0xE0 | 0xE1 | 0xE3..=0xED => 'x',
        _ => '~',
    };
    let starts = (0..line.len()).filter(|&i| starts_character(line[i]));
    starts.map(character).collect()
}
