//! Lines of labels: values of any text, which may contain separators.

use super::error::{Cause, Excerpt, Position, Result};
use super::field::{self, Delimiter, Piece, Span};
use super::list;
use super::reader::{Reader, Symbol, characters, unclosed};
use super::separator::{has_separator, leading_separator};
use super::value::{Value, is_undecodable};
use super::window::Window;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

const MAX_LABEL_BYTES: usize = 256;
/// Far more than six labels can have. Reading stops there, since a line may be endless.
const MAX_LINE_BYTES: usize = 64 << 10;

/// The labels of one line.
#[derive(Clone, Default)]
pub struct Labels {
    /// The line, without its quotes.
    text: Vec<u8>,
    pieces: Vec<Piece>,
    /// The parts of the text that were in quotes.
    quoted: Vec<Range<usize>>,
    labels: Vec<Span>,
}

impl Labels {
    /// The labels of `line`, or `None` if it cannot be read.
    pub fn of(mut line: &[u8]) -> Option<Self> {
        let mut labels = Self::default();
        labels.read(&mut Reader::new(Window::raw(&mut line))).ok()?;
        Some(labels)
    }

    pub fn len(&self) -> usize {
        self.labels.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Value<'_> {
        let label = &self.labels[index];
        let position = label.position;
        let text = &self.text[label.range.clone()];
        Value { position, text }
    }

    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index).text)
    }

    /// The labels, or the characters of a cube that is one word.
    pub fn faces(&self) -> Vec<&[u8]> {
        let labels = Vec::from_iter(self.texts());
        match labels[..] {
            [word] => joined_faces(word).map_or(labels, Vec::from),
            _ => labels,
        }
    }

    /// Whether the line was split as a table's is, and not at spaces.
    pub fn has_fields(&self) -> bool {
        field::delimiter_of(&self.pieces).is_some()
    }

    /// Reads the rest of the line. If it has fields, they are the labels; otherwise its words.
    #[inline]
    pub fn read(&mut self, reader: &mut Reader) -> Result<()> {
        let start = reader.position();
        self.read_pieces(reader)?;
        self.labels.clear();
        if let Some(delimiter) = field::delimiter_of(&self.pieces) {
            field::split(&self.text, &self.pieces, start, delimiter, &mut self.labels)?;
            field::keep_labels(&mut self.labels, delimiter, reader.position())?;
            (0..self.len()).try_for_each(|index| check_length(self.get(index)))?;
        } else {
            let words = self.pieces.iter().filter(|piece| piece.delimiter.is_none());
            self.labels.extend(words.map(|word| word.span.clone()));
        }
        if list::is_bracketed(self.len(), |index| self.unquoted(index)) {
            return Err(list::refusal(self.get(0).position));
        }
        if self.text.is_ascii() {
            return Ok(());
        }
        (0..self.len()).try_for_each(|index| check_visible(self.get(index), self.len() == 1))
    }

    /// A label's text, unless it was in quotes.
    #[inline]
    fn unquoted(&self, index: usize) -> Option<&[u8]> {
        let is_quoted = self.quoted.contains(&self.labels[index].range);
        (!is_quoted).then(|| self.get(index).text)
    }

    #[inline(always)]
    fn read_pieces(&mut self, reader: &mut Reader) -> Result<()> {
        self.text.clear();
        self.pieces.clear();
        self.quoted.clear();
        let mut previous = None;
        let mut repeats = 0;
        while self.text.len() <= MAX_LINE_BYTES {
            match reader.symbol(0)? {
                Symbol::LineEnd => return Ok(()),
                Symbol::Separator(bytes) => {
                    let text = &reader.window.buffered()[..bytes.into()];
                    let separator = leading_separator(text).map(|separator| separator.ascii);
                    repeats = if separator == previous {
                        repeats + 1
                    } else {
                        0
                    };
                    previous = separator;
                    // A longer run is padding, or makes a label too long anyway.
                    if repeats <= MAX_LABEL_BYTES {
                        let start = self.text.len();
                        self.text.extend_from_slice(text);
                        if let Some(delimiter) = separator.and_then(Delimiter::of) {
                            self.add_piece(start, reader.position(), Some(delimiter));
                        }
                    }
                    reader.pass(bytes.into(), 1, false);
                }
                first => {
                    if self.read_word(reader, first == Symbol::Quote)? {
                        previous = None;
                    }
                }
            }
        }
        let found = format_args!("a line of over {MAX_LINE_BYTES} bytes");
        let position = reader.position();
        Err(position.mismatch(Cause::Limit, found, "one cube on each line"))
    }

    /// Returns `false` for an empty pair of quotes.
    #[inline(always)]
    fn read_word(&mut self, reader: &mut Reader, is_quoted: bool) -> Result<bool> {
        let position = reader.position();
        let start = self.text.len();
        if is_quoted {
            reader.pass_quote()?;
        }
        loop {
            let len = match reader.symbol(0)? {
                Symbol::Text => {
                    let position = reader.position();
                    let len = reader.text_len(MAX_LABEL_BYTES)?;
                    let text = &reader.window.buffered()[..len];
                    check_characters(Value { position, text })?;
                    len
                }
                Symbol::Separator(bytes) if is_quoted => bytes.into(),
                Symbol::LineEnd if is_quoted => return Err(unclosed(position)),
                // JSON's `["red", …`.
                Symbol::Quote if !is_quoted && self.has_only_opened_a_list() => {
                    return Err(list::refusal(position));
                }
                // This closes the quotes, or reports one inside a word.
                Symbol::Quote => break reader.pass_quote()?,
                _ => break,
            };
            let part = &reader.window.buffered()[..len];
            self.text.extend_from_slice(part);
            reader.pass(len, characters(part), true);
            let text = &self.text[start..];
            check_length(Value { position, text })?;
        }
        let is_word = self.text.len() > start;
        if is_word {
            self.add_piece(start, position, None);
            if is_quoted {
                self.quoted.push(start..self.text.len());
            }
        }
        Ok(is_word)
    }

    /// Whether the line so far is one word, which ends in an opening bracket.
    fn has_only_opened_a_list(&self) -> bool {
        let is_first_word = self.pieces.iter().all(|piece| piece.delimiter.is_some());
        is_first_word && self.text.last().is_some_and(list::is_opening)
    }

    /// Makes a piece of the text from `start` on.
    #[inline(always)]
    fn add_piece(&mut self, start: usize, position: Position, delimiter: Option<Delimiter>) {
        let range = start..self.text.len();
        let span = Span { range, position };
        self.pieces.push(Piece { span, delimiter });
    }
}

