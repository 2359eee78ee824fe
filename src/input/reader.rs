//! The general reader: values on lines, however a file was saved or pasted.

use super::window::Window;
use crate::error::{Cause, Error, Excerpt, Position, Result};
use crate::output::Output;
use std::fmt::Display;
use std::io::{Read, Write};

pub const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
/// No-break, narrow no-break and ideographic spaces.
pub const WIDE_SPACES: [&str; 3] = ["\u{A0}", "\u{202F}", "\u{3000}"];
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Text(u8),
    Separator {
        bytes: u8,
    },
    Quote,
    /// Or the end of the input.
    LineEnd,
}

/// Whole lines that a fast path has dealt with.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub lines: usize,
    pub line_bytes: usize,
}

/// The start of a value: all of any that a problem accepts, and enough of others to quote.
#[derive(Clone, Copy, Default)]
pub struct Value {
    pub position: Position,
    bytes: [u8; Excerpt::MAX_BYTES + 1],
    len: usize,
}

impl Value {
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// `None` unless it is all digits, and fits.
    #[inline]
    pub fn number(&self) -> Option<u64> {
        let append = |number: u64, &byte: &u8| {
            let digit = char::from(byte).to_digit(10)?;
            number.checked_mul(10)?.checked_add(digit.into())
        };
        let is_whole = self.len < self.bytes.len();
        self.text().iter().try_fold(0, append).filter(|_| is_whole)
    }

    pub fn mismatch(&self, cause: Cause, expected: impl Display) -> Error {
        if self.text().contains(&0) {
            return undecodable(self.position);
        }
        self.position
            .mismatch(cause, Excerpt(self.text()), expected)
    }
}

/// The error for a value with a zero byte, which no text has.
pub fn undecodable(position: Position) -> Error {
    let expected = "UTF-8, or UTF-16 with a byte-order mark";
    position.mismatch(Cause::Encoding, "a zero byte or broken UTF-16", expected)
}

pub struct Reader<'a> {
    pub(super) window: Window<'a>,
    position: Position,
    /// How many carriage returns came last.
    returns: u8,
    open_quote: Option<Position>,
    after_text: bool,
}

impl<'a> Reader<'a> {
    /// Reads the byte-order mark, if there is one.
    pub fn new(mut window: Window<'a>) -> Result<Self> {
        if window.skip(&[0xFF, 0xFE])? {
            window.decode_utf16(u16::from_le_bytes);
        } else if window.skip(&[0xFE, 0xFF])? {
            window.decode_utf16(u16::from_be_bytes);
        } else {
            window.skip(BYTE_ORDER_MARK)?;
        }
        Ok(Self {
            window,
            position: Position::START,
            returns: 0,
            open_quote: None,
            after_text: false,
        })
    }

    /// Runs `work` with a reader that flushes the output whenever it might have to wait.
    pub fn filter(
        input: &mut dyn Read,
        output: &mut dyn Write,
        work: impl FnOnce(&mut Reader, &Output) -> Result<()>,
    ) -> Result<()> {
        Output::scope(output, |output| {
            let flush = || output.flush();
            work(
                &mut Reader::new(Window::new(input).before_waiting(&flush))?,
                output,
            )
        })
    }

    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// Moves to the next value on any line; `false` at the end of the input.
    pub fn seek_record(&mut self) -> Result<bool> {
        self.seek_record_after(|_| Ok(Run::default()))
    }

    /// Like [`Self::seek_record`], but first offers `fast_path` the bytes at each line's start.
    #[inline]
    pub fn seek_record_after(
        &mut self,
        mut fast_path: impl FnMut(&[u8]) -> Result<Run>,
    ) -> Result<bool> {
        loop {
            while self.position.column == 1 && self.window.peek(0)?.is_some() {
                let run = fast_path(self.window.buffered())?;
                if run.lines == 0 {
                    break;
                }
                self.window.consume(run.lines * run.line_bytes);
                self.position.line += run.lines as u64;
                self.returns = 0;
            }
            if self.seek_value()? {
                return Ok(true);
            } else if !self.next_line()? {
                return Ok(false);
            }
        }
    }

    /// Moves to the next value on this line; `false` at the line's end.
    #[inline]
    pub fn seek_value(&mut self) -> Result<bool> {
        loop {
            match (self.skip_separators()?, self.open_quote) {
                (Symbol::Text(_), _) => return Ok(true),
                (Symbol::Quote, _) => self.pass_quote()?,
                (_, Some(quote)) => return Err(unclosed(quote)),
                (_, None) => return Ok(false),
            }
        }
    }

    /// Moves to the value of a record that has `found` of its six `nouns` so far.
    #[inline]
    pub fn expect_value(&mut self, found: usize, nouns: &str) -> Result<()> {
        if self.seek_value()? {
            Ok(())
        } else {
            Err(self.incomplete(found, nouns))
        }
    }

