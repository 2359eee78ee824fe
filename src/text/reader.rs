//! The general reader: values on lines, however a file was saved or pasted.

use super::error::{Cause, Error, Excerpt, Position, Result};
use super::files::{Files, Streams};
use super::separator::{SEPARATORS, leading_separator};
use super::value::Value;
use super::window::Window;
use super::write_behind;
use super::writer::Writer;
use std::io::{Read, Write};

const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Text,
    /// With its length in bytes.
    Separator(u8),
    Quote,
    /// Or the end of the input.
    LineEnd,
}

/// A place in the input, and the reader's state there.
#[derive(Clone, Copy)]
pub struct Mark {
    pub offset: u64,
    pub position: Position,
    pub is_quoted: bool,
}

pub struct Reader<'a> {
    pub(super) window: Window<'a>,
    line: u64,
    /// The column is the offset less this, so only line ends and wide characters update it.
    column_zero: u64,
    /// Consecutive CRs just read, so that CRLF counts as one line end.
    returns: u8,
    open_quote: Option<Position>,
    after_text: bool,
}

impl<'a> Reader<'a> {
    pub fn new(window: Window<'a>) -> Self {
        Self {
            window,
            line: 1,
            column_zero: u64::MAX,
            returns: 0,
            open_quote: None,
            after_text: false,
        }
    }

    /// Runs `work` with a reader that flushes the output whenever it might have to wait.
    pub fn filter(
        streams: Streams,
        work: impl FnOnce(&mut Reader, &Writer) -> Result<()>,
    ) -> Result<()> {
        let filter = |input: &mut dyn Read, output: &mut dyn Write, files| {
            Writer::scope(output, |output| {
                let flush = || output.flush();
                let window = Window::decoded(input).with_files(files);
                work(&mut Reader::new(window.before_waiting(&flush)), output)
            })
        };
        match streams {
            Streams::Any(input, output) => filter(input, output, None),
            Streams::Files(files @ Files { mut input, .. }) => {
                write_behind::scope(files, |output| filter(&mut input, output, Some(files)))
            }
        }
    }

    #[inline(always)]
    pub fn position(&self) -> Position {
        Position {
            line: self.line,
            column: self.window.offset().wrapping_sub(self.column_zero),
        }
    }

    #[inline(always)]
    pub(super) fn mark(&self) -> Mark {
        Mark {
            offset: self.window.offset(),
            position: self.position(),
            is_quoted: self.open_quote.is_some(),
        }
    }

    /// Moves to the next value on any line; `false` at the end of the input.
    #[inline(always)]
    pub fn seek_record(&mut self) -> Result<bool> {
        while !self.seek_value()? {
            if !self.next_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves to the next value on this line; `false` at the line's end.
    #[inline(always)]
    pub fn seek_value(&mut self) -> Result<bool> {
        // The usual cases, which need no more input.
        match *self.window.buffered() {
            [first, ..] if is_plain(first) => Ok(true),
            [b' ' | b',', second, ..] if is_plain(second) => {
                self.pass(1, 1, false);
                Ok(true)
            }
            [b'\n', ..] if self.open_quote.is_none() => Ok(false),
            _ => self.seek_value_past_anything(),
        }
    }

    fn seek_value_past_anything(&mut self) -> Result<bool> {
        loop {
            match self.symbol(0)? {
                Symbol::Text => return Ok(true),
                Symbol::Separator(bytes) => self.pass(bytes.into(), 1, false),
                Symbol::Quote => self.pass_quote()?,
                Symbol::LineEnd => {
                    return self.open_quote.map_or(Ok(false), |at| Err(unclosed(at)));
                }
            }
        }
    }

    /// Moves to the next value of a record that has `found` of its six `nouns` so far.
    #[inline(always)]
    pub fn expect_value(&mut self, found: usize, nouns: &str) -> Result<()> {
        match self.seek_value()? {
            true => Ok(()),
            false => Err(self.incomplete(found, nouns)),
        }
    }

    /// The error for a line that ends here, after `found` of a record's six `nouns`.
    #[cold]
    pub fn incomplete(&self, found: usize, nouns: &str) -> Error {
        let found = format_args!("the end of the line after {found} of 6 {nouns}");
        let expected = "a whole record on one line";
        self.position().mismatch(Cause::Incomplete, found, expected)
    }

    /// Consumes the value that starts here. Values are ASCII, so a caller must stop at any other.
    #[inline(always)]
    pub fn value(&mut self) -> Result<Value<'_>> {
        let position = self.position();
        let len = self.text_len(Excerpt::MAX_BYTES)?;
        self.after_text = true;
        let text = self.window.take(len);
        Ok(Value { position, text })
    }

    /// The value that starts here, which is left to be read.
    #[cfg(feature = "inspect")]
    pub fn peek_value(&mut self) -> Result<Value<'_>> {
        let position = self.position();
        let len = self.text_len(Excerpt::MAX_BYTES)?;
        let text = &self.window.buffered()[..len];
        Ok(Value { position, text })
    }

    /// Consumes the first character of the value that starts here, if it is a digit.
    #[inline(always)]
    pub fn digit(&mut self) -> Option<u8> {
        let digit = char::from(*self.window.buffered().first()?).to_digit(10)? as u8;
        self.pass(1, 1, true);
        Some(digit)
    }

    /// How many bytes of text come next, up to one more than `most`.
    #[inline(always)]
    pub(super) fn text_len(&mut self, most: usize) -> Result<usize> {
        let buffered = self.window.buffered().iter().take(most + 1);
        let len = buffered.take_while(|&&byte| is_plain(byte)).count();
        match self.window.buffered().get(len) {
            Some(b' ' | b',' | b'\n') => Ok(len),
            _ => self.text_len_from(len, most),
        }
    }

