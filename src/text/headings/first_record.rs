//! What the first record's line says about the headings above it, and about an error.

use super::syntax::{MAX_HEADING_BYTES, MAX_HEADINGS, Syntax};
use super::{advice, face_names, kind_in_solver, unknown_names};
use crate::text::error::{Cause, InputError};
use crate::text::label::Labels;

pub struct FirstRecord {
    pub line: u64,
    /// The line without its indent, up to just past what a heading may have.
    pub text: Vec<u8>,
    pub headings_above: usize,
}

impl FirstRecord {
    /// Whether it is six values with only spaces between.
    pub fn is_spaced(&self, syntax: &Syntax) -> bool {
        let has_fields = Labels::of(&self.text).is_some_and(|labels| labels.has_fields());
        (syntax.count_values)(&self.text) == 6 && !has_fields
    }

    /// Adds to `error` the causes that this line suggests.
    pub fn add_hints(&self, error: &mut InputError, syntax: &Syntax) {
        if error.cause() == Cause::Encoding {
            return;
        }
        let Self { line, text, .. } = self;
        let is_whole = text.len() <= MAX_HEADING_BYTES;
        let has_seven_values = is_whole && (syntax.count_values)(text) == 7;
        if has_seven_values {
            let hint = format!("; line {line} has seven values: is the first a row number?");
            error.add_hint(&hint);
        }
        // As a comment, a row of numbers or a numbered row would only be lost.
        let starts_with_digit = matches!(text[..], [b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..]);
        let may_be_title =
            !(kind_in_solver::has_only_numbers(text) || has_seven_values && starts_with_digit);
        if may_be_title && error.line() == *line && error.column() <= MAX_HEADING_BYTES as u64 {
            error.add_hint(self.advice_on_heading(syntax));
        }
    }

    /// It may become a comment only if that comment would be skipped.
    fn advice_on_heading(&self, syntax: &Syntax) -> &'static str {
        let text = &self.text[..];
        // The next line has not been read, and may well be spaced.
        let has_names = face_names::order(&[text]).is_some() || unknown_names::fits(text, true);
        let has_room =
            self.headings_above < MAX_HEADINGS && "# ".len() + text.len() <= MAX_HEADING_BYTES;
        if syntax.layout.is_some() && has_names {
            advice::REMOVE_HEADER
        } else if has_room {
            advice::COMMENT_TITLE
        } else {
            advice::REMOVE_TITLE
        }
    }
}
