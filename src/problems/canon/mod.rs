//! Reads a cube from each line, and writes its canonical form.

mod form;

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::headings::{Header, Heading, Later, Syntax, Top};
use crate::text::{FastPath, Files, Labels, Reader, Result, Run, Streams, Values, Writer};
use std::fmt;
use std::fs::File;
use std::io::{Read, Write};

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. A character is what a
/// reader sees as one: a grapheme cluster. Both compare as bytes.
///
/// Encodings and line ends are those that a [`Solver`](crate::Solver) reads. But a line holds one
/// cube, and is split at one kind of delimiter, with no empty field between its labels. The only
/// headings are comments, which start with `#`, and a header. If that does not name the six faces,
/// call [`Canonicalizer::header`]. Without that call or [`Canonicalizer::no_header`], it is an error
/// if the second cube's faces suggest that the first was a header.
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
    syntax: Syntax,
    on_heading: Box<dyn FnMut(&Heading) + Send + 'a>,
}

impl<'a> Canonicalizer<'a> {
    /// Uses [`Layout::LRUFDB`], and skips headings silently.
    ///
    /// Until [`Canonicalizer::layout`] is called, comments above the cubes are an error if they may
    /// give an order that cannot be read, as they are for a [`Solver`](crate::Solver::new).
    pub fn new() -> Self {
        Self {
            syntax: Syntax {
                values: Values::Characters,
                header: Header::Possible,
                own_layout: Layout::LRUFDB,
                chosen_layout: None,
            },
            on_heading: Box::new(|_| {}),
        }
    }

    /// Reads and writes cubes in `layout`. The canonical orientation does not depend on it.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.syntax.chosen_layout = Some(layout);
        self
    }

    /// Whether the first line that is no comment is known to be a header, whatever it holds. It is
    /// treated as a [`Solver`](crate::Solver) treats one, and later copies of it are skipped.
    ///
    /// Of this and [`Canonicalizer::no_header`], the last that is called with `true` counts.
    ///
    /// ```
    /// use cubetab::Canonicalizer;
    ///
    /// let input = "V1,V2,V3,V4,V5,V6\nred,red,red,red,blue,red\n";
    /// let mut output = Vec::new();
    /// Canonicalizer::new().header(true).canonicalize(input.as_bytes(), &mut output)?;
    /// assert_eq!(output, b"blue red red red red red\n");
    /// # Ok::<(), cubetab::Error>(())
    /// ```
    pub fn header(self, header: bool) -> Self {
        self.saying(Header::Present, header)
    }

    /// Whether the input is known to have no header. Then a line that names the faces is a cube like
    /// any other, and the comments above the first cube are only skipped.
    ///
    /// ```
    /// use cubetab::Canonicalizer;
    ///
    /// let input = "skyLeft,skyRight,skyUp,skyFront,skyDown,skyBack\n";
    /// let mut output = Vec::new();
    /// Canonicalizer::new().no_header(true).canonicalize(input.as_bytes(), &mut output)?;
    /// assert_eq!(output, b"skyBack skyFront skyDown skyRight skyUp skyLeft\n");
    /// # Ok::<(), cubetab::Error>(())
    /// ```
    pub fn no_header(self, no_header: bool) -> Self {
        self.saying(Header::Absent, no_header)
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

    fn saying(mut self, header: Header, is_so: bool) -> Self {
        if is_so {
            self.syntax.header = header;
        } else if self.syntax.header == header {
            self.syntax.header = Header::Possible;
        }
        self
    }

    fn canonicalize_streams(&mut self, streams: Streams) -> Result<()> {
        Reader::filter(streams, |reader, output| {
            let top = Top::skip(reader, self.syntax, &mut self.on_heading)?;
            write_forms(reader, output, &top, &mut self.on_heading)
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
            .field("layout", &self.syntax.layout())
            .field("header", &self.syntax.header)
            .finish_non_exhaustive()
    }
}

fn write_forms(
    reader: &mut Reader,
    output: &Writer,
    top: &Top,
    on_heading: &mut dyn FnMut(&Heading),
) -> Result<()> {
    let layout = top.syntax.layout();
    let mut later = Later::new(top);
    let joined_header = later.joined_header();
    let mut labels = Labels::default();
    let mut line = Vec::new();
    let new_fast_path = || FastPath::new(Values::Characters, Engine::Fast.level());
    let mut fast_path = new_fast_path();
    let write_run = &mut |run: Run| {
        let mut count = 0;
        for [[a], [b], [c], [d], [e], [f]] in run.records() {
            let faces = [a, b, c, d, e, f];
            if joined_header == Some(faces) {
                break;
            }
            let cube = Cube::new(faces, layout);
            output.line(&cube.canonical().labels(layout))?;
            count += 1;
        }
        Ok(count)
    };
    while reader.seek_line()? {
        if let Some(heading) = later.skip_heading(reader)? {
            on_heading(&heading);
            // The old one would take the heading for a part of the record before it.
            fast_path = new_fast_path();
        } else if later.needs_cube() || !fast_path.take_run(reader, write_run)? {
            labels
                .read(reader)
                .and_then(|()| form::canonical_line(reader, &labels, layout, &mut line))
                .map_err(|error| top.with_hints(error))?;
            if later.needs_cube() && !line.is_empty() {
                later.check_cube(&labels)?;
            }
            output.write(&line)?;
        }
    }
    Ok(())
}
