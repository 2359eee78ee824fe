//! Watches the lines of `canon` from its first cube on, for a header that was missed or comes again.

use super::heading::Heading;
use super::line::{Kind, Line};
use super::syntax::Header;
use super::top::Top;
use super::{face_names, first_cubes, refusals, split};
use crate::text::error::Result;
use crate::text::label::Labels;
use crate::text::reader::Reader;
use std::iter;

pub struct Later<'a> {
    top: &'a Top,
    /// The first word of each header.
    first_words: Vec<&'a [u8]>,
    /// Up to two.
    first_cubes: Vec<Labels>,
    doubts_first_cube: bool,
}

impl<'a> Later<'a> {
    pub fn new(top: &'a Top) -> Self {
        let first_word = |header: &'a Heading| split::bare_words(&header.text).next();
        Self {
            top,
            first_words: top.headers.iter().filter_map(first_word).collect(),
            first_cubes: Vec::new(),
            doubts_first_cube: top.syntax.header == Header::Possible && !top.has_header,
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

    /// The header, if it looks like a joined cube. Its copies must be shown to [`Later::skip_header`].
    pub fn joined_header(&self) -> Option<[u8; 6]> {
        split::bare_words(&self.declared_header()?.text)
            .next()?
            .try_into()
            .ok()
    }

    /// Skips the line that starts here if it is a header, as where two tables were joined.
    pub fn skip_header(&mut self, reader: &mut Reader) -> Result<Option<Heading>> {
        let top = self.top;
        // Without a header at its start, the input may well have faces' names as labels.
        if top.headers.is_empty()
            || !top.gives_order() && !self.may_be_copy(reader.window.buffered())
        {
            return Ok(None);
        }
        let line = Line::peek(reader)?;
        let names_faces = top.gives_order() && face_names::order(&[line.text]).is_some();
        let is_copied =
            |header: &Heading| header.order.is_none() && header.is_repeated_by(line.text);
        let is_copy = top.headers.iter().any(is_copied);
        if !names_faces && !is_copy {
            return Ok(None);
        }
        let kind = top.syntax.classify(line.text);
        if kind == Kind::Data && !self.is_declared_header(line.text) {
            // Below a comment that describes it, or below an empty table, this may be the header.
            self.doubts_first_cube |= is_copy && self.first_cubes.is_empty();
            return Ok(None);
        }
        let heading = Heading::new(&line, kind, &top.syntax, true);
        top.check(&heading, true)?;
        Line::skip(reader)?;
        Ok(Some(heading))
    }

    /// A quick look at the start of a line, which rules out most rows. `start` may end anywhere.
    fn may_be_copy(&self, start: &[u8]) -> bool {
        let start = start.strip_prefix(b"\"").unwrap_or(start);
        let starts_alike = |&word: &&[u8]| iter::zip(word, start).all(|(a, b)| a == b);
        !start.first().is_some_and(u8::is_ascii_alphanumeric)
            || self.first_words.iter().any(starts_alike)
    }

    /// The header that is one only because the caller says so.
    fn declared_header(&self) -> Option<&'a Heading> {
        self.top
            .headers
            .iter()
            .find(|header| header.kind == Kind::Data)
    }

    /// Whether `line` repeats that header, and is no cube like the first, as a die `1,2,3,4,5,6` is.
    fn is_declared_header(&self, line: &[u8]) -> bool {
        let first = self.first_cubes.first();
        let is_like_first = |cube: Labels| {
            cube.faces().len() == 6
                && first.is_none_or(|first| first_cubes::share_a_face(first, &cube))
        };
        self.declared_header().is_some_and(|header| {
            header.is_repeated_by(line)
                && (header.order.is_some() || !Labels::of(line).is_some_and(is_like_first))
        })
    }
}
