//! A cube a line in, its canonical form a line out.

use crate::model::{Cube, Layout};
use crate::text::{Cause, Excerpt, Heading, Label, Reader, Result, Writer};
use std::fmt;
use std::io::{Read, Write};

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. Labels compare as bytes.
/// The input is read as by a [`Solver`](crate::Solver), but only lines that start with `#` are
/// headings.
///
/// ```
/// use cubetab::Canonicalizer;
///
/// let (input, mut output) = ("rbgggr\nred,red,red,red,blue,red\n", Vec::new());
/// Canonicalizer::new().canonicalize(input.as_bytes(), &mut output)?;
/// assert_eq!(output, b"brgggr\nblue red red red red red\n");
/// # Ok::<(), cubetab::Error>(())
/// ```
#[must_use]
pub struct Canonicalizer<'a> {
    layout: Layout,
    on_heading: Box<dyn FnMut(&Heading) + Send + 'a>,
}

impl<'a> Canonicalizer<'a> {
    /// Uses [`Layout::LRUFDB`], and skips headings silently.
    pub fn new() -> Self {
        Self {
            layout: Layout::LRUFDB,
            on_heading: Box::new(|_| {}),
        }
    }

    /// Reads and writes cubes in `layout`. The canonical orientation does not depend on it.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Calls `on_heading` for each line that is skipped as a heading.
    pub fn on_heading(self, on_heading: impl FnMut(&Heading) + Send + 'a) -> Self {
        let on_heading = Box::new(on_heading);
        Self { on_heading, ..self }
    }

    /// Writes the forms of the cubes in `input`, flushing them before every read.
    ///
    /// # Errors
    ///
    /// At the first fault in the input, or if reading or writing fails. The forms of all earlier
    /// lines have then been written.
    pub fn canonicalize(&mut self, mut input: impl Read, mut output: impl Write) -> Result<()> {
        Reader::filter(&mut input, &mut output, |reader, output| {
            reader.skip_headings(|_| true, &mut self.on_heading)?;
            let mut labels = Default::default();
            while reader.skip_blank_lines()? {
                canonicalize_line(reader, &mut labels, self.layout, output)?;
            }
            Ok(())
        })
    }
}

impl Default for Canonicalizer<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Canonicalizer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canonicalizer")
            .field("layout", &self.layout)
            .finish_non_exhaustive()
    }
}

/// `labels` has room for one too many.
fn canonicalize_line(
    reader: &mut Reader,
    labels: &mut [Label; 7],
    layout: Layout,
    output: &Writer,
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
