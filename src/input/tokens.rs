//! Reads an output under judgement. Only whitespace separates, and memory is fixed.

use super::reader::BYTE_ORDER_MARK;
use super::window::Window;
use crate::error::{Excerpt, Result};
use std::io::Read;

/// The start of a token: all of any answer, and enough of anything else to quote.
#[derive(Clone, Copy, Default)]
pub struct Token {
    pub starts_line: bool,
    bytes: [u8; Excerpt::MAX_BYTES + 1],
    len: usize,
}

impl Token {
    /// Empty at the end of the output.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

pub struct Tokens<'a> {
    window: Window<'a>,
    starts_line: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a mut dyn Read) -> Result<Self> {
        let mut window = Window::new(source);
        window.skip(BYTE_ORDER_MARK)?;
        Ok(Self {
            window,
            starts_line: true,
        })
    }

    /// Whether no token is left.
    pub fn is_empty(&mut self) -> Result<bool> {
        self.skip_whitespace()?;
        Ok(self.window.peek(0)?.is_none())
    }

    #[inline]
    pub fn next(&mut self) -> Result<Token> {
        self.skip_whitespace()?;
        let mut token = Token {
            starts_line: std::mem::take(&mut self.starts_line),
            ..Token::default()
        };
        while token.len < token.bytes.len()
            && let Some(byte) = self.window.peek(0)?
            && !is_whitespace(byte)
        {
            self.window.consume(1);
            token.bytes[token.len] = byte;
            token.len += 1;
        }
        Ok(token)
    }

    #[inline]
    fn skip_whitespace(&mut self) -> Result<()> {
        while let Some(byte) = self.window.peek(0)?
            && is_whitespace(byte)
        {
            self.window.consume(1);
            self.starts_line |= matches!(byte, b'\n' | b'\r');
        }
        Ok(())
    }
}

/// As in C, with the vertical tab that `u8::is_ascii_whitespace` leaves out.
fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
