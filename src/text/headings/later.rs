//! Skips a header that comes again below the first cube, as where two tables were joined.

use super::face_names;
use super::heading::Heading;
use super::line::{Kind, Line};
use super::top::Top;
use crate::text::error::Result;
use crate::text::reader::Reader;

/// Skips the line that starts here if it is a header, and returns it.
pub fn skip_header(reader: &mut Reader, top: &Top) -> Result<Option<Heading>> {
    // Without a header at its start, the input may well have faces' names as labels.
    if top.headers.is_empty() {
        return Ok(None);
    }
    let line = Line::peek(reader)?;
    let names_faces = top.gives_order() && face_names::order(&[line.text]).is_some();
    let is_copy = |header: &Heading| header.order.is_none() && header.is_repeated_by(line.text);
    if !names_faces && !top.headers.iter().any(is_copy) {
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
