//! The errors about headings. Each way out that they give must work at the first try.
//!
//! Those that `check` can give are short, since it cuts a message of over 200 bytes.

use super::heading::Heading;
use super::line::{MAX_HEADING_BYTES, MAX_HEADINGS};
use super::syntax::{Header, Syntax};
use crate::model::Layout;
use crate::text::error::{Cause, Error, Excerpt};
use crate::text::label::Labels;

/// It has no layout to paste, since that would be a guess.
const COLUMNS: &str =
    "the columns' faces in order (U up, D down, F front, B back, L left, R right)";

pub fn other_order(header: &Heading, named: Layout, in_use: Layout) -> Error {
    let message = format_args!(
        "found a header with the faces in the order {named}, expected {in_use}{}; \
         if the line does not give the order of the values, remove it; \
         if it does, pass --layout {named}",
        header.advice_on_cube
    );
    header.position.error(Cause::Unexpected, message)
}

/// For a `header` that differs from the `first`, which was skipped.
pub fn other_header(
    header: &Heading,
    named: Layout,
    first: &Heading,
    in_use: Layout,
    is_below_records: bool,
) -> Error {
    let respect = if named == in_use {
        "in its labels "
    } else {
        ""
    };
    let advice = if named == in_use {
        "if it is no cube, remove it".into()
    } else if is_below_records {
        // No layout suits both tables.
        format!(
            "if it is no cube, remove it, and write any table that it heads in the order {in_use}"
        )
    } else {
        format!(
            "if it gives no order, remove it; \
             if it does, remove the headers above and pass --layout {named}"
        )
    };
    let message = format_args!(
        "this line names the faces as {named}; {respect}it differs from the header on line {}{}; {advice}",
        first.line(),
        header.advice_on_cube
    );
    header.position.error(Cause::Unexpected, message)
}

/// For `count` headings that may give an order, of which this is the `first`.
pub fn unknown_order(first: &Heading, count: usize) -> Error {
    let (source, removal) = match count {
        1 => ("this heading", "the line if it gives no order"),
        _ => ("the headings", "the headings if they give none"),
    };
    let message = format_args!(
        "cannot read an order from {source}; pass --layout with {COLUMNS}, or remove {removal}"
    );
    first.position.error(Cause::Unexpected, message)
}

pub fn cube_or_header(first: &Labels, second: &Labels, syntax: &Syntax) -> Error {
    let advice = match syntax.header {
        Header::Present => format!("; if it is a header, remove it{}", syntax.advice_on_cube()),
        _ => format!(
            "; if it is a title, remove it; if a header, pass --header, and --layout with {COLUMNS}, \
             or with {} if it gives no order; if a cube, pass --no-header",
            syntax.layout()
        ),
    };
    let message = format_args!(
        "this line may be a header, since the cube on line {} has other faces{advice}",
        second.get(0).position.line
    );
    first.get(0).position.error(Cause::Unexpected, message)
}

/// For an `error` that advises removing a header: a cube must not be skipped in its place.
pub fn with_reminder(mut error: Error, syntax: &Syntax) -> Error {
    if let (Error::Input(error), Header::Present) = (&mut error, syntax.header) {
        error.add_hint("; if only comments are left above the cubes, leave out --header");
    }
    error
}

pub fn no_record(title: &Heading) -> Error {
    let found = format!("{} and no record after it", Excerpt(&title.text));
    let expected = format_args!("at least one record{}", title.advice_on_cube);
    title.position.mismatch(Cause::Unexpected, found, expected)
}

pub fn over_the_limits(heading: &Heading) -> Error {
    let found = Excerpt(&heading.text);
    let expected = format_args!(
        "a record after at most {MAX_HEADINGS} headings of up to {MAX_HEADING_BYTES} bytes each{}",
        heading.advice_on_cube
    );
    heading.position.mismatch(Cause::Limit, found, expected)
}
