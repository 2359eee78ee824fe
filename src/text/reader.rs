//! The general reader: values on lines, however a file was saved or pasted.

use super::error::{Cause, Error, Position, Result};
use super::tidy::{Spacing, Span, Tidier, is_separator};
use super::value::Value;
use super::window::{Snippet, Window};
use super::writer::Writer;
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

pub struct Reader<'a> {
    pub(super) window: Window<'a>,
    position: Position,
    /// How many carriage returns came last.
    returns: u8,
    open_quote: Option<Position>,
    after_text: bool,
    tidier: Tidier,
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
            tidier: Tidier::default(),
        })
    }

    /// Runs `work` with a reader that flushes the output whenever it might have to wait.
    pub fn filter(
        input: &mut dyn Read,
        output: &mut dyn Write,
        work: impl FnOnce(&mut Reader, &Writer) -> Result<()>,
    ) -> Result<()> {
        Writer::scope(output, |output| {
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
        self.seek_record_after(false, Spacing::Nothing, |_| Ok(Run::default()))
    }

    /// Like [`Self::seek_record`], but first offers `fast_path` the text at each line's start, if
    /// `is_fast`.
    #[inline(always)]
    pub fn seek_record_after(
        &mut self,
        is_fast: bool,
        spacing: Spacing,
        mut fast_path: impl FnMut(&[u8]) -> Result<Run>,
    ) -> Result<bool> {
        loop {
            while is_fast && self.position.column == 1 && self.window.peek(0)?.is_some() {
                let span = self.offer(spacing, &mut fast_path)?;
                if span.lines == 0 {
                    break;
                }
                self.window.consume(span.bytes);
                self.position.line += span.lines as u64;
                self.returns = 0;
            }
            if self.seek_value()? {
                return Ok(true);
            } else if !self.next_line()? {
                return Ok(false);
            }
        }
    }

    fn offer(
        &mut self,
        spacing: Spacing,
        fast_path: &mut impl FnMut(&[u8]) -> Result<Run>,
    ) -> Result<Span> {
        let buffered = self.window.buffered();
        let Run { lines, line_bytes } = fast_path(buffered)?;
        if lines > 0 {
            self.tidier.saw_clean_lines();
            return Ok(Span {
                bytes: lines * line_bytes,
                lines,
            });
        }
        let is_within_line_end = self.returns > 0 && matches!(buffered, [b'\r' | b'\n', ..]);
        if is_within_line_end || !self.tidier.is_due() {
            return Ok(Span::default());
        }
        let run = fast_path(self.tidier.tidy(buffered, spacing))?;
        Ok(self.tidier.taken(run.lines))
    }

    /// Moves to the next value on this line; `false` at the line's end.
    #[inline(always)]
    pub fn seek_value(&mut self) -> Result<bool> {
        match *self.window.buffered() {
            [first, ..] if is_plain(first) => {}
            [b' ', second, ..] if is_plain(second) => self.pass_other(1),
            _ => return self.seek_value_among_others(),
        }
        Ok(true)
    }

    fn seek_value_among_others(&mut self) -> Result<bool> {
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
    #[inline(always)]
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
    #[inline(always)]
    pub fn value(&mut self) -> Result<Value> {
        let (position, mut text) = (self.position, self.window.snippet(is_plain));
        self.position.column += text.len() as u64;
        if !matches!(self.window.buffered(), [b' ' | b'\n', ..]) {
            self.finish_value(&mut text)?;
        }
        self.after_text = true;
        Ok(Value { position, text })
    }

    fn finish_value(&mut self, text: &mut Snippet) -> Result<()> {
        while !text.is_full()
            && let Symbol::Text(byte) = self.peek()?
        {
            self.pass_text(byte);
            text.push(byte);
        }
        Ok(())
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
    #[inline(always)]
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

    #[inline(always)]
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
        // In order of how often they come, which beats a jump table.
        Ok(match self.window.peek(0)? {
            Some(byte) if is_plain(byte) => Symbol::Text(byte),
            Some(byte) if is_separator(byte) => Symbol::Separator { bytes: 1 },
            Some(b'\n' | b'\r') | None => Symbol::LineEnd,
            Some(b'"') => Symbol::Quote,
            Some(byte) => self.peek_further(byte)?,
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

/// Whether `byte` is surely one character of text, as all letters and digits are.
#[inline(always)]
fn is_plain(byte: u8) -> bool {
    matches!(byte, b'0'..=b'z') && byte != b';'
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
