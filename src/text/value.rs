//! A value of a record, with its place.

use super::error::{Cause, Error, Excerpt, Position};
use super::window::Snippet;
use std::fmt::Display;

#[derive(Clone, Copy)]
pub struct Value {
    pub position: Position,
    pub text: Snippet,
}

impl Value {
    /// `None` unless it is all digits, and fits.
    #[inline]
    pub fn number(&self) -> Option<u64> {
        let append = |number: u64, &byte: &u8| {
            let digit = char::from(byte).to_digit(10)?;
            number.checked_mul(10)?.checked_add(digit.into())
        };
        self.text
            .iter()
            .try_fold(0, append)
            .filter(|_| !self.text.is_full())
    }

    pub fn mismatch(&self, cause: Cause, expected: impl Display) -> Error {
        if self.text.contains(&0) {
            return undecodable(self.position);
        }
        self.position.mismatch(cause, Excerpt(&self.text), expected)
    }
}

/// The error for a value with a zero byte, which no text has.
pub fn undecodable(position: Position) -> Error {
    let expected = "UTF-8, or UTF-16 with a byte-order mark";
    position.mismatch(Cause::Encoding, "a zero byte or broken UTF-16", expected)
}
