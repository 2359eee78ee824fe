//! Lines of labels: values of any text, which may contain separators.

use super::error::{Cause, Excerpt, Position, Result};
use super::reader::{Reader, Symbol, characters, unclosed};
use super::separator::{has_separator, leading_separator};
use super::value::{Value, is_undecodable};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

const MAX_LABEL_BYTES: usize = 256;
/// More than six labels can have. Reading stops there, since a line may be endless.
const MAX_WORDS: usize = 6 * MAX_LABEL_BYTES;

/// The labels of one line.
#[derive(Default)]
pub struct Labels {
    /// The words, and the spaces between them.
    text: Vec<u8>,
    words: Vec<Word>,
}

struct Word {
    range: Range<usize>,
    position: Position,
    /// How many commas, semicolons and tabs come before it.
    field: usize,
}

impl Labels {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Value<'_> {
        let word = &self.words[index];
        let position = word.position;
        let text = &self.text[word.range.clone()];
        Value { position, text }
    }

    /// Reads the rest of the line. If it has six fields, they are the labels; otherwise its words.
    #[inline]
    pub fn read(&mut self, reader: &mut Reader) -> Result<()> {
        self.text.clear();
        self.words.clear();
        // Where each of the first six fields starts.
        let mut starts = [reader.position(); 6];
        let mut field = 0;
        let mut spaces = 0;
        while self.words.len() < MAX_WORDS {
            match reader.symbol(0)? {
                Symbol::LineEnd => break,
                Symbol::Separator(bytes) => {
                    let separator = &reader.window.buffered()[..bytes.into()];
                    let ends_field = leading_separator(separator) != Some(b' ');
                    // A label with more spaces than this is too long anyway.
                    if spaces <= MAX_LABEL_BYTES {
                        self.text.extend_from_slice(separator);
                        spaces += 1;
                    }
                    reader.pass(bytes.into(), 1, false);
                    field += usize::from(ends_field);
                    if let Some(start) = starts.get_mut(field).filter(|_| ends_field) {
                        *start = reader.position();
                    }
                }
                first => {
                    if self.read_word(reader, field, first == Symbol::Quote)? {
                        spaces = 0;
                    }
                }
            }
        }
        // Spreadsheets add empty fields after the last one that is used.
        if let Some(last) = self.words.last()
            && (field == 5 || field > 5 && (1..=5).contains(&last.field))
        {
            self.join_fields(&starts)?;
        }
        if self.text.is_ascii() {
            return Ok(());
        }
        (0..self.len()).try_for_each(|index| check_visible(self.get(index), self.len() == 1))
    }

    /// Returns `false` for an empty pair of quotes.
    #[inline(always)]
    fn read_word(&mut self, reader: &mut Reader, field: usize, is_quoted: bool) -> Result<bool> {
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
                // This closes the quotes, or reports one inside a word.
                Symbol::Quote => break reader.pass_quote()?,
                _ => break,
            };
            let piece = &reader.window.buffered()[..len];
            self.text.extend_from_slice(piece);
            reader.pass(len, characters(piece), true);
            let text = &self.text[start..];
            check_length(Value { position, text })?;
        }
        let range = start..self.text.len();
        let is_word = !range.is_empty();
        self.words.extend(is_word.then_some(Word {
            range,
            position,
            field,
        }));
        Ok(is_word)
    }

    fn join_fields(&mut self, starts: &[Position; 6]) -> Result<()> {
        self.words.dedup_by(|next, word| {
            let is_same_field = next.field == word.field;
            if is_same_field {
                word.range.end = next.range.end;
            }
            is_same_field
        });
        for (field, start) in starts.iter().enumerate() {
            if self.words.get(field).is_none_or(|word| word.field != field) {
                let expected = "a label in each of the six";
                return Err(start.mismatch(Cause::Incomplete, "an empty field", expected));
            }
            check_length(self.get(field))?;
        }
        Ok(())
    }
}

#[inline(always)]
fn check_characters(piece: Value) -> Result<()> {
    if piece.text.iter().all(u8::is_ascii_graphic) {
        return Ok(());
    }
    if piece.text.iter().any(u8::is_ascii_control) || is_undecodable(piece.text) {
        return Err(piece.mismatch(Cause::Unexpected, "a label without control characters"));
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
