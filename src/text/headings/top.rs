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
    /// Those that name the faces or are declared to be a header, and any that may give an order.
    pub(super) headers: Vec<Heading>,
    /// Whether one of those is a line of names, and does not only mention some faces.
    pub has_header: bool,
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
            headers: Vec::new(),
            has_header: false,
            first_record: None,
        };
        while reader.seek_line()? {
            let line = Line::peek(reader)?;
            let kind = syntax.classify(line.text);
            if kind == Kind::Data && !top.awaits_header() || line.text.contains(&0) {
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
        if syntax.header != Header::Absent && !top.gives_order() {
            top.look_for_unknown_order()?;
        }
        top.headings.iter().for_each(on_heading);
        Ok(top)
    }

    /// `error`, with the causes that the first record's line suggests.
    pub fn with_hints(&self, mut error: Error) -> Error {
        if let (Error::Input(error), Some(first)) = (&mut error, &self.first_record) {
            first.add_hints(error, &self.headings, self.has_header, &self.syntax);
        }
        error
    }

    pub(super) fn gives_order(&self) -> bool {
        self.headers.iter().any(|header| header.order.is_some())
    }

    /// Whether the caller has declared a header, which has not come yet.
    fn awaits_header(&self) -> bool {
        self.syntax.header == Header::Present && self.first_title().is_none()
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
        if heading.order.is_some() || heading.kind == Kind::Data {
            self.has_header = true;
            self.headers.push(heading.clone());
        }
        self.headings.push(heading);
        Ok(())
    }

    /// Fails if skipping `heading` could give a wrong result, or lose a cube.
    pub(super) fn check(&self, heading: &Heading, is_below_records: bool) -> Result<()> {
        let in_use = self.syntax.layout();
        let first = self.headers.first();
        let is_repeated = |header: &Heading| header.is_repeated_by(&heading.text);
        // Only repeating a header shows that a line of labels is no cube.
        let may_be_cube = self.syntax.has_labels()
            && heading.kind == Kind::Title
            && first.is_some()
            && !self.awaits_header()
            && !self.headers.iter().any(is_repeated);
        if let Some(named) = heading.order
            && (named != in_use || may_be_cube)
        {
            let error = match first {
                Some(first) => {
                    refusals::other_header(heading, named, first, in_use, is_below_records)
                }
                None => refusals::other_order(heading, named, in_use),
            };
            return Err(refusals::with_reminder(error, &self.syntax));
        }
        if heading.text.len() > MAX_HEADING_BYTES {
            return Err(refusals::over_the_limits(heading));
        }
        Ok(())
    }

    /// Fails if headings may give an order, unless the caller has chosen one.
    fn look_for_unknown_order(&mut self) -> Result<()> {
        let Some(first_record) = &self.first_record else {
            return Ok(());
        };
        let is_spaced = first_record.is_spaced();
        let mut suspects = self.headings.clone();
        suspects.retain(|heading| unknown_names::has_column_names(&heading.text, is_spaced));
        self.has_header |= !suspects.is_empty();
        if suspects.is_empty() {
            let texts = Vec::from_iter(self.headings.iter().map(Heading::text));
            let indexes = unknown_names::mentioning_faces(&texts);
            suspects.extend(indexes.iter().map(|&index| self.headings[index].clone()));
        }
        if let Some(first) = suspects.first()
            && self.syntax.chosen_layout.is_none()
            && !first_record.fails_at_row_number(&self.syntax)
        {
            let error = self.with_hints(refusals::unknown_order(first, suspects.len()));
            return Err(refusals::with_reminder(error, &self.syntax));
        }
        self.headers.extend(suspects);
        Ok(())
    }
}
