//! A cube a line in, its canonical form a line out.

use crate::error::{Cause, Excerpt, Result};
use crate::input::{Heading, Label, Reader};
use crate::output::Output;
use crate::{Cube, Layout};
use std::io::{Read, Write};

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes, read and written in
/// `layout`. Labels compare as bytes. The input is read as by
/// [`Solver::solve`](crate::Solver::solve), but only lines that start with `#` are headings.
///
/// # Errors
///
/// At the first fault in the input, or if reading or writing fails. The forms of all earlier lines
/// have then been written.
///
/// ```
/// use cubetab::Layout;
///
/// let (input, mut output) = ("rbgggr\nred,red,red,red,blue,red\n", Vec::new());
/// cubetab::canonicalize(input.as_bytes(), &mut output, Layout::LRUFDB, |_| {})?;
/// assert_eq!(output, b"brgggr\nblue red red red red red\n");
/// # Ok::<(), cubetab::Error>(())
/// ```
pub fn canonicalize(
    mut input: impl Read,
    mut output: impl Write,
    layout: Layout,
    mut on_heading: impl FnMut(&Heading),
) -> Result<()> {
    Reader::filter(&mut input, &mut output, |reader, output| {
        reader.skip_headings(|_| true, &mut on_heading)?;
        let mut labels = Default::default();
        while reader.skip_blank_lines()? {
            canonicalize_line(reader, &mut labels, layout, output)?;
        }
        Ok(())
    })
}

/// `labels` has room for one too many.
fn canonicalize_line(
    reader: &mut Reader,
    labels: &mut [Label; 7],
    layout: Layout,
    output: &Output,
) -> Result<()> {
    let mut count = 0;
    while count < labels.len() && reader.label(&mut labels[count])? {
        count += 1;
    }
    match &labels[..count] {
        [] => Ok(()),
        [only] => {
            let cube = Cube::new(characters(only)?, layout);
            output.line(String::from_iter(cube.canonical().labels(layout)).as_bytes())
        }
        [a, b, c, d, e, f] => {
            let cube = Cube::new([a, b, c, d, e, f], layout).map(|l| (&l.bytes, l.has_separator));
            for (i, (bytes, has_separator)) in
                cube.canonical().labels(layout).into_iter().enumerate()
            {
                let quote: &[u8] = if has_separator { b"\"" } else { b"" };
                let parts = [quote, bytes, quote, if i < 5 { b" " } else { b"\n" }];
                parts.into_iter().try_for_each(|part| output.write(part))?;
            }
            Ok(())
        }
        [_, _, _, _, _, _, extra] => {
            let expected = "the end of the line after 6 labels";
            Err(extra
                .position
                .mismatch(Cause::Unexpected, Excerpt(&extra.bytes), expected))
        }
        _ => Err(reader.incomplete(count, "labels")),
    }
}

/// Characters have the order of their UTF-8 bytes.
fn characters(label: &Label) -> Result<[char; 6]> {
    let text = str::from_utf8(&label.bytes)
        .ok()
        .filter(|_| !label.has_separator);
    let characters = text.and_then(|text| Vec::from_iter(text.chars()).try_into().ok());
    characters.ok_or_else(|| {
        let expected = "six characters, or six separated labels";
        label
            .position
            .mismatch(Cause::Unexpected, Excerpt(&label.bytes), expected)
    })
}
