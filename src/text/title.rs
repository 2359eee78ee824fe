//! The rule that tells a title or comment from a damaged record. `docs/problems.md` states it.

use super::heading::Line;
use super::reader::{SEPARATORS, WIDE_SEPARATORS, starts_character};
use super::run::Values;

pub fn classify(line: &[u8], values: Values) -> Line {
    let outline = outline(line);
    let words = Vec::from_iter(outline.split(' ').filter(|word| !word.is_empty()));
    let is_value = |word: &str| count(values, word) > 0;
    let found: usize = words.iter().map(|word| count(values, word)).sum();
    // A value after another word may be part of a name, as in `Face 1`.
    let in_names = words
        .windows(2)
        .filter(|pair| !is_value(pair[0]) && is_value(pair[1]))
        .count();
    let enough = if values == Values::Words { 3 } else { 4 };
    // Cells that lost their values are equal, as `NaN` is. Outlines of other scripts are by chance.
    let is_repeated =
        |word| line.is_ascii() && words.iter().filter(|&other| other == word).count() >= 3;
    let is_close = found - in_names >= enough
        || words.len() == 6 && (found >= 3 || words.iter().any(is_repeated));

    let starts_with_error = words.first().is_some_and(|word| is_spreadsheet_error(word));
    if starts_with_error
        && (is_close || words.iter().all(|w| is_spreadsheet_error(w) || is_value(w)))
    {
        Line::Data
    } else if line.starts_with(b"#") {
        // `###,2,6,4,5,3` has lost a value, while `#1,2,6,4,5,3` has been commented out.
        let has_lost_value =
            is_close && words.len() == 6 && !line.starts_with(b"# ") && !is_value(&words[0][1..]);
        if has_lost_value {
            Line::Data
        } else {
            Line::Comment
        }
    } else if is_close
        || !outline.contains(char::is_alphabetic)
        || outline.contains(char::is_control)
    {
        Line::Data
    } else {
        Line::Title
    }
}

/// How many of a record's values `word` stands for.
fn count(values: Values, word: &str) -> usize {
    let all = |is: fn(&u8) -> bool| word.as_bytes().iter().all(is);
    let digits = word
        .bytes()
        .filter(|byte| (b'1'..=b'6').contains(byte))
        .count();
    match values {
        // Allows for a typo, but not for a date or a name such as `V1`.
        Values::Digits if all(u8::is_ascii_alphanumeric) && 2 * digits > word.len() => digits,
        Values::Words if all(u8::is_ascii_alphabetic) && matches!(word.len(), 5 | 30) => {
            word.len() / 5
        }
        _ => 0,
    }
}

/// Whether `word` is written like `#N/A`, `#REF!` or `#NAME?`.
fn is_spreadsheet_error(word: &str) -> bool {
    word.starts_with('#')
        && word.contains(['/', '!', '?'])
        && word.contains(|c: char| c.is_ascii_uppercase())
        && !word.contains(|c: char| c.is_ascii_lowercase())
}

/// One ASCII character for each of the line's: a space for a separator or quote, `x` for a letter
/// of another script, and `~` for the rest, such as full-width digits.
fn outline(line: &[u8]) -> String {
    let is_wide_separator = |i: usize| {
        WIDE_SEPARATORS
            .iter()
            .any(|s| line[i..].starts_with(s.as_bytes()))
    };
    let character = |i: usize| match line[i] {
        byte if byte == b'"' || SEPARATORS.contains(&byte) || is_wide_separator(i) => ' ',
        ascii @ ..0x80 => ascii.into(),
        // Judged by the first byte, which the C checker can do too, and which also finds most
        // letters in legacy encodings: Latin to Arabic, Indic to Georgian, and kana to Hangul.
        0xC3..=0xD8 | 0xE0 | 0xE1 | 0xE3..=0xED => 'x',
        _ => '~',
    };
    (0..line.len())
        .filter(|&i| starts_character(line[i]))
        .map(character)
        .collect()
}
