//! A skipped line, and the note on it.

use super::line::{Kind, Line};
use super::syntax::{Header, Syntax};
use super::{face_names, split};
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
    /// Split once, since `canon` may compare them with every row.
    words: Vec<Vec<u8>>,
    pub(super) kind: Kind,
    /// The order in which it names the faces.
    pub(super) order: Option<Layout>,
    /// Empty unless it could be a cube.
    pub(super) advice_on_cube: &'static str,
    /// For the note, since a heading may name the faces in a language that we do not know.
    layout_in_use: Option<Layout>,
}

impl Heading {
    pub(super) fn new(line: &Line, kind: Kind, syntax: &Syntax, is_below_records: bool) -> Self {
        let text = line.text;
        let may_be_header = syntax.header != Header::Absent;
        // NumPy writes a header as a comment.
        let may_name_faces = kind != Kind::Comment || face_names::has_words_enough(text);
        // Below the first cube, a label may start with `#`.
        let may_be_labels = syntax.has_labels() && (kind != Kind::Comment || is_below_records);
        let could_be_cube = may_be_labels && syntax.count_values(text) == 6;
        Self {
            position: line.position(),
            text: text.to_vec(),
            words: split::bare_words(text).map(Vec::from).collect(),
            kind,
            order: face_names::order(&[text]).filter(|_| may_be_header),
            advice_on_cube: if could_be_cube {
                syntax.advice_on_cube()
            } else {
                ""
            },
            layout_in_use: (may_be_header && may_name_faces).then(|| syntax.layout()),
        }
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.position.line
    }

    /// Its text, unescaped.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Whether `line` has the same words. Around six of them this heading may have more, as
    /// `# columns: left,right,…` has.
    pub(super) fn is_repeated_by(&self, line: &[u8]) -> bool {
        let words = || split::bare_words(line);
        let Some(first) = words().next() else {
            return false;
        };
        let is_copy_from = |start: usize| {
            let mut own = self.words[start..].iter();
            words().all(|word| own.next().is_some_and(|own| own == word))
                && words().count() >= self.words.len().min(6)
        };
        let mut starts = self.first_words().enumerate();
        starts.any(|(start, word)| word == first && is_copy_from(start))
    }

    /// The words with which such a line can start.
    pub(super) fn first_words(&self) -> impl Iterator<Item = &[u8]> {
        let spare = self.words.len().saturating_sub(6);
        self.words.iter().take(1 + spare).map(Vec::as_slice)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Excerpt(&self.text);
        write!(f, "{}: skipped the heading {text}", self.line())?;
        if let Some(layout) = self.layout_in_use {
            write!(f, "; the faces are read in the order {layout}")?;
        }
        f.write_str(self.advice_on_cube)
    }
}
