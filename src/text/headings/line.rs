//! A line that is looked at before it is read, and what it may turn out to be.

use crate::text::error::{Position, Result};
use crate::text::label::Labels;
use crate::text::reader::{Reader, Symbol, characters};

pub const MAX_HEADINGS: usize = 8;
pub const MAX_HEADING_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Only empty cells.
    Blank,
    Comment,
    /// A heading only if a record follows.
    Title,
    /// The header that the caller says there is, whatever it holds.
    Declared,
    /// A record, or too close to one to be skipped.
    Data,
}

pub struct Line<'a> {
    start: Position,
    /// The separators that it starts with.
    indent: &'a [u8],
    /// The rest, up to just past what a heading may have.
    pub text: &'a [u8],
}

impl<'a> Line<'a> {
    /// Consumes nothing, since `canon` counts the empty fields of a record.
    pub fn peek(reader: &'a mut Reader) -> Result<Self> {
        let mut indent = 0;
        while indent <= MAX_HEADING_BYTES
            && let Symbol::Separator(bytes) = reader.symbol(indent)?
        {
            indent += usize::from(bytes);
        }
        let most = match indent {
            ..=MAX_HEADING_BYTES => MAX_HEADING_BYTES + 1,
            _ => 0,
        };
        // `canon` may look at every line, so go quickly over what cannot end one.
        let buffered = reader.window.buffered()[indent..].iter().take(most);
        let mut len = buffered.take_while(|&&byte| byte >= b' ').count();
        while len < most && reader.symbol(indent + len)? != Symbol::LineEnd {
            len += 1;
        }
        let (indent, text) = reader.window.buffered()[..indent + len].split_at(indent);
        Ok(Self {
            start: reader.position(),
            indent,
            text,
        })
    }

    /// Consumes what [`Line::peek`] shows.
    pub fn skip(reader: &mut Reader) -> Result<()> {
        let Line { indent, text, .. } = Line::peek(reader)?;
        let whole = [indent, text].concat();
        reader.pass(whole.len(), characters(&whole), false);
        Ok(())
    }

    /// Where its text starts.
    pub fn position(&self) -> Position {
        Position {
            column: self.start.column + characters(self.indent) as u64,
            ..self.start
        }
    }
}

/// Whether `text` has only empty cells. A stray quote is none, and of a long line we see only the start.
pub fn is_blank(text: &[u8]) -> bool {
    text.len() <= MAX_HEADING_BYTES && Labels::of(text).is_some_and(|labels| labels.len() == 0)
}
