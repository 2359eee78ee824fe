//! Reads a cube from each line, and writes its canonical form.

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::heading::{self, Heading, Line};
use crate::text::{
    Cause, FastPath, Labels, Reader, Result, Run, Value, Values, Window, Writer, needs_quotes,
};
use std::io::{Read, Write};
use std::{array, fmt};

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. Labels compare as bytes.
/// The input is read as by a [`Solver`](crate::Solver), but the only headings are comments,
/// which start with `#`.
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
            heading::skip_then(reader, classify, &mut self.on_heading, |reader, _| {
                let mut labels = Labels::default();
                let mut fast_path = FastPath::new(Values::Characters, Engine::Fast.level());
                let write_run = &mut |run: Run| {
                    run.records()
                        .try_fold(0, |count, [[a], [b], [c], [d], [e], [f]]| {
                            let cube = Cube::new([a, b, c, d, e, f], self.layout);
                            output
                                .line(&cube.canonical().labels(self.layout))
                                .map(|()| count + 1)
                        })
                };
                while reader.seek_line()? {
                    if !fast_path.take_run(reader, write_run)? {
                        labels.read(reader)?;
                        write_canonical(reader, &labels, self.layout, output)?;
                    }
                }
                Ok(())
            })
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

#[inline(always)]
fn write_canonical(
    reader: &Reader,
    labels: &Labels,
    layout: Layout,
    output: &Writer,
) -> Result<()> {
    match labels.len() {
        0 => Ok(()),
        1 => write_characters(labels.get(0), layout, output),
        6 => {
            let cube = Cube::new(array::from_fn(|i| labels.get(i).text), layout);
            for (i, label) in cube.canonical().labels(layout).into_iter().enumerate() {
                let is_quoted = needs_quotes(label) || i == 0 && would_be_misread(label);
                write_label(label, is_quoted, if i < 5 { b" " } else { b"\n" }, output)?;
            }
            Ok(())
        }
        7.. => Err(labels
            .get(6)
            .mismatch(Cause::Unexpected, "the end of the line after 6 labels")),
        count => Err(reader.incomplete(count, "labels")),
    }
}

#[inline(always)]
fn write_characters(word: Value, layout: Layout, output: &Writer) -> Result<()> {
    let expected = "six characters, or six separated labels";
    let characters =
        characters(word.text).ok_or_else(|| word.mismatch(Cause::Unexpected, expected))?;
    // Characters have the same order as their bytes in UTF-8.
    let text = String::from_iter(Cube::new(characters, layout).canonical().labels(layout));
    write_label(
        text.as_bytes(),
        starts_comment(text.as_bytes()),
        b"\n",
        output,
    )
}

fn characters(word: &[u8]) -> Option<[char; 6]> {
    let mut rest = str::from_utf8(word)
        .ok()
        .filter(|_| !needs_quotes(word))?
        .chars();
    let characters = [
        rest.next()?,
        rest.next()?,
        rest.next()?,
        rest.next()?,
        rest.next()?,
        rest.next()?,
    ];
    rest.next().is_none().then_some(characters)
}

fn write_label(label: &[u8], is_quoted: bool, end: &[u8], output: &Writer) -> Result<()> {
    let quote: &[u8] = if is_quoted { b"\"" } else { b"" };
    [quote, label, quote, end]
        .into_iter()
        .try_for_each(|part| output.write(part))
}

/// Whether a file that starts with `label` would be taken for a comment, or for UTF-16.
fn would_be_misread(label: &[u8]) -> bool {
    starts_comment(label) || matches!(label, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}

/// Labels may start with `#`, so a line that does is a comment only if it cannot be a cube.
fn classify(mut line: &[u8]) -> Line {
    if !line.starts_with(b"#") || line.len() > heading::MAX_HEADING_BYTES {
        return Line::Data;
    } else if starts_comment(line) {
        return Line::Comment;
    }
    // Several colours are a cube, if perhaps a damaged one.
    let words = line.split(|byte| b" \t,;".contains(byte));
    let colors = words
        .filter(|word| matches!(word, [b'#', digits @ ..] if is_hex(digits)))
        .count();
    let mut labels = Labels::default();
    let is_cube = labels
        .read(&mut Reader::new(Window::raw(&mut line)))
        .is_ok()
        && (labels.len() == 6 || labels.len() == 1 && characters(labels.get(0).text).is_some());
    if is_cube || colors > 1 {
        Line::Data
    } else {
        Line::Comment
    }
}

/// Whether `text` starts with `#` alone or before a word, as in `#cubes` but not `#ffffff`.
fn starts_comment(text: &[u8]) -> bool {
    let Some(rest) = text.strip_prefix(b"#").map(String::from_utf8_lossy) else {
        return false;
    };
    let word = rest
        .split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .next()
        .unwrap_or_default();
    word.chars().all(char::is_alphabetic) && !is_hex(word.as_bytes())
}

/// Whether `digits` are a colour as CSS writes them.
fn is_hex(digits: &[u8]) -> bool {
    matches!(digits.len(), 3 | 4 | 6 | 8) && digits.iter().all(u8::is_ascii_hexdigit)
}
