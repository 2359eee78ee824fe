//! Reads an input byte by byte against the statement's exact format.

use super::error::{Cause, Error, Excerpt, Position, Result};
use super::window::Window;
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;

pub struct Strict<'a> {
    window: Window<'a>,
    position: Position,
}

impl<'a> Strict<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            window: Window::raw(source),
            position: Position::START,
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_at_end(&mut self) -> Result<bool> {
        Ok(self.window.peek(0)?.is_none())
    }

    /// Reads one or more records with `record`, up to the end of the input.
    pub fn records(&mut self, record: impl Fn(&mut Self) -> Result<()>) -> Result<()> {
        record(self)?;
        while !self.is_at_end()? {
            record(self)?;
        }
        Ok(())
    }

    /// Consumes the next byte if it is `allowed`.
    #[inline]
    pub fn optional(&mut self, allowed: RangeInclusive<u8>) -> Result<Option<u8>> {
        let byte = self.window.peek(0)?.filter(|byte| allowed.contains(byte));
        if byte.is_some() {
            self.window.consume(1);
            self.position.column += 1;
        }
        Ok(byte)
    }

    #[inline]
    pub fn byte(&mut self, allowed: RangeInclusive<u8>, rule: impl Display) -> Result<u8> {
        self.optional(allowed)?.ok_or_else(|| self.broken(rule))
    }

    pub fn space(&mut self) -> Result<()> {
        self.byte(b' '..=b' ', "a single space").map(drop)
    }

    pub fn line_end(&mut self) -> Result<()> {
        self.byte(b'\n'..=b'\n', "a line feed to end the line")?;
        let line = self.position.line + 1;
        self.position = Position { line, column: 1 };
        Ok(())
    }

    /// The error for whatever comes next, which breaks `rule`.
    #[cold]
    pub fn broken(&mut self, rule: impl Display) -> Error {
        match self.describe_next() {
            Ok((cause, found)) => self.position.mismatch(cause, found, rule),
            Err(error) => error,
        }
    }

    fn describe_next(&mut self) -> Result<(Cause, String)> {
        let has_mark = self.window.has(0, "\u{FEFF}")?;
        let (cause, found) = match self.window.peek(0)? {
            _ if has_mark => (Cause::Encoding, "a byte-order mark"),
            None => (Cause::Incomplete, "the end of the input"),
            Some(b'\n') if self.position.column == 1 => (Cause::Unexpected, "a blank line"),
            Some(b'\n') => (Cause::Incomplete, "the end of the line"),
            Some(b'\r') => (Cause::Unexpected, "a carriage return"),
            Some(b' ') => (Cause::Unexpected, "a space"),
            Some(byte) => return Ok((Cause::Unexpected, Excerpt(&[byte]).to_string())),
        };
        Ok((cause, found.into()))
    }
}
