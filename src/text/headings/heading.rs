//! A skipped line, and the note on it.

use super::advice;
use crate::model::Layout;
use crate::text::error::{Excerpt, Position};
use std::fmt;

/// A line that was skipped as a title or comment.
///
/// It displays as a note of one line: `LINE: skipped the heading "text"`. Where a line can be a
/// header, the note on a title, or on a comment of six words or more, goes on to name the order in
/// which the faces are read. If the line could be a cube, the note says how to have it read as one.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heading {
    pub(super) position: Position,
    pub(super) text: Vec<u8>,
    pub(super) names_faces: bool,
    pub(super) could_be_cube: bool,
    /// For the note, since a heading may name the faces in a language that we do not know.
    pub(super) layout: Option<Layout>,
}

impl Heading {
    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.position.line
    }

    /// Its text, unescaped.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub(super) fn advice_on_cube(&self) -> &'static str {
        match self.could_be_cube {
            true => advice::ON_CUBE,
            false => "",
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Excerpt(&self.text);
        write!(f, "{}: skipped the heading {text}", self.line())?;
        if let Some(layout) = self.layout {
            write!(f, "; the faces are read in the order {layout}")?;
        }
        f.write_str(self.advice_on_cube())
    }
}
