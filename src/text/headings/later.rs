//! Skips a header that comes again below the first cube, as where two tables were joined.

use super::face_names;
use super::heading::Heading;
use super::line::{Kind, Line};
use super::top::Top;
use crate::text::error::Result;
use crate::text::reader::{Reader, Symbol};

/// Skips the line that starts here if it is a header, and returns it.
pub fn skip_header(reader: &mut Reader, top: &Top) -> Result<Option<Heading>> {
    // Without a header at its start, the input may well have faces' names as labels.
    let Some(first) = top.headers.first() else {
        return Ok(None);
    };
    // A header of unknown names is a comment, so most lines need not be scanned for a copy.
    if first.order.is_none() && !may_be_comment(reader)? {
        return Ok(None);
    }
    let line = Line::peek(reader)?;
    let may_be_header = match first.order {
        Some(_) => face_names::order(&[line.text]).is_some(),
        None => line.text == first.text,
    };
    if !may_be_header {
        return Ok(None);
    }
    let kind @ (Kind::Comment | Kind::Title) = top.syntax.classify(line.text) else {
        return Ok(None);
    };
    let heading = Heading::new(&line, kind, &top.syntax, true);
    top.check(&heading, true)?;
    Line::skip(reader)?;
    Ok(Some(heading))
}

/// Whether the line that starts here starts with `#` or an indent.
fn may_be_comment(reader: &mut Reader) -> Result<bool> {
    Ok(matches!(reader.symbol(0)?, Symbol::Separator(_)) || reader.window.has(0, "#")?)
}
