//! Reads the output that a checker judges. Only whitespace separates, and memory is fixed.

use super::error::{Excerpt, Result};
use super::window::Window;
use std::io::Read;

pub struct Token<'a> {
    pub starts_line: bool,
    /// Empty at the end of the output. A long token is cut short, just past what a message quotes.
    pub text: &'a [u8],
}

pub struct Tokens<'a> {
    window: Window<'a>,
    starts_line: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            window: Window::decoded(source),
            starts_line: true,
        }
    }

    /// Skips whitespace, and returns whether that was all that was left.
    #[inline(always)]
    pub fn is_empty(&mut self) -> Result<bool> {
        while let Some(byte) = self.window.peek(0)? {
            if !is_whitespace(byte) {
                return Ok(false);
            }
            self.starts_line |= byte == b'\n' || byte == b'\r';
            self.window.consume(1);
        }
        Ok(true)
    }

    #[inline(always)]
    pub fn next(&mut self) -> Result<Token<'_>> {
        self.is_empty()?;
        let buffered = self.window.buffered().iter().take(Excerpt::MAX_BYTES + 1);
        let mut len = buffered.take_while(|&&byte| byte > b' ').count();
        let is_text = |byte| !is_whitespace(byte);
        while len <= Excerpt::MAX_BYTES && self.window.peek(len)?.is_some_and(is_text) {
            len += 1;
        }
        Ok(Token {
            starts_line: std::mem::take(&mut self.starts_line),
            text: self.window.take(len),
        })
    }
}

/// As in C, with the vertical tab that `u8::is_ascii_whitespace` leaves out.
#[inline(always)]
fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
