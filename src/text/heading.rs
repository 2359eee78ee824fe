//! Tells the titles above an input from its records.

use super::error::{Cause, Excerpt, Result};
use super::reader::{Reader, WIDE_SPACES, is_continuation};
use super::tidy::is_separator;
use std::fmt;

const MAX_HEADINGS: usize = 8;
const MAX_HEADING_BYTES: usize = 1024;

/// Whether a line with these words could be a record, however damaged. Such a line is never
/// skipped. The words are ASCII: see [`outline`].
pub type HeadingRule = fn(&[&str]) -> bool;

/// A line before the first record that was skipped as a title or comment.
///
/// It displays as a note of one ASCII line: `LINE: skipped the heading "text"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    line: u64,
    text: Vec<u8>,
}

impl Heading {
    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its text, unescaped.
    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: skipped the heading {}",
            self.line,
            Excerpt(&self.text)
        )
    }
}

impl Reader<'_> {
    /// Skips blank lines and headings, and returns how many headings there were.
    pub fn skip_headings(
        &mut self,
        could_be_record: HeadingRule,
        on_heading: &mut dyn FnMut(&Heading),
    ) -> Result<usize> {
        let mut skipped = 0;
        while self.skip_blank_lines()? {
            let (position, text) = (self.position(), self.peek_line()?);
            let is_heading = match text.strip_prefix(b"#") {
                Some(comment) => !is_spreadsheet_error(comment),
                None => is_prose(&text, could_be_record),
            };
            if !is_heading || text.contains(&0) {
                break;
            }
            if skipped == MAX_HEADINGS || text.len() > MAX_HEADING_BYTES {
                let expected = format_args!(
                    "a record after at most {MAX_HEADINGS} headings \
                     of up to {MAX_HEADING_BYTES} bytes each"
                );
                return Err(position.mismatch(Cause::Limit, Excerpt(&text), expected));
            }
            text.iter().for_each(|&byte| self.pass_text(byte));
            let line = position.line;
            on_heading(&Heading { line, text });
            skipped += 1;
        }
        Ok(skipped)
    }

    /// The rest of the line, up to one byte more than a heading may have.
    fn peek_line(&mut self) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        while text.len() <= MAX_HEADING_BYTES
            && let Some(byte) = self.window.peek(text.len())?
            && !matches!(byte, b'\n' | b'\r')
        {
            text.push(byte);
        }
        Ok(text)
    }
}

/// Whether a `#` before `text` makes a cell such as `#N/A`, where a value was lost.
fn is_spreadsheet_error(text: &[u8]) -> bool {
    let names = [
        "N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!",
    ];
    names.iter().any(|name| text.starts_with(name.as_bytes()))
}

fn is_prose(line: &[u8], could_be_record: HeadingRule) -> bool {
    let outline = outline(line);
    let words = Vec::from_iter(outline.split(' ').filter(|word| !word.is_empty()));
    let has_three_letters = |word: &&str| word.bytes().filter(u8::is_ascii_alphabetic).count() >= 3;
    // As a row of `NaN` or `NULL` does, and no row of column names. Outlines of other scripts
    // repeat by chance.
    let repeats_a_field =
        line.is_ascii() && words.len() == 6 && (1..6).any(|i| words[..i].contains(&words[i]));
    words.iter().any(has_three_letters)
        && !repeats_a_field
        && !outline.contains(|c: char| c.is_ascii_control())
        && !could_be_record(&words)
}

/// One ASCII character for each of the line's: a space for a separator or quote, `x` for a letter
/// of another script (`X` if it is first), and `?` for the rest, such as full-width digits.
fn outline(line: &[u8]) -> String {
    let is_wide_space = |i: usize| {
        WIDE_SPACES
            .iter()
            .any(|s| line[i..].starts_with(s.as_bytes()))
    };
    let starts = (0..line.len()).filter(|&i| !is_continuation(line[i]));
    let character = |i: usize| match line[i] {
        byte if byte == b'"' || is_separator(byte) => ' ',
        ascii @ ..0x80 => ascii.into(),
        _ if is_wide_space(i) => ' ',
        // The first bytes of Latin to Arabic letters, and of kana, Han and Hangul.
        0xC3..=0xD8 | 0xE3..=0xED => {
            if i == 0 {
                'X'
            } else {
                'x'
            }
        }
        _ => '?',
    };
    starts.map(character).collect()
}

/// Whether `word` is written like `Input`.
pub fn is_capitalized(word: &str) -> bool {
    let mut letters = word.bytes();
    letters
        .next()
        .is_some_and(|first| first.is_ascii_uppercase())
        && letters.all(|letter| letter.is_ascii_lowercase() || letter == b':')
}
