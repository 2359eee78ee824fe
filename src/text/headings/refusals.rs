//! Refuses the headings under which the records might be read in a wrong order, or a cube be lost.

use super::first_record::FirstRecord;
use super::heading::Heading;
use super::syntax::Syntax;
use super::{advice, split, unknown_names};
use crate::model::Layout;
use crate::text::error::{Cause, Error, Result};

/// What stands above a heading.
#[derive(Clone, Copy)]
pub struct Above<'a> {
    /// The first header, which was skipped.
    pub header: Option<&'a Heading>,
    pub has_records: bool,
}

/// Checks a `heading` that names the faces in the order `named`. If it is a `line_of_labels`, as a
/// title of `canon` is, only repeating the first header shows that a later one is no cube.
pub fn check_header(
    heading: &Heading,
    line_of_labels: bool,
    named: Layout,
    in_use: Layout,
    above: Above,
) -> Result<()> {
    let has_other_words =
        |first: &Heading| split::words(&first.text) != split::words(&heading.text);
    match named != in_use || line_of_labels && above.header.is_some_and(has_other_words) {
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
    let (respect, on_header) = if named == in_use {
        ("in its labels ", advice::ON_SPARE_HEADER.into())
    } else if above.has_records {
        ("", advice::on_joined_header(in_use))
    } else {
        ("", advice::on_rival_header(named))
    };
    let message = format_args!(
        "this line names the faces as {named}; \
         {respect}it differs from the header on line {first_line}{on_cube}{on_header}"
    );
    heading.position.error(Cause::Unexpected, message)
}

/// The first of the `headings` that has six unknown names. It is an error unless the caller has
/// chosen a layout.
pub fn find_unknown_header<'a>(
    headings: &'a [Heading],
    below: &FirstRecord,
    syntax: &Syntax,
) -> Result<Option<&'a Heading>> {
    let is_unknown_header = |heading: &&Heading| {
        syntax.layout.is_some() && unknown_names::fits(&heading.text, below.is_spaced(syntax))
    };
    let found = headings.iter().find(is_unknown_header);
    let Some(heading) = found.filter(|_| !syntax.is_layout_chosen) else {
        return Ok(found);
    };
    let message = format_args!(
        "found a heading of six unknown names; {}, or remove the line if it gives no order",
        advice::CHOOSE_LAYOUT
    );
    Err(heading.position.error(Cause::Unexpected, message))
}
