//! A value as the reader found it.

use super::error::{Cause, Error, Excerpt, Position};
use std::fmt::Display;

/// A value of a record, and its place. A long one is cut short, just past what an error quotes.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub position: Position,
    pub text: &'a [u8],
}

impl Value<'_> {
    /// `None` unless it is all digits, and fits.
    #[inline]
    pub fn number(self) -> Option<u64> {
        let append = |number: u64, &byte: &u8| {
            let digit = char::from(byte).to_digit(10)?;
            number.checked_mul(10)?.checked_add(digit.into())
        };
        let is_whole = self.text.len() <= Excerpt::MAX_BYTES;
        self.text.iter().try_fold(0, append).filter(|_| is_whole)
    }

    /// [`Value::mismatch`] where a whole number, or the rest of one, was `expected`.
    #[cold]
    pub fn not_whole(self, cause: Cause, expected: impl Display) -> Error {
        // A reader of single digits has taken those before the point.
        let is_decimal = self.text.contains(&b'.') && is_number([b"0", self.text].concat());
        let hint = match is_decimal {
            true => "; write whole numbers, without a decimal point",
            false => "",
        };
        self.mismatch(cause, format_args!("{expected}{hint}"))
    }

    #[cold]
    pub fn mismatch(self, cause: Cause, expected: impl Display) -> Error {
        // The decoder puts U+FFFD in place of broken UTF-16. Zeros are UTF-16 without its mark.
        if self.text.contains(&0) || is_undecodable(self.text) {
            let found = "a zero byte or a broken character";
            let expected = "UTF-8, or UTF-16 with a byte-order mark";
            return self.position.mismatch(Cause::Encoding, found, expected);
        }
        self.position.mismatch(cause, Excerpt(self.text), expected)
    }
}

/// Whether `text` is what a program may write for a number, such as `7`, `1e+00` or `nan`.
pub fn is_number(text: impl AsRef<[u8]>) -> bool {
    String::from_utf8_lossy(text.as_ref())
        .parse::<f64>()
        .is_ok()
}

pub fn is_undecodable(text: &[u8]) -> bool {
    text.windows(3).any(|bytes| bytes == "\u{FFFD}".as_bytes())
}