/// The faces of a word, if a reader sees six characters in it.
pub fn joined_faces(word: &[u8]) -> Option<[&[u8]; 6]> {
    let clusters = str::from_utf8(word).ok()?.graphemes(true);
    Vec::from_iter(clusters.map(str::as_bytes)).try_into().ok()
}

#[inline(always)]
fn check_characters(part: Value) -> Result<()> {
    if part.text.iter().all(u8::is_ascii_graphic) {
        return Ok(());
    }
    if part.text.iter().any(u8::is_ascii_control) || is_undecodable(part.text) {
        return Err(part.mismatch(Cause::Unexpected, "a label without control characters"));
    }
    Ok(())
}

/// With a character that shows nothing, faces that look the same would differ, or five would
/// count as six.
fn check_visible(label: Value, is_joined: bool) -> Result<()> {
    let is_hidden = |cluster: &&str| is_blank(cluster, is_joined) || has_idle_end(cluster);
    let text = String::from_utf8_lossy(label.text);
    let hidden = text.graphemes(true).find(is_hidden);
    let Some(character) = hidden.and_then(|cluster| cluster.chars().next_back()) else {
        return Ok(());
    };
    let found = format_args!("U+{:04X} in {}", u32::from(character), Excerpt(label.text));
    let expected = "only characters that show by themselves";
    Err(label.position.mismatch(Cause::Unexpected, found, expected))
}

/// A space shows inside a label, but not as one of six joined faces.
fn is_blank(cluster: &str, is_joined: bool) -> bool {
    const FILLERS: [char; 5] = ['\u{115F}', '\u{2800}', '\u{FFF9}', '\u{FFFA}', '\u{FFFB}'];
    let is_gap = |c: char| c.is_whitespace() || FILLERS.contains(&c);
    let shows_nothing = |c: char| c.width().unwrap_or(0) == 0 || is_joined && is_gap(c);
    cluster.chars().all(shows_nothing) && !has_separator(cluster.as_bytes())
}

/// Whether it ends in a character that cannot change its look. A joiner shapes the letters of some
/// scripts, and a selector picks a form of a symbol, but neither does anything to ASCII.
fn has_idle_end(cluster: &str) -> bool {
    let is_joiner = |c| matches!(c, '\u{34F}' | '\u{200C}' | '\u{200D}');
    let is_selector = |c| matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E01EF}');
    match cluster.starts_with(|c: char| c.is_ascii()) {
        true => cluster.ends_with(is_joiner) || cluster.ends_with(is_selector),
        false => cluster.ends_with(is_joiner) && !cluster.starts_with(char::is_alphabetic),
    }
}

#[inline(always)]
fn check_length(label: Value) -> Result<()> {
    if label.text.len() > MAX_LABEL_BYTES {
        let expected = format_args!("a label of at most {MAX_LABEL_BYTES} bytes");
        return Err(label.mismatch(Cause::Limit, expected));
    }
    Ok(())
}
