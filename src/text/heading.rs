//! Skips the titles and comments before the first record.

use super::error::{Cause, Error, Excerpt, Result};
use super::reader::{Reader, Symbol, characters};
use crate::model::Layout;
use std::fmt;

const MAX_HEADINGS: usize = 8;
pub const MAX_HEADING_BYTES: usize = 1024;
const HINT: &str = "; if this line is a title, \"# \" before it makes it a comment";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// Only empty cells.
    Blank,
    Comment,
    /// A heading only if a record follows.
    Title,
    /// A header whose faces are not in the order in which they would be read.
    OtherOrder {
        named: Layout,
        in_use: Layout,
    },
    /// A record, or too close to one to be skipped.
    Data,
}

/// A line before the first record that was skipped as a title or comment.
///
/// It displays as a note of one line: `LINE: skipped the heading "text"`.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    line: u64,
    text: Vec<u8>,
}

impl Heading {
    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its text, unescaped.
    pub fn text(&self) -> &[u8] {
        &self.text
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: skipped the heading {}",
            self.line,
            Excerpt(&self.text)
        )
    }
}

/// Skips the headings that `classify` finds and reports them to `on_heading`. Then calls `read`,
/// with their number. After a title, `seek_record` must find where `read` can start.
pub fn skip_then<'a, T>(
    reader: &mut Reader<'a>,
    classify: impl Fn(&[u8]) -> Line,
    seek_record: fn(&mut Reader<'a>) -> Result<bool>,
    on_heading: &mut dyn FnMut(&Heading),
    read: impl FnOnce(&mut Reader, usize) -> Result<T>,
) -> Result<T> {
    let mut headings = Vec::new();
    let mut first_title = None;
    let mut first_data = None;
    while reader.seek_line()? {
        // Nothing of a record's line is consumed, since `canon` counts its empty fields.
        let (line, indent) = peek_line(reader)?;
        let (indent, text) = line.split_at(indent);
        let kind = match text {
            [] => Line::Blank,
            _ => classify(text),
        };
        if kind == Line::Blank {
            reader.pass(line.len(), characters(&line), false);
            continue;
        }
        let is_long = text.len() > MAX_HEADING_BYTES;
        if kind == Line::Data || (kind == Line::Title && is_long) || text.contains(&0) {
            first_data = Some(reader.position().line);
            break;
        }
        reader.pass(indent.len(), characters(indent), false);
        let position = reader.position();
        if let Line::OtherOrder { named, in_use } = kind {
            let found = format_args!("a header with the faces in the order {named}");
            let expected = format_args!("{in_use}; to follow the header, pass --layout {named}");
            return Err(position.mismatch(Cause::Unexpected, found, expected));
        }
        let text = text.to_vec();
        if kind == Line::Title {
            first_title.get_or_insert((position, text.clone()));
        }
        if headings.len() == MAX_HEADINGS || is_long {
            let (position, text) = first_title.filter(|_| !is_long).unwrap_or((position, text));
            let expected = format_args!(
                "a record after at most {MAX_HEADINGS} headings of up to {MAX_HEADING_BYTES} bytes each"
            );
            return Err(position.mismatch(Cause::Limit, Excerpt(&text), expected));
        }
        reader.pass(text.len(), characters(&text), true);
        let line = position.line;
        headings.push(Heading { line, text });
    }
    if let Some((position, text)) = first_title
        && !seek_record(reader)?
    {
        let found = format!("{} and no record after it", Excerpt(&text));
        return Err(position.mismatch(Cause::Unexpected, found, "at least one record"));
    }

    headings.iter().for_each(on_heading);
    read(reader, headings.len()).map_err(|mut error| {
        if let Error::Input(error) = &mut error
            && Some(error.line()) == first_data
            && error.column() <= MAX_HEADING_BYTES as u64
            && error.cause() != Cause::Encoding
        {
            error.add_hint(HINT);
        }
        error
    })
}

/// The rest of the line, up to just past what a heading may have, and how many bytes of separators
/// it starts with.
fn peek_line(reader: &mut Reader) -> Result<(Vec<u8>, usize)> {
    let mut len = 0;
    let mut indent = 0;
    while indent.max(len - indent) <= MAX_HEADING_BYTES {
        match reader.symbol(len)? {
            Symbol::LineEnd => break,
            Symbol::Separator(bytes) if indent == len => {
                len += usize::from(bytes);
                indent = len;
            }
            _ => len += 1,
        }
    }
    Ok((reader.window.buffered()[..len].to_vec(), indent))
}
