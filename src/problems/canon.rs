//! Reads a cube from each line, and writes its canonical form.

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::heading::{self, Heading, Syntax};
use crate::text::{
    Cause, FastPath, Files, Labels, Reader, Result, Run, Streams, Value, Values, Writer, cube_line,
    has_separator, list,
};
use std::fs::File;
use std::io::{Read, Write};
use std::{array, fmt, iter};
use unicode_segmentation::UnicodeSegmentation;

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. A character is what a
/// reader sees as one: a grapheme cluster. Both compare as bytes.
///
/// Encodings and line ends are those that a [`Solver`](crate::Solver) reads. But a line holds one
/// cube, and is split at one kind of delimiter, with no empty field between its labels. The only
/// headings are comments, which start with `#`, and a header that names the six faces.
///
/// Needs the feature `std`.
///
/// ```
/// use cubetab::Canonicalizer;
///
/// let input = "rbgggr\nred,red,red,red,blue,red\n";
/// let mut output = Vec::new();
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
        self.canonicalize_streams(Streams::Any(&mut input, &mut output))
    }

    /// [`Canonicalizer::canonicalize`], with a second thread to write a large output if there is a
    /// core for it. The files may be pipes too.
    ///
    /// ```
    /// use cubetab::Canonicalizer;
    /// use std::fs::File;
    ///
    /// let output = tempfile::tempfile()?;
    /// Canonicalizer::new().canonicalize_file(&File::open("samples/handedness.in")?, &output)?;
    /// assert_eq!(output.metadata()?.len(), 3 * 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Canonicalizer::canonicalize`].
    pub fn canonicalize_file(&mut self, input: &File, output: &File) -> Result<()> {
        self.canonicalize_streams(Streams::Files(Files { input, output }))
    }

    fn canonicalize_streams(&mut self, streams: Streams) -> Result<()> {
        let layout = self.layout;
        let on_heading = &mut self.on_heading;
        let syntax = Syntax {
            classify: &cube_line::classify,
            count_values: cube_line::count_labels,
            seek_record: |reader| reader.seek_line(),
            layout: Some(layout),
        };
        Reader::filter(streams, |reader, output| {
            let start = heading::skip(reader, &syntax, on_heading)?;
            // Without a header at its start, the input may well have faces' names as labels.
            let skip_header = |reader: &mut Reader| match start.header_line {
                Some(line) => heading::skip_header(reader, &syntax, line, on_heading),
                None => Ok(false),
            };
            write_forms(reader, output, layout, skip_header)
                .map_err(|error| start.with_hints(error))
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

/// `skip_header` is called at the start of each line, and returns whether it has skipped that.
fn write_forms(
    reader: &mut Reader,
    output: &Writer,
    layout: Layout,
    mut skip_header: impl FnMut(&mut Reader) -> Result<bool>,
) -> Result<()> {
    let mut labels = Labels::default();
    let mut line = Vec::new();
    let new_fast_path = || FastPath::new(Values::Characters, Engine::Fast.level());
    let mut fast_path = new_fast_path();
    let write_run = &mut |run: Run| {
        let mut count = 0;
        for [[a], [b], [c], [d], [e], [f]] in run.records() {
            let cube = Cube::new([a, b, c, d, e, f], layout);
            output.line(&cube.canonical().labels(layout))?;
            count += 1;
        }
        Ok(count)
    };
    while reader.seek_line()? {
        if skip_header(reader)? {
            // The old one would take the header for a part of the record before it.
            fast_path = new_fast_path();
        } else if !fast_path.take_run(reader, write_run)? {
            labels.read(reader)?;
            canonical_line(reader, &labels, layout, &mut line)?;
            output.write(&line)?;
        }
    }
    Ok(())
}

/// Puts the canonical form of a line's cube in `line`, which stays empty if there is none.
fn canonical_line(
    reader: &Reader,
    labels: &Labels,
    layout: Layout,
    line: &mut Vec<u8>,
) -> Result<()> {
    line.clear();
    let first_len = match labels.len() {
        0 => return Ok(()),
        1 => write_joined(labels.get(0), layout, line)?,
        6 => {
            let cube = Cube::new(array::from_fn(|i| labels.get(i).text), layout);
            write_separated(cube.canonical().labels(layout), line)
        }
        7.. => {
            let expected = "the end of the line after 6 labels";
            return Err(labels.get(6).mismatch(Cause::Unexpected, expected));
        }
        count => return Err(reader.incomplete(count, "labels")),
    };
    // Quote a first label that would read back as a comment, or as the byte-order mark of UTF-16.
    if cube_line::is_comment(line) || matches!(line[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        line.insert(first_len, b'"');
        line.insert(0, b'"');
    }
    line.push(b'\n');
    Ok(())
}

/// Writes the form of a cube that is one word. Like the next, it returns the first word's length.
fn write_joined(word: Value, layout: Layout, line: &mut Vec<u8>) -> Result<usize> {
    let text = Some(word.text).filter(|text| !has_separator(text));
    // Bytes compare much faster than slices do.
    if let Some(&[a, b, c, d, e, f]) = text.filter(|text| text.is_ascii()) {
        let cube = Cube::new([a, b, c, d, e, f], layout);
        line.extend(cube.canonical().labels(layout));
        return Ok(line.len());
    }
    let unexpected = || word.mismatch(Cause::Unexpected, "six characters, or six separated labels");
    let cube = Cube::new(text.and_then(characters).ok_or_else(unexpected)?, layout);
    let faces = cube.canonical().labels(layout);
    line.extend(faces.into_iter().flatten());
    // In their new order two faces may merge, as the halves of a flag do.
    Ok(match characters(line) == Some(faces) {
        true => line.len(),
        false => write_separated(faces, line),
    })
}

fn write_separated(labels: [&[u8]; 6], line: &mut Vec<u8>) -> usize {
    line.clear();
    let mut needs_quotes = labels.map(has_separator);
    // Turned, a cube may have come to look like a list.
    needs_quotes[0] |= list::is_bracketed(6, |i| (!needs_quotes[i]).then_some(labels[i]));
    for (label, needs_quotes) in iter::zip(labels, needs_quotes) {
        let quote: &[u8] = if needs_quotes { b"\"" } else { b"" };
        for part in [quote, label, quote, b" "] {
            line.extend_from_slice(part);
        }
    }
    line.pop();
    labels[0].len()
}

/// The faces of a word, if a reader sees six characters in it.
fn characters(word: &[u8]) -> Option<[&[u8]; 6]> {
    let clusters = str::from_utf8(word).ok()?.graphemes(true);
    Vec::from_iter(clusters.map(str::as_bytes)).try_into().ok()
}
