//! What the first record's line says about the headings above it, and about an error.

use super::heading::Heading;
use super::line::{Line, MAX_HEADING_BYTES, MAX_HEADINGS};
use super::syntax::{Header, Syntax};
use super::{face_names, split, unknown_names};
use crate::text::error::{Cause, InputError};
use crate::text::label::Labels;
use crate::text::value::is_number;

pub struct FirstRecord {
    line: u64,
    text: Vec<u8>,
    value_count: usize,
}

impl FirstRecord {
    pub fn new(line: &Line, syntax: &Syntax) -> Self {
        Self {
            line: line.position().line,
            text: line.text.to_vec(),
            value_count: syntax.count_values(line.text),
        }
    }

    /// Whether it is six values with only spaces between.
    pub fn is_spaced(&self) -> bool {
        self.value_count == 6 && !Labels::of(&self.text).is_some_and(|labels| labels.has_fields())
    }

    /// Adds to `error` the causes that this line suggests.
    pub fn add_hints(&self, error: &mut InputError, above: &[Heading], syntax: &Syntax) {
        if error.cause() == Cause::Encoding {
            return;
        }
        let Self { line, text, .. } = self;
        let has_seven_values = self.value_count == 7 && text.len() <= MAX_HEADING_BYTES;
        if has_seven_values {
            let hint = format!("; line {line} has seven values: is the first a row number?");
            error.add_hint(&hint);
        }
        // As a comment, a row of numbers or a numbered row would only be lost.
        let starts_with_digit = matches!(text[..], [b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..]);
        let has_only_numbers = split::values(text).iter().all(is_number);
        let may_be_title = !(has_only_numbers || has_seven_values && starts_with_digit);
        if may_be_title && error.line() == *line && error.column() <= MAX_HEADING_BYTES as u64 {
            error.add_hint(self.advice_on_heading(above, syntax));
        }
    }

    /// It may become a comment only if that comment would be skipped.
    fn advice_on_heading(&self, above: &[Heading], syntax: &Syntax) -> &'static str {
        let text = &self.text[..];
        // The next line has not been read, and may well be spaced.
        let has_names = face_names::order(&[text]).is_some() || unknown_names::fits(text, true);
        let has_room = above.len() < MAX_HEADINGS && "# ".len() + text.len() <= MAX_HEADING_BYTES;
        if syntax.header != Header::Absent && has_names {
            "; if this line is a heading, pass --layout with any order that it gives, and remove it"
        } else if has_room {
            "; if this line is a title, \"# \" before it makes it a comment"
        } else {
            "; if this line is a title, remove it"
        }
    }
}
