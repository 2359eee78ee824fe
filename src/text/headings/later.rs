//! Watches the lines of `canon` from its first cube on, for a missed header or a repeated heading.

use super::heading::Heading;
use super::line::{Kind, Line};
use super::syntax::Header;
use super::top::Top;
use super::{face_names, first_cubes, refusals};
use crate::text::error::Result;
use crate::text::label::Labels;
use crate::text::reader::Reader;
use crate::text::separator::leading_separator;
use std::iter;

pub struct Later<'a> {
    top: &'a Top,
    /// The words with which a copy of a heading can start.
    first_words: Vec<&'a [u8]>,
    gives_order: bool,
    /// Up to two.
    first_cubes: Vec<Labels>,
    doubts_first_cube: bool,
}

impl<'a> Later<'a> {
    pub fn new(top: &'a Top) -> Self {
        let first_words = top.headings.iter().flat_map(Heading::first_words);
        Self {
            top,
            first_words: first_words.map(without_padding).collect(),
            gives_order: top.gives_order(),
            first_cubes: Vec::new(),
            doubts_first_cube: top.syntax.header == Header::Possible && !top.has_header(),
        }
    }

    /// Whether the next cube must be shown to [`Later::check_cube`].
    pub fn needs_cube(&self) -> bool {
        self.first_cubes.len() < 2
    }

    /// Fails at the second cube if that suggests that the first was a header.
    pub fn check_cube(&mut self, cube: &Labels) -> Result<()> {
        self.first_cubes.push(cube.clone());
        match &self.first_cubes[..] {
            [first, second]
                if self.doubts_first_cube && first_cubes::may_be_header(first, second) =>
            {
                Err(refusals::cube_or_header(first, second, &self.top.syntax))
            }
            _ => Ok(()),
        }
    }

    /// The header, if it looks like a joined cube. Its copies must be shown to [`Later::skip_heading`].
    pub fn joined_header(&self) -> Option<[u8; 6]> {
        let word = self.top.declared_header()?.first_words().next()?;
        word.try_into().ok()
    }

    /// Skips the line that starts here if it is a heading, as where two tables were joined.
    pub fn skip_heading(&mut self, reader: &mut Reader) -> Result<Option<Heading>> {
        let top = self.top;
        if top.headings.is_empty() || top.syntax.header == Header::Absent {
            return Ok(None);
        }
        let may_be_copy = self.may_be_copy(reader.window.buffered());
        if !may_be_copy && !self.gives_order {
            return Ok(None);
        }
        let line = Line::peek(reader)?;
        // Unless a header has named them, the input may well have faces' names as labels.
        let names_faces = self.gives_order && face_names::order(&[line.text]).is_some();
        let is_copied =
            |above: &Heading| above.kind != Kind::Title && above.is_repeated_by(line.text);
        let is_copy = may_be_copy && top.headings.iter().any(is_copied);
        if !names_faces && !is_copy {
            return Ok(None);
        }
        let kind = match top.syntax.classify(line.text) {
            Kind::Data if self.is_declared_header(line.text) => Kind::Declared,
            Kind::Data => {
                // Below a comment that describes it, or below an empty table, this may be the header.
                self.doubts_first_cube |= is_copy && self.first_cubes.is_empty();
                return Ok(None);
            }
            kind => kind,
        };
        let heading = Heading::new(&line, kind, &top.syntax, true);
        top.check(&heading, true)?;
        Line::skip(reader)?;
        Ok(Some(heading))
    }

    /// A quick look at the start of a line, which rules out most rows. `start` may end anywhere.
    fn may_be_copy(&self, start: &[u8]) -> bool {
        let start = without_padding(start);
        let starts_alike = |&word: &&[u8]| iter::zip(word, start).all(|(a, b)| a == b);
        // A wide separator has up to three bytes.
        start.len() < 3
            || leading_separator(start).is_some()
            || self.first_words.iter().any(starts_alike)
    }

    /// Whether `line` repeats the declared header, and is no cube like the first, as a die `1,2,3,4,5,6` is.
    fn is_declared_header(&self, line: &[u8]) -> bool {
        let first = self.first_cubes.first();
        let is_like_first = |cube: Labels| {
            cube.faces().len() == 6
                && first.is_none_or(|first| first_cubes::share_a_face(first, &cube))
        };
        self.top.declared_header().is_some_and(|header| {
            header.is_repeated_by(line)
                && (header.order.is_some() || !Labels::of(line).is_some_and(is_like_first))
        })
    }
}

fn without_padding(text: &[u8]) -> &[u8] {
    let padding = text.iter().take_while(|byte| b"\"# \t,;".contains(byte));
    &text[padding.count()..]
}