    fn text_len_from(&mut self, mut len: usize, most: usize) -> Result<usize> {
        while len <= most && self.symbol(len)? == Symbol::Text {
            len += 1;
        }
        Ok(len)
    }

    /// Consumes a line end; `false` at the end of the input.
    ///
    /// A carriage return ends its line at once, since waiting for a line feed could block.
    #[inline(always)]
    fn next_line(&mut self) -> Result<bool> {
        let Position { line, column } = self.position();
        let returns = if column == 1 { self.returns } else { 0 };
        let (line, returns) = match (self.window.peek(0)?, returns) {
            (Some(b'\r'), _) => (line + 1, returns.saturating_add(1)),
            (Some(b'\n'), 0) => (line + 1, 0),
            (Some(b'\n'), 1) => (line, 0),
            // CR CR LF is one line end, and has been counted as two.
            (Some(b'\n'), _) => (line - 1, 0),
            _ => return Ok(false),
        };
        self.jump(1, Position { line, column: 1 });
        self.returns = returns;
        Ok(true)
    }

    /// Moves to the start of the next line that is not empty; `false` at the end of the input.
    #[inline(always)]
    pub fn seek_line(&mut self) -> Result<bool> {
        while self.symbol(0)? == Symbol::LineEnd {
            if !self.next_line()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What comes `ahead` bytes on.
    #[inline(always)]
    pub(super) fn symbol(&mut self, ahead: usize) -> Result<Symbol> {
        // The most common come first, which is faster than a jump table.
        Ok(match self.window.peek(ahead)? {
            Some(byte) if is_plain(byte) => Symbol::Text,
            Some(byte) if SEPARATORS.contains(&byte) => Symbol::Separator(1),
            Some(b'\n' | b'\r') | None => Symbol::LineEnd,
            Some(b'"') => Symbol::Quote,
            Some(byte) => self.rare_symbol(ahead, byte)?,
        })
    }

    #[cold]
    fn rare_symbol(&mut self, ahead: usize, first: u8) -> Result<Symbol> {
        if let Some(separator) = leading_separator(&self.window.buffered()[ahead..]) {
            return Ok(Symbol::Separator(separator.bytes));
        }
        self.uncertain_symbol(ahead, first)
    }

    /// It is text, unless input that is not yet buffered makes it something else.
    // Inlined, this would slow down the reading of wide separators.
    #[inline(never)]
    fn uncertain_symbol(&mut self, ahead: usize, first: u8) -> Result<Symbol> {
        if first == CTRL_Z && self.window.peek(ahead + 1)?.is_none() {
            return Ok(Symbol::LineEnd);
        }
        // Wait for more only if the buffer ends inside this character.
        let text = &self.window.buffered()[ahead..];
        let len = text.len();
        let is_cut =
            len < first.leading_ones() as usize && !text[1..].iter().copied().any(starts_character);
        match is_cut && self.window.peek(ahead + len)?.is_some() {
            true => self.rare_symbol(ahead, first),
            false => Ok(Symbol::Text),
        }
    }

    /// Consumes part of a line.
    #[inline(always)]
    pub(super) fn pass(&mut self, bytes: usize, characters: usize, is_text: bool) {
        self.window.consume(bytes);
        self.column_zero = self.column_zero.wrapping_add((bytes - characters) as u64);
        self.after_text = is_text;
    }

    /// Quotes come in pairs, and never in the middle of a value.
    pub(super) fn pass_quote(&mut self) -> Result<()> {
        let position = self.position();
        let after_text = self.after_text;
        self.pass(1, 1, false);
        let is_stray = if self.open_quote.take().is_some() {
            matches!(self.symbol(0)?, Symbol::Text | Symbol::Quote)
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

    /// Consumes `bytes` that lead to `position`, which follows a separator or a line end.
    #[inline(always)]
    pub(super) fn jump(&mut self, bytes: usize, position: Position) {
        self.window.consume(bytes);
        self.set_position(position);
        self.returns = 0;
        self.after_text = false;
    }

    #[inline(always)]
    fn set_position(&mut self, Position { line, column }: Position) {
        self.line = line;
        self.column_zero = self.window.offset().wrapping_sub(column);
    }

    /// Consumes `count` more copies of the text that was read since `mark`. Each moves the position
    /// by as much as the first did, and leaves the rest of the state as it is.
    pub(super) fn repeat(&mut self, mark: Mark, count: usize) -> Result<()> {
        let from = mark.position;
        let to = self.position();
        let lines = to.line - from.line;
        let count = count as u64;
        let columns = u64::from(lines == 0) * to.column.saturating_sub(from.column);
        let moved = |Position { line, column }| Position {
            line: line + count * lines,
            column: column + count * columns,
        };
        let bytes = count * (self.window.offset() - mark.offset);
        self.window.skip(bytes)?;
        self.set_position(moved(to));
        // A quote that opened before the mark is not part of the copies.
        if let Some(quote) = self.open_quote.filter(|&quote| quote > from) {
            self.open_quote = Some(moved(quote));
        }
        Ok(())
    }
}

/// Whether `byte` is certainly a whole character of text, as letters and digits are.
#[inline(always)]
fn is_plain(byte: u8) -> bool {
    matches!(byte, b'0'..=b'z') && byte != b';'
}

/// Whether `byte` starts a character of UTF-8.
#[inline]
pub fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

#[inline]
pub fn characters(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| starts_character(byte)).count()
}

pub fn unclosed(quote: Position) -> Error {
    let found = "a double quote that stays open";
    quote.mismatch(Cause::Unexpected, found, "a second one on the same line")
}
