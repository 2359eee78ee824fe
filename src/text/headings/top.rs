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
    pub syntax: Syntax,
    pub headings: Vec<Heading>,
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
            first_record: None,
        };
        while reader.seek_line()? {
            let line = Line::peek(reader)?;
            let awaits_header = syntax.header == Header::Present && top.first_title().is_none();
            let kind = match syntax.classify(line.text) {
                Kind::Title | Kind::Data if awaits_header => Kind::Declared,
                kind => kind,
            };
            if kind == Kind::Data || line.text.contains(&0) {
                top.first_record = Some(FirstRecord::new(&line, syntax));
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
        if syntax.header != Header::Absent && syntax.chosen_layout.is_none() && !top.gives_order() {
            top.refuse_unknown_order()?;
        }
        top.headings.iter().for_each(on_heading);
        Ok(top)
    }

    /// `error`, with the causes that the first record's line suggests.
    pub fn with_hints(&self, mut error: Error) -> Error {
        if let (Error::Input(error), Some(first)) = (&mut error, &self.first_record) {
            first.add_hints(error, &self.headings, self.has_header());
        }
        error
    }

    pub(super) fn gives_order(&self) -> bool {
        self.headings.iter().any(|heading| heading.order.is_some())
    }

    /// Whether a heading surely stands for the columns. Six spaced words may be any sentence.
    pub(super) fn has_header(&self) -> bool {
        let has_fields = |heading: &Heading| unknown_names::has_column_names(&heading.text, false);
        self.first_header().is_some()
            || self.syntax.header != Header::Absent && self.headings.iter().any(has_fields)
    }

    pub(super) fn declared_header(&self) -> Option<&Heading> {
        self.first_title()
            .filter(|title| title.kind == Kind::Declared)
    }

    fn first_header(&self) -> Option<&Heading> {
        let is_header =
            |heading: &&Heading| heading.order.is_some() || heading.kind == Kind::Declared;
        self.headings.iter().find(is_header)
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
        self.headings.push(heading);
        Ok(())
    }

    /// Fails if skipping `heading` could give a wrong result, or lose a cube.
    pub(super) fn check(&self, heading: &Heading, is_below_records: bool) -> Result<()> {
        let in_use = self.syntax.layout();
        let first = self.first_header();
        let is_repeated = |above: &Heading| above.is_repeated_by(&heading.text);
        // Only repeating a header shows that a line of labels is no cube.
        let may_be_cube = self.syntax.has_labels()
            && heading.kind == Kind::Title
            && first.is_some()
            && !self.headings.iter().any(is_repeated);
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

    /// Fails if the headings may give an order that we cannot read.
    fn refuse_unknown_order(&self) -> Result<()> {
        let (Some(first_record), [_, ..]) = (&self.first_record, &self.headings[..]) else {
            return Ok(());
        };
        let texts = Vec::from_iter(self.headings.iter().map(Heading::text));
        let suspects = unknown_names::suspects(&texts, first_record.is_spaced());
        match suspects.first() {
            Some(&first) if !first_record.fails_at_row_number() => {
                let error = refusals::unknown_order(&self.headings[first], suspects.len());
                Err(refusals::with_reminder(
                    self.with_hints(error),
                    &self.syntax,
                ))
            }
            _ => Ok(()),
        }
    }
}
