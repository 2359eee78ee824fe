//! Skips the headings above the first record.

use super::heading::Heading;
use super::hints::FirstRecord;
use super::line::{Kind, Line, MAX_HEADING_BYTES, MAX_HEADINGS};
use super::syntax::{Header, Syntax};
use super::{refusals, unknown_names};
use crate::text::error::{Error, Result};
use crate::text::reader::Reader;

/// What stands above the first record.
pub struct Top {
    pub(super) syntax: Syntax,
    pub headings: Vec<Heading>,
    /// The first heading that names the faces, or else the first that has six unknown names.
    pub header: Option<Heading>,
    first_record: Option<FirstRecord>,
}

impl Top {
    /// Skips the headings, and reports them to `on_heading`.
    pub fn skip(
        reader: &mut Reader,
        syntax: Syntax,
        on_heading: &mut dyn FnMut(&Heading),
    ) -> Result<Self> {
        let mut top = Self {
            syntax,
            headings: Vec::new(),
            header: None,
            first_record: None,
        };
        while reader.seek_line()? {
            let line = Line::peek(reader)?;
            let kind = syntax.classify(line.text);
            if kind == Kind::Data || line.text.contains(&0) {
                top.first_record = Some(FirstRecord::new(&line, &syntax));
                break;
            }
            if kind != Kind::Blank {
                top.add(Heading::new(&line, kind, &syntax, false))?;
            }
            Line::skip(reader)?;
        }
        let has_record = |reader: &mut Reader| match syntax.has_labels() {
            true => reader.seek_line(),
            false => reader.seek_record(),
        };
        if let Some(title) = top.first_title()
            && !has_record(reader)?
        {
            return Err(refusals::no_record(title));
        }
        top.look_for_unknown_names()?;
        top.headings.iter().for_each(on_heading);
        Ok(top)
    }

    /// `error`, with the causes that the first record's line suggests.
    pub fn with_hints(&self, mut error: Error) -> Error {
        if let (Error::Input(error), Some(first)) = (&mut error, &self.first_record) {
            first.add_hints(error, &self.headings, &self.syntax);
        }
        error
    }

    fn first_title(&self) -> Option<&Heading> {
        let is_title = |heading: &&Heading| heading.kind != Kind::Comment;
        self.headings.iter().find(is_title)
    }

    fn add(&mut self, heading: Heading) -> Result<()> {
        self.check(&heading, false)?;
        if self.headings.len() == MAX_HEADINGS {
            let first = self.first_title().unwrap_or(&heading);
            return Err(refusals::over_the_limits(first));
        }
        if heading.order.is_some() {
            self.header.get_or_insert_with(|| heading.clone());
        }
        self.headings.push(heading);
        Ok(())
    }

    /// Fails if skipping `heading` could give a wrong result, or lose a cube.
    pub(super) fn check(&self, heading: &Heading, is_below_records: bool) -> Result<()> {
        let in_use = self.syntax.layout();
        let first = self.header.as_ref();
        // Only repeating the header shows that a line of labels is no cube.
        let may_be_cube = self.syntax.has_labels()
            && heading.kind == Kind::Title
            && first.is_some_and(|first| !first.is_repeated_by(&heading.text));
        if let Some(named) = heading.order
            && (named != in_use || may_be_cube)
        {
            return Err(match first {
                Some(first) => {
                    refusals::other_header(heading, named, first, in_use, is_below_records)
                }
                None => refusals::other_order(heading, named, in_use),
            });
        }
        if heading.text.len() > MAX_HEADING_BYTES {
            return Err(refusals::over_the_limits(heading));
        }
        Ok(())
    }

    fn look_for_unknown_names(&mut self) -> Result<()> {
        let (None, Some(first_record)) = (&self.header, &self.first_record) else {
            return Ok(());
        };
        let has_names = |heading: &&Heading| {
            self.syntax.header != Header::Absent
                && unknown_names::fits(&heading.text, first_record.is_spaced())
        };
        self.header = self.headings.iter().find(has_names).cloned();
        match (&self.header, self.syntax.chosen_layout) {
            (Some(heading), None) => Err(refusals::unknown_names(heading)),
            _ => Ok(()),
        }
    }
}
