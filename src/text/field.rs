//! The rule that splits a line into labels. `docs/problems.md` states it.

use super::error::{Cause, Error, Excerpt, Position, Result, counted};
use std::cmp::Ordering;
use std::mem;
use std::ops::Range;

/// Where a line has several kinds, the last of these splits it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Delimiter {
    Comma,
    Semicolon,
    Tab,
}

impl Delimiter {
    /// `None` for a space.
    pub fn of(separator: u8) -> Option<Self> {
        match separator {
            b',' => Some(Self::Comma),
            b';' => Some(Self::Semicolon),
            b'\t' => Some(Self::Tab),
            _ => None,
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Self::Comma => "commas",
            Self::Semicolon => "semicolons",
            Self::Tab => "tabs",
        }
    }
}

/// Some of a line's bytes, and their place in the input.
#[derive(Clone)]
pub struct Span {
    pub range: Range<usize>,
    pub position: Position,
}

impl Span {
    fn empty(position: Position) -> Self {
        let range = 0..0;
        Self { range, position }
    }

    pub fn is_empty(&self) -> bool {
        self.range.is_empty()
    }
}

/// A word or a delimiter. Spaces are what lies between the pieces.
#[derive(Clone)]
pub struct Piece {
    pub span: Span,
    /// `None` for a word.
    pub delimiter: Option<Delimiter>,
}

/// What splits the line into fields, or `None` if only spaces do.
#[inline]
pub fn delimiter_of(pieces: &[Piece]) -> Option<Delimiter> {
    let is_word = |piece: &Piece| piece.delimiter.is_none();
    let first = pieces.iter().position(is_word)?;
    let last = pieces.iter().rposition(is_word)?;
    let gaps = pieces[first..last].split(is_word);
    if let Some(delimiter) = gaps.filter_map(delimiter_in_gap).max() {
        return Some(delimiter);
    }
    // A row of six cells, of which five are empty, is no cube, whatever the other one holds.
    let outer = pieces.iter().filter_map(|piece| piece.delimiter).max();
    let count = pieces.iter().filter(|p| p.delimiter == outer).count();
    outer.filter(|_| count == 5)
}

/// Beside a comma or a semicolon, a tab only aligns.
fn delimiter_in_gap(gap: &[Piece]) -> Option<Delimiter> {
    let delimiters = || gap.iter().filter_map(|piece| piece.delimiter);
    let visible = delimiters().filter(|&delimiter| delimiter != Delimiter::Tab);
    visible.max().or(delimiters().next())
}

/// Adds the fields of a line that begins at `start`, empty ones too.
#[inline]
pub fn split(
    text: &[u8],
    pieces: &[Piece],
    start: Position,
    delimiter: Delimiter,
    fields: &mut Vec<Span>,
) -> Result<()> {
    let mut field = Span::empty(start);
    let mut ends_in_delimiter = false;
    for piece in pieces {
        match piece.delimiter.cmp(&Some(delimiter)) {
            // A word, or a weaker delimiter such as the comma of `0,5;1`.
            Ordering::Less => {
                if field.is_empty() {
                    field = piece.span.clone();
                }
                field.range.end = piece.span.range.end;
                ends_in_delimiter = piece.delimiter.is_some();
            }
            Ordering::Equal => {
                if ends_in_delimiter && delimiter == Delimiter::Tab {
                    return Err(ambiguous_end(text, &field, delimiter));
                }
                let Position { line, column } = piece.span.position;
                let column = column + 1;
                let next = Span::empty(Position { line, column });
                fields.push(mem::replace(&mut field, next));
                ends_in_delimiter = false;
            }
            // A stronger one is padding: a tab that aligns, or anything at an end of the line.
            Ordering::Greater => {}
        }
    }
    if ends_in_delimiter {
        return Err(ambiguous_end(text, &field, delimiter));
    }
    fields.push(field);
    Ok(())
}

/// Before a tab or the line's end, a comma may be part of the label or a slip of the writer's.
#[cold]
fn ambiguous_end(text: &[u8], field: &Span, delimiter: Delimiter) -> Error {
    let label = Excerpt(&text[field.range.clone()]);
    let found = format_args!("{label} in a line split at {}", delimiter.plural());
    let expected = "quotes around a label that ends in a comma or a semicolon";
    field.position.mismatch(Cause::Unexpected, found, expected)
}

/// Drops the empty fields that only pad a row. Fails if fewer than six labels are left, or if
/// one is missing between two others.
#[inline]
pub fn keep_labels(fields: &mut Vec<Span>, delimiter: Delimiter, end: Position) -> Result<()> {
    let labels = fields.iter().filter(|field| !field.is_empty()).count();
    let first = fields.iter().position(|field| !field.is_empty());
    let last = fields.iter().rposition(|field| !field.is_empty());
    let inner = &fields[first.unwrap_or(0)..last.unwrap_or(0)];
    // Aligned columns have several tabs in a row.
    let must_be_filled = match labels {
        ..6 if fields.len() >= 6 => &fields[..],
        6.. if delimiter != Delimiter::Tab => inner,
        _ => &[],
    };
    if let Some(Span { position, .. }) = must_be_filled.iter().find(|field| field.is_empty()) {
        let expected = "a label in each of the six";
        return Err(position.mismatch(Cause::Incomplete, "an empty field", expected));
    }
    if labels < 6 {
        let count = counted(fields.len() as u64, "field", "fields");
        let found = format_args!("{count} in a line split at {}", delimiter.plural());
        return Err(end.mismatch(Cause::Incomplete, found, "6, one for each face"));
    }
    fields.retain(|field| !field.is_empty());
    Ok(())
}