    /// The error for a line that ends here, after `found` of a record's six `nouns`.
    pub fn incomplete(&self, found: usize, nouns: &str) -> Error {
        let found = format_args!("the end of the line after {found} of 6 {nouns}");
        self.position
            .mismatch(Cause::Incomplete, found, "a whole record on one line")
    }

    /// Consumes the value that starts here.
    #[inline]
    pub fn value(&mut self) -> Result<Value> {
        let mut value = Value {
            position: self.position,
            ..Value::default()
        };
        while value.len < value.bytes.len()
            && let Symbol::Text(byte) = self.peek()?
        {
            self.pass_text(byte);
            value.bytes[value.len] = byte;
            value.len += 1;
        }
        Ok(value)
    }

    /// Consumes a digit, if one is next.
    #[inline]
    pub fn digit(&mut self) -> Result<Option<u8>> {
        let Some(byte @ b'0'..=b'9') = self.window.peek(0)? else {
            return Ok(None);
        };
        self.pass_text(byte);
        Ok(Some(byte - b'0'))
    }

    /// Consumes a line end; `false` at the end of the input.
    ///
    /// A carriage return ends its line at once, since waiting for a line feed could block.
    #[inline]
    fn next_line(&mut self) -> Result<bool> {
        let returns = if self.position.column == 1 {
            self.returns
        } else {
            0
        };
        let line = self.position.line;
        let (line, returns) = match (self.window.peek(0)?, returns) {
            (Some(b'\r'), _) => (line + 1, returns.saturating_add(1)),
            (Some(b'\n'), 0) => (line + 1, 0),
            (Some(b'\n'), 1) => (line, 0),
            // CR CR LF is one line end, and has been counted as two.
            (Some(b'\n'), _) => (line - 1, 0),
            _ => return Ok(false),
        };
        self.window.consume(1);
        self.position = Position { line, column: 1 };
        (self.returns, self.after_text) = (returns, false);
        Ok(true)
    }

    /// Moves past separators and line ends, but not quotes; `false` at the end of the input.
    pub fn skip_blank_lines(&mut self) -> Result<bool> {
        while self.skip_separators()? == Symbol::LineEnd {
            if !self.next_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    pub(super) fn skip_separators(&mut self) -> Result<Symbol> {
        loop {
            match self.peek()? {
                Symbol::Separator { bytes } => self.pass_other(bytes.into()),
                symbol => return Ok(symbol),
            }
        }
    }

    #[inline(always)]
    pub(super) fn peek(&mut self) -> Result<Symbol> {
        Ok(match self.window.peek(0)? {
            Some(b' ' | b'\t' | b',' | b';') => Symbol::Separator { bytes: 1 },
            Some(b'\n' | b'\r') | None => Symbol::LineEnd,
            Some(b'"') => Symbol::Quote,
            Some(byte @ (CTRL_Z | 0xC2..)) => self.peek_further(byte)?,
            Some(byte) => Symbol::Text(byte),
        })
    }

    #[cold]
    fn peek_further(&mut self, first: u8) -> Result<Symbol> {
        if first == CTRL_Z && self.window.peek(1)?.is_none() {
            return Ok(Symbol::LineEnd);
        }
        for space in WIDE_SPACES {
            if self.window.starts_with(space.as_bytes())? {
                let bytes = space.len() as u8;
                return Ok(Symbol::Separator { bytes });
            }
        }
        Ok(Symbol::Text(first))
    }

    #[inline]
    pub(super) fn pass_text(&mut self, byte: u8) {
        self.window.consume(1);
        self.position.column += u64::from(!is_continuation(byte));
        self.after_text = true;
    }

    #[inline]
    fn pass_other(&mut self, bytes: usize) {
        self.window.consume(bytes);
        self.position.column += 1;
        self.after_text = false;
    }

    /// Quotes come in pairs, and never in the middle of a value.
    pub(super) fn pass_quote(&mut self) -> Result<()> {
        let (position, after_text) = (self.position, self.after_text);
        self.pass_other(1);
        let is_stray = if self.open_quote.take().is_some() {
            matches!(self.peek()?, Symbol::Text(_) | Symbol::Quote)
        } else {
            self.open_quote = Some(position);
            after_text
        };
        if is_stray {
            let found = "a double quote inside a value";
            return Err(position.mismatch(Cause::Unexpected, found, "quotes around whole values"));
        }
        Ok(())
    }
}

/// Whether `byte` continues a UTF-8 character.
pub fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

pub(super) fn unclosed(quote: Position) -> Error {
    let expected = "a second one on the same line";
    quote.mismatch(
        Cause::Unexpected,
        "a double quote that stays open",
        expected,
    )
}
