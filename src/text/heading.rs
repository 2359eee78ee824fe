//! Skips the titles and comments before the first record, and for `canon` a header that comes again.

use super::error::{Cause, Error, Excerpt, Position, Result};
use super::header;
use super::reader::{Reader, Symbol, characters};
use crate::model::Layout;
use std::fmt;

const MAX_HEADINGS: usize = 8;
pub const MAX_HEADING_BYTES: usize = 1024;
const TITLE_HINT: &str = "; if this line is a title, \"# \" before it makes it a comment";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// Only empty cells.
    Blank,
    Comment,
    /// A heading only if a record follows.
    Title,
    /// A record, or too close to one to be skipped.
    Data,
}

/// What the start of an input means to the one who reads it.
pub struct Syntax<'a> {
    pub classify: &'a dyn Fn(&[u8]) -> Line,
    /// How many values a line has.
    pub count_values: fn(&[u8]) -> usize,
    /// Finds where reading can start. After a title it must.
    pub seek_record: fn(&mut Reader) -> Result<bool>,
    /// The order in which a record's faces are read, if they have one.
    pub layout: Option<Layout>,
}

/// What was seen before the first record was read.
pub struct Start {
    pub headings: usize,
    /// The line of the first header.
    pub header_line: Option<u64>,
    first_record: Option<FirstRecord>,
}

struct FirstRecord {
    line: u64,
    has_seven_values: bool,
    starts_with_digit: bool,
}

impl Start {
    /// `error`, with the causes that the first record's line suggests.
    pub fn with_hints(&self, mut error: Error) -> Error {
        if let (Error::Input(error), Some(first)) = (&mut error, &self.first_record)
            && error.cause() != Cause::Encoding
        {
            let line = first.line;
            if first.has_seven_values {
                let hint = format!("; line {line} has seven values: is the first a row number?");
                error.add_hint(&hint);
            }
            // As a comment, a numbered row would only be lost.
            let may_be_title = !(first.has_seven_values && first.starts_with_digit);
            if may_be_title && error.line() == line && error.column() <= MAX_HEADING_BYTES as u64 {
                error.add_hint(TITLE_HINT);
            }
        }
        error
    }
}

/// A line that was skipped as a title or comment.
///
/// It displays as a note of one line: `LINE: skipped the heading "text"`. Above dice or cubes, the
/// note on a title, or on a comment of six words or more, goes on to name the order in which the
/// faces are read.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    line: u64,
    text: Vec<u8>,
    is_header: bool,
    /// For the note, since a heading may name the faces in a language that we do not know.
    layout: Option<Layout>,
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
        let text = Excerpt(&self.text);
        write!(f, "{}: skipped the heading {text}", self.line)?;
        match self.layout {
            Some(layout) => write!(f, "; the faces are read in the order {layout}"),
            None => Ok(()),
        }
    }
}

/// Skips the headings before the first record, and reports them to `on_heading`.
pub fn skip(
    reader: &mut Reader,
    syntax: &Syntax,
    on_heading: &mut dyn FnMut(&Heading),
) -> Result<Start> {
    let mut headings = Vec::new();
    let mut header_line = None;
    let mut first_title = None;
    let mut first_record = None;
    while reader.seek_line()? {
        // Nothing of a record's line is consumed, since `canon` counts its empty fields.
        let (line, indent) = peek_line(reader)?;
        let (indent, text) = line.split_at(indent);
        let kind = match text {
            [] => Line::Blank,
            _ => (syntax.classify)(text),
        };
        if kind == Line::Blank {
            reader.pass(line.len(), characters(&line), false);
            continue;
        }
        if kind == Line::Data || text.contains(&0) {
            let is_whole = text.len() <= MAX_HEADING_BYTES;
            first_record = Some(FirstRecord {
                line: reader.position().line,
                has_seven_values: is_whole && (syntax.count_values)(text) == 7,
                starts_with_digit: matches!(text, [b'0'..=b'9', ..] | [b'"', b'0'..=b'9', ..]),
            });
            break;
        }
        reader.pass(indent.len(), characters(indent), false);
        let position = reader.position();
        let heading = take(reader, text, kind, syntax.layout, header_line)?;
        if heading.is_header {
            header_line.get_or_insert(heading.line);
        }
        if kind == Line::Title {
            first_title.get_or_insert((position, text.to_vec()));
        }
        if headings.len() == MAX_HEADINGS {
            let (position, text) = first_title.unwrap_or((position, heading.text));
            return Err(over_the_limits(position, &text));
        }
        headings.push(heading);
    }
    if let Some((position, text)) = first_title
        && !(syntax.seek_record)(reader)?
    {
        let found = format!("{} and no record after it", Excerpt(&text));
        return Err(position.mismatch(Cause::Unexpected, found, "at least one record"));
    }

    headings.iter().for_each(on_heading);
    Ok(Start {
        headings: headings.len(),
        header_line,
        first_record,
    })
}

/// Skips and reports the line that starts here if it is a header, as where two tables were joined.
/// Returns whether it was one.
pub fn skip_header(
    reader: &mut Reader,
    syntax: &Syntax,
    first_header_line: u64,
    on_heading: &mut dyn FnMut(&Heading),
) -> Result<bool> {
    let (line, indent) = peek_line(reader)?;
    let (indent, text) = line.split_at(indent);
    if header::order(&[text]).is_none() {
        return Ok(false);
    }
    let kind @ (Line::Comment | Line::Title) = (syntax.classify)(text) else {
        return Ok(false);
    };
    reader.pass(indent.len(), characters(indent), false);
    let heading = take(reader, text, kind, syntax.layout, Some(first_header_line))?;
    on_heading(&heading);
    Ok(true)
}

/// Consumes the heading `text`, which starts here. A header in another order than that in use is an
/// error.
fn take(
    reader: &mut Reader,
    text: &[u8],
    kind: Line,
    layout: Option<Layout>,
    first_header_line: Option<u64>,
) -> Result<Heading> {
    let position = reader.position();
    let named = layout.and_then(|_| header::order(&[text]));
    if let Some((named, in_use)) = named.zip(layout)
        && named != in_use
    {
        let found = format_args!("a header with the faces in the order {named}");
        let expected = format_args!("{in_use}; {}", ways_out(named, first_header_line));
        return Err(position.mismatch(Cause::Unexpected, found, expected));
    }
    if text.len() > MAX_HEADING_BYTES {
        return Err(over_the_limits(position, text));
    }
    reader.pass(text.len(), characters(text), true);
    // NumPy writes a header as a comment.
    let may_name_faces = kind == Line::Title || header::has_six_words(text);
    Ok(Heading {
        line: position.line,
        text: text.to_vec(),
        is_header: named.is_some(),
        layout: layout.filter(|_| may_name_faces),
    })
}

/// For a header in the order `named`. If an earlier header has fitted, no layout suits both.
fn ways_out(named: Layout, first_header_line: Option<u64>) -> String {
    match first_header_line {
        None => format!(
            "if the line does not give the order of the values, remove it; \
             if it does, pass --layout {named}"
        ),
        Some(line) => format!(
            "it differs from the header on line {line}; if one of the two does not give the order \
             of its values, remove that one; if both do, put the tables' columns in one order"
        ),
    }
}

fn over_the_limits(position: Position, text: &[u8]) -> Error {
    let expected = format_args!(
        "a record after at most {MAX_HEADINGS} headings of up to {MAX_HEADING_BYTES} bytes each"
    );
    position.mismatch(Cause::Limit, Excerpt(text), expected)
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
