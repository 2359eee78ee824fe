//! Reads a cube from each line, and writes its canonical form.

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::heading::{self, Heading, Line};
use crate::text::{
    Cause, FastPath, Files, Labels, Reader, Result, Run, Streams, Value, Values, Window, Writer,
    has_separator, header, is_separator,
};
use std::fs::File;
use std::io::{Read, Write};
use std::{array, fmt};
use unicode_segmentation::UnicodeSegmentation;

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. A character is what a
/// reader sees as one: a grapheme cluster. Both compare as bytes. The input is read as by a
/// [`Solver`](crate::Solver), but the only headings are comments, which start with `#`, and a
/// table's header that names the six faces.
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
        let classify = |line: &[u8]| classify(line, self.layout);
        let on_heading = &mut self.on_heading;
        Reader::filter(streams, |reader, output| {
            let write = |reader: &mut Reader, _| write_forms(reader, output, self.layout);
            heading::skip_then(reader, classify, Reader::seek_line, on_heading, write)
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

fn write_forms(reader: &mut Reader, output: &Writer, layout: Layout) -> Result<()> {
    let mut labels = Labels::default();
    let mut line = Vec::new();
    let mut fast_path = FastPath::new(Values::Characters, Engine::Fast.level());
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
        if !fast_path.take_run(reader, write_run)? {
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
    if is_comment(line) || matches!(line[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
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
    for label in labels {
        let quote: &[u8] = if has_separator(label) { b"\"" } else { b"" };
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

/// What a line before the first cube is.
fn classify(line: &[u8], layout: Layout) -> Line {
    if line.len() > heading::MAX_HEADING_BYTES {
        return Line::Data;
    }
    if is_comment(line) {
        return Line::Comment;
    }
    let mut labels = Labels::default();
    match labels.read(&mut Reader::new(Window::raw(&mut &line[..]))) {
        Ok(()) if labels.len() == 0 => Line::Blank,
        // Faces can be labels too, so `U D F B L R` is a cube.
        Ok(()) if labels.has_fields() => header::classify(line, layout).unwrap_or(Line::Data),
        _ => Line::Data,
    }
}

/// Labels may start with `#`, so not every line that does is a comment.
fn is_comment(line: &[u8]) -> bool {
    if !line.starts_with(b"#") || line.len() > heading::MAX_HEADING_BYTES {
        return false;
    }
    let text = String::from_utf8_lossy(line);
    let words = text.split(is_separator);
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_name = |name: &str| name.starts_with(char::is_alphanumeric);
    let is_tag = |word: &&&str| word.strip_prefix('#').is_some_and(is_name);
    let name = &words[0][1..];
    let is_cube = match words.len() {
        // `#..#..`, but not `#cubes`.
        1 => words[0].graphemes(true).count() == 6 && !name.starts_with(char::is_alphabetic),
        // `#ff0000 red …` or `#red #green #blue …`.
        _ => {
            let is_color =
                matches!(name.len(), 6 | 8) && name.chars().all(|c| c.is_ascii_hexdigit());
            is_color || is_tag(&&words[0]) && words.iter().filter(is_tag).count() >= 3
        }
    };
    !is_cube
}
