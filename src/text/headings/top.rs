//! Skips the titles and comments before the first record, and for `canon` a header that comes again.

use super::face_names;
use super::first_record::FirstRecord;
use super::heading::Heading;
use super::refusals::{self, Above};
use super::syntax::{Line, MAX_HEADING_BYTES, MAX_HEADINGS, Syntax};
use crate::text::error::{Cause, Error, Excerpt, Result};
use crate::text::reader::{Reader, Symbol, characters};

/// What was seen before the first record was read.
pub struct Start {
    pub headings: usize,
    /// The first heading that names the faces, or else the first that has six unknown names.
    pub header: Option<Heading>,
    first_record: Option<FirstRecord>,
}

impl Start {
    /// `error`, with the causes that the first record's line suggests.
    pub fn with_hints(&self, mut error: Error, syntax: &Syntax) -> Error {
        if let (Error::Input(error), Some(first)) = (&mut error, &self.first_record) {
            first.add_hints(error, syntax);
        }
        error
    }
}

/// Skips the headings before the first record, and reports them to `on_heading`.
pub fn headings(
    reader: &mut Reader,
    syntax: &Syntax,
    on_heading: &mut dyn FnMut(&Heading),
) -> Result<Start> {
    let mut headings = Vec::new();
    let mut header = None;
    let mut first_title = None;
    let mut first_record = None;
    while reader.seek_line()? {
        // Nothing of a record's line is consumed, since `canon` counts its empty fields.
        let (line, indent) = peek_line(reader)?;
        let (indent, text) = line.split_at(indent);
        let kind = match text {
            [] => Line::Blank,
            _ => (syntax.classify)(text),
        };
        if kind == Line::Blank {
            reader.pass(line.len(), characters(&line), false);
            continue;
        }
        if kind == Line::Data || text.contains(&0) {
            first_record = Some(FirstRecord {
                line: reader.position().line,
                text: text.to_vec(),
                headings_above: headings.len(),
            });
            break;
        }
        reader.pass(indent.len(), characters(indent), false);
        let above = Above {
            header: header.as_ref(),
            has_records: false,
        };
        let heading = take(reader, text, kind, syntax, above)?;
        if heading.names_faces {
            header.get_or_insert_with(|| heading.clone());
        }
        if kind == Line::Title {
            first_title.get_or_insert_with(|| heading.clone());
        }
        if headings.len() == MAX_HEADINGS {
            return Err(over_the_limits(&first_title.unwrap_or(heading)));
        }
        headings.push(heading);
    }
    if let Some(title) = first_title
        && !(syntax.seek_record)(reader)?
    {
        let found = format!("{} and no record after it", Excerpt(&title.text));
        let expected = format!("at least one record{}", title.advice_on_cube());
        return Err(title.position.mismatch(Cause::Unexpected, found, expected));
    }
    if let (None, Some(first_record)) = (&header, &first_record) {
        header = refusals::find_unknown_header(&headings, first_record, syntax)?.cloned();
    }

    headings.iter().for_each(on_heading);
    Ok(Start {
        headings: headings.len(),
        header,
        first_record,
    })
}

/// Skips and reports the line that starts here if it is a header, as where two tables were joined.
/// Returns whether it was one.
pub fn later_header(
    reader: &mut Reader,
    syntax: &Syntax,
    first_header: &Heading,
    on_heading: &mut dyn FnMut(&Heading),
) -> Result<bool> {
    // A header of unknown names is a comment, so most lines need not be scanned for a copy.
    if !first_header.names_faces && !may_be_comment(reader)? {
        return Ok(false);
    }
    let (line, indent) = peek_line(reader)?;
    let (indent, text) = line.split_at(indent);
    let may_be_header = match first_header.names_faces {
        true => face_names::order(&[text]).is_some(),
        false => text == first_header.text,
    };
    if !may_be_header {
        return Ok(false);
    }
    let kind @ (Line::Comment | Line::Title) = (syntax.classify)(text) else {
        return Ok(false);
    };
    reader.pass(indent.len(), characters(indent), false);
    let above = Above {
        header: Some(first_header),
        has_records: true,
    };
    let heading = take(reader, text, kind, syntax, above)?;
    on_heading(&heading);
    Ok(true)
}

/// Consumes the heading `text`, which starts here, unless skipping it could give a wrong result.
fn take(
    reader: &mut Reader,
    text: &[u8],
    kind: Line,
    syntax: &Syntax,
    above: Above,
) -> Result<Heading> {
    let named = syntax.layout.and_then(|_| face_names::order(&[text]));
    // NumPy writes a header as a comment.
    let may_name_faces = kind == Line::Title || face_names::has_six_words(text);
    let line_of_labels = syntax.has_labels && kind == Line::Title;
    // Below the first cube, a label may start with `#`.
    let may_be_labels = line_of_labels || syntax.has_labels && above.has_records;
    let heading = Heading {
        position: reader.position(),
        text: text.to_vec(),
        names_faces: named.is_some(),
        could_be_cube: may_be_labels && (syntax.count_values)(text) == 6,
        layout: syntax.layout.filter(|_| may_name_faces),
    };
    if let Some((named, in_use)) = named.zip(syntax.layout) {
        refusals::check_header(&heading, line_of_labels, named, in_use, above)?;
    }
    if text.len() > MAX_HEADING_BYTES {
        return Err(over_the_limits(&heading));
    }
    reader.pass(text.len(), characters(text), true);
    Ok(heading)
}

fn over_the_limits(heading: &Heading) -> Error {
    let found = Excerpt(&heading.text);
    let expected = format_args!(
        "a record after at most {MAX_HEADINGS} headings of up to {MAX_HEADING_BYTES} bytes each{}",
        heading.advice_on_cube()
    );
    heading.position.mismatch(Cause::Limit, found, expected)
}

/// Whether the line that starts here starts with `#` or an indent.
fn may_be_comment(reader: &mut Reader) -> Result<bool> {
    Ok(matches!(reader.symbol(0)?, Symbol::Separator(_)) || reader.window.has(0, "#")?)
}

/// The rest of the line, up to just past what a heading may have, and how many bytes of separators
/// it starts with.
fn peek_line(reader: &mut Reader) -> Result<(Vec<u8>, usize)> {
    let mut len = 0;
    let mut indent = 0;
    while indent.max(len - indent) <= MAX_HEADING_BYTES {
        match reader.symbol(len)? {
            Symbol::LineEnd => break,
            Symbol::Separator(bytes) if indent == len => {
                len += usize::from(bytes);
                indent = len;
            }
            _ => len += 1,
        }
    }
    Ok((reader.window.buffered()[..len].to_vec(), indent))
}
