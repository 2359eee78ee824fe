//! Reads an output under judgement. Only whitespace separates, and memory is fixed.

use super::error::Result;
use super::reader::BYTE_ORDER_MARK;
use super::window::{Snippet, Window};
use std::io::Read;

pub struct Token {
    pub starts_line: bool,
    /// Empty at the end of the output.
    pub text: Snippet,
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
        let mut text = self.window.snippet(|byte| !is_whitespace(byte));
        while !text.is_full()
            && let Some(byte) = self.window.peek(0)?
            && !is_whitespace(byte)
        {
            self.window.consume(1);
            text.push(byte);
        }
        let starts_line = std::mem::take(&mut self.starts_line);
        Ok(Token { starts_line, text })
    }

    #[inline]
    fn skip_whitespace(&mut self) -> Result<()> {
        while self.window.peek(0)?.is_some_and(is_whitespace) {
            let buffered = self.window.buffered();
            let count = buffered
                .iter()
                .take_while(|&&byte| is_whitespace(byte))
                .count();
            let blank = &buffered[..count];
            self.starts_line |= blank.contains(&b'\n') || blank.contains(&b'\r');
            self.window.consume(count);
        }
        Ok(())
    }
}

/// As in C, with the vertical tab that `u8::is_ascii_whitespace` leaves out.
fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
