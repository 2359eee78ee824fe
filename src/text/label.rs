//! Labels: values of any text, which may hold separators if they are quoted.

use super::error::{Cause, Excerpt, Position, Result};
use super::reader::{Reader, Symbol, unclosed};
use super::value::undecodable;

const MAX_LABEL_BYTES: usize = 256;

#[derive(Default)]
pub struct Label {
    pub bytes: Vec<u8>,
    pub position: Position,
    pub has_separator: bool,
}

impl Reader<'_> {
    /// Reads the line's next label into `label`; `false` at the line's end.
    pub fn label(&mut self, label: &mut Label) -> Result<bool> {
        label.bytes.clear();
        label.has_separator = false;
        // An empty pair of quotes is an empty cell, and those are skipped.
        while label.bytes.is_empty() {
            let first = self.skip_separators()?;
            label.position = self.position();
            match first {
                Symbol::LineEnd => return Ok(false),
                Symbol::Quote => self.quoted_label(label)?,
                _ => self.label_text(label, false)?,
            }
        }
        Ok(true)
    }

    fn quoted_label(&mut self, label: &mut Label) -> Result<()> {
        self.pass_quote()?;
        self.label_text(label, true)?;
        match self.peek()? {
            Symbol::Quote => self.pass_quote(),
            _ => Err(unclosed(label.position)),
        }
    }

    fn label_text(&mut self, label: &mut Label, is_quoted: bool) -> Result<()> {
        loop {
            let count = match self.peek()? {
                Symbol::Text(0) => return Err(undecodable(self.position())),
                Symbol::Text(byte) if byte.is_ascii_control() => {
                    return Err(self.position().mismatch(
                        Cause::Unexpected,
                        Excerpt(&[byte]),
                        "a label",
                    ));
                }
                Symbol::Text(_) => 1,
                Symbol::Separator { bytes } if is_quoted => {
                    label.has_separator = true;
                    bytes
                }
                _ => return Ok(()),
            };
            for _ in 0..count {
                let byte = self.window.buffered()[0];
                label.bytes.push(byte);
                self.pass_text(byte);
            }
            if label.bytes.len() > MAX_LABEL_BYTES {
                let expected = format_args!("a label of at most {MAX_LABEL_BYTES} bytes");
                return Err(label
                    .position
                    .mismatch(Cause::Limit, Excerpt(&label.bytes), expected));
            }
        }
    }
}
