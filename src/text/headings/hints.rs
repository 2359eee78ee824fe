//! What the first record's line says about the headings above it, and about an error.

use super::heading::Heading;
use super::line::{Line, MAX_HEADING_BYTES, MAX_HEADINGS};
use super::syntax::{Header, Syntax};
use super::{split, unknown_names};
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

    /// Whether it has a row number, at which reading will fail. Seven other values may be whole
    /// records, or a count and a die. If that count is 1, no order can change the answer.
    pub fn is_numbered_row(&self, syntax: &Syntax) -> bool {
        let digits = split::values(&self.text).concat();
        let is_first_row_of_dice = digits.len() == 7 && digits.starts_with(['0', '1']);
        self.has_seven_values() && (syntax.has_labels() || is_first_row_of_dice)
    }

    fn has_seven_values(&self) -> bool {
        self.value_count == 7 && self.text.len() <= MAX_HEADING_BYTES
    }

    /// Adds to `error` the causes that this line suggests.
    pub fn add_hints(&self, error: &mut InputError, above: &[Heading], syntax: &Syntax) {
        if error.cause() == Cause::Encoding {
            return;
        }
        let Self { line, text, .. } = self;
        if self.has_seven_values() {
            let hint = format!("; line {line} has seven values: is the first a row number?");
            error.add_hint(&hint);
        }
        // As a comment, a row of numbers or a numbered row would only be lost.
        let starts_with_digit = matches!(text[..], [b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..]);
        let has_only_numbers = split::values(text).iter().all(is_number);
        let may_be_title = !(has_only_numbers || self.has_seven_values() && starts_with_digit);
        if may_be_title && error.line() == *line && error.column() <= MAX_HEADING_BYTES as u64 {
            error.add_hint(self.advice_on_heading(above, syntax));
        }
    }

    /// It may become a comment only if that comment would be skipped.
    fn advice_on_heading(&self, above: &[Heading], syntax: &Syntax) -> &'static str {
        let text = &self.text[..];
        let texts = Vec::from_iter(above.iter().map(Heading::text).chain([text]));
        // The next line has not been read, and may well be spaced.
        let has_names = unknown_names::has_column_names(text, true)
            || unknown_names::mentioning_faces(&texts).contains(&above.len());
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
