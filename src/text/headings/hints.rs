//! What the first record's line says about the headings above it, and about an error.

use super::first_cubes::COLUMN_NUMBERS;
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
    syntax: Syntax,
}

impl FirstRecord {
    pub fn new(line: &Line, syntax: Syntax) -> Self {
        Self {
            line: line.position().line,
            text: line.text.to_vec(),
            syntax,
        }
    }

    /// Whether it is six values with only spaces between.
    pub fn is_spaced(&self) -> bool {
        self.syntax.count_values(&self.text) == 6
            && !Labels::of(&self.text).is_some_and(|labels| labels.has_fields())
    }

    /// Whether reading will fail at its row number. For a solver, seven values may also be whole
    /// records, or a count and a die. If that count is 1, no order can change the answer.
    pub fn fails_at_row_number(&self) -> bool {
        let digits = split::values(&self.text).concat();
        let is_first_row_of_dice = digits.len() == 7 && digits.starts_with(['0', '1']);
        self.is_numbered_row() && (self.syntax.has_labels() || is_first_row_of_dice)
    }

    fn has_seven_values(&self) -> bool {
        self.syntax.count_values(&self.text) == 7 && self.text.len() <= MAX_HEADING_BYTES
    }

    fn is_numbered_row(&self) -> bool {
        self.has_seven_values()
            && matches!(self.text[..], [b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..])
    }

    /// Adds to `error` the causes that this line suggests.
    pub fn add_hints(&self, error: &mut InputError, above: &[Heading], is_below_header: bool) {
        if error.cause() == Cause::Encoding {
            return;
        }
        let line = self.line;
        if self.has_seven_values() {
            let hint = format!("; line {line} has seven values: is the first a row number?");
            error.add_hint(&hint);
        }
        if error.line() != line || error.column() > MAX_HEADING_BYTES as u64 {
            return;
        }
        if split::values(&self.text) == COLUMN_NUMBERS {
            error.add_hint("; is this line a header that numbers the columns? If so, remove it and any row numbers");
        } else if !is_below_header && !self.is_numbered_row() {
            // Otherwise it is a damaged record, which skipping would lose.
            error.add_hint(&self.advice_on_heading(above));
        }
    }

    fn advice_on_heading(&self, above: &[Heading]) -> String {
        let syntax = self.syntax;
        let text = &self.text[..];
        let texts = Vec::from_iter(above.iter().map(Heading::text).chain([text]));
        // The next line has not been read, and may well be spaced.
        let has_names = unknown_names::suspects(&texts, true).contains(&above.len());
        let is_refused_as_comment = has_names && syntax.header != Header::Absent;
        let has_room = above.len() < MAX_HEADINGS && "# ".len() + text.len() <= MAX_HEADING_BYTES;
        let can_declare = has_room && syntax.has_labels() && syntax.header == Header::Possible;

        let on_title = if split::values(text).iter().all(is_number) {
            // That is no title, and as a comment it would only be lost.
            ""
        } else if is_refused_as_comment && !can_declare {
            "; if this line is a heading, pass --layout with any order that it gives, and remove it"
        } else if is_refused_as_comment || !has_room {
            "; if this line is a title, remove it"
        } else {
            "; if this line is a title, \"# \" before it makes it a comment"
        };
        let on_header = "; if it is a header, pass --header, and --layout with its order or else";
        match can_declare {
            true => format!("{on_title}{on_header} {}", syntax.layout()),
            false => on_title.into(),
        }
    }
}
