//! The ways in which the rules take a line apart. Each says what it is for.
//!
//! Parts stay bytes where they are compared, since in a legacy encoding different ones would decode alike.

use crate::text::label::Labels;
use crate::text::reader::starts_character;
use crate::text::separator::{SEPARATORS, leading_separator};
use std::iter;

/// What stands between separators, as it is. Its `#` and quotes tell a comment from a cube.
pub fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    between(line, &SEPARATORS).filter(|word| !word.is_empty())
}

/// The words without a comment's `#` and without quotes, so the same however a table was saved.
pub fn bare_words(heading: &[u8]) -> impl Iterator<Item = &[u8]> {
    let unquoted = words(without_hashes(heading)).map(without_quotes);
    unquoted.filter(|word| !word.is_empty())
}

/// The bare words of each column, whose name may have several. Quotes hold nothing together, as they
/// do not for a solver.
pub fn fields(heading: &[u8]) -> Vec<Vec<u8>> {
    between(heading, b",;\t")
        .map(|field| Vec::from_iter(bare_words(field)).join(&b' '))
        .collect()
}

/// As `canon` splits a cube, where quotes do hold a name together. `None` if it cannot.
pub fn labels(heading: &[u8]) -> Option<Labels> {
    Labels::of(without_hashes(heading))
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

/// What a solver would take for values, with one ASCII character for each of the line's: `x` for a
/// letter of another script, and `~` for the rest, such as full-width digits.
pub fn values(line: &[u8]) -> Vec<String> {
    let character = |i: usize| match line[i] {
        byte if byte == b'"' || leading_separator(&line[i..]).is_some() => ' ',
        ascii @ ..0x80 => ascii.into(),
        // Judged by the first byte, which also finds most letters in legacy encodings: Latin to
        // Arabic, Indic to Georgian, and kana to Hangul.
        0xC3..=0xD8 | 0xE0 | 0xE1 | 0xE3..=0xED => 'x',
        _ => '~',
    };
    let starts = (0..line.len()).filter(|&i| starts_character(line[i]));
    let text = String::from_iter(starts.map(character));
    let values = text.split(' ').filter(|value| !value.is_empty());
    values.map(String::from).collect()
}

/// What stands between the `separators`, and between those that stand for them.
fn between<'a>(mut text: &'a [u8], separators: &[u8]) -> impl Iterator<Item = &'a [u8]> {
    iter::from_fn(move || {
        let whole = text;
        while !text.is_empty() {
            if let Some(found) = leading_separator(text)
                && separators.contains(&found.ascii)
            {
                let part = &whole[..whole.len() - text.len()];
                text = &text[found.bytes.into()..];
                return Some(part);
            }
            text = &text[1..];
        }
        Some(whole).filter(|rest| !rest.is_empty())
    })
}

fn without_hashes(heading: &[u8]) -> &[u8] {
    let hashes = heading.iter().take_while(|&&byte| byte == b'#').count();
    &heading[hashes..]
}

fn without_quotes(mut word: &[u8]) -> &[u8] {
    while let [b'"', rest @ ..] | [rest @ .., b'"'] = word {
        word = rest;
    }
    word
}
