//! Refuses the headings under which the records might be read in a wrong order, or a cube be lost.

use super::error::{Cause, Error, Result};
use super::first_record::FirstRecord;
use super::heading::Heading;
use super::syntax::{Line, Syntax};
use super::{advice, names, unknown_header};
use crate::model::Layout;

/// What stands above a heading.
#[derive(Clone, Copy)]
pub struct Above<'a> {
    /// The first header, which has fitted the order in use.
    pub header: Option<&'a Heading>,
    pub has_records: bool,
}

/// Checks a `heading` that names the faces in the order `named`.
pub fn check_header(
    heading: &Heading,
    kind: Line,
    named: Layout,
    syntax: &Syntax,
    above: Above,
) -> Result<()> {
    let Some(in_use) = syntax.layout else {
        return Ok(());
    };
    // A later line of labels is known to be no cube only if it repeats the first header.
    let words = |heading: &Heading| names::words(&heading.text);
    let has_new_labels = syntax.has_labels
        && kind == Line::Title
        && above
            .header
            .is_some_and(|first| words(first) != words(heading));
    match named != in_use || has_new_labels {
        true => Err(refusal(heading, named, in_use, above)),
        false => Ok(()),
    }
}

fn refusal(heading: &Heading, named: Layout, in_use: Layout, above: Above) -> Error {
    let on_cube = heading.advice_on_cube();
    let Some(first_line) = above.header.map(Heading::line) else {
        let found = format_args!("a header with the faces in the order {named}");
        let expected = format_args!("{in_use}{on_cube}{}", advice::on_other_order(named));
        return heading
            .position
            .mismatch(Cause::Unexpected, found, expected);
    };
    let on_header = if named == in_use {
        advice::ON_SPARE_HEADER.into()
    } else if above.has_records {
        advice::on_joined_header(in_use)
    } else {
        advice::on_rival_header(named, first_line)
    };
    let message = format_args!(
        "this line names the faces as {named}; it differs from the header on line {first_line}\
         {on_cube}{on_header}"
    );
    heading.position.error(Cause::Unexpected, message)
}

/// Checks the `headings` of an input that has no header of known names.
pub fn check_others(headings: &[Heading], below: &FirstRecord, syntax: &Syntax) -> Result<()> {
    if syntax.layout.is_none() || syntax.is_layout_chosen {
        return Ok(());
    }
    let is_unknown_header =
        |heading: &&Heading| unknown_header::fits(&heading.text, below.is_spaced(syntax));
    let Some(heading) = headings.iter().find(is_unknown_header) else {
        return Ok(());
    };
    let message = format_args!(
        "found a heading of six unknown names; {}, or remove the line if it gives no order",
        advice::CHOOSE_LAYOUT
    );
    Err(heading.position.error(Cause::Unexpected, message))
}
