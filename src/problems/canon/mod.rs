//! Reads a cube from each line, and writes its canonical form.

mod doubt;
mod form;

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::headings::{Header, Heading, Syntax, Top, later};
use crate::text::{FastPath, Files, Labels, Reader, Result, Run, Streams, Values, Writer};
use std::fmt;
use std::fs::File;
use std::io::{Read, Write};

pub use doubt::Doubt;

/// Writes the [canonical form](Cube::canonical) of the cube on each line, as `cubetab canon` does.
///
/// A cube is six characters, or six separated labels of up to 256 bytes. A character is what a
/// reader sees as one: a grapheme cluster. Both compare as bytes.
///
/// Encodings and line ends are those that a [`Solver`](crate::Solver) reads. But a line holds one
/// cube, and is split at one kind of delimiter, with no empty field between its labels. The only
/// headings are comments, which start with `#`, and a header that names the six faces. Any other
/// header is read as a cube, which [`Canonicalizer::on_doubt`] can tell you of.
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
    on_doubt: Box<dyn FnMut(&Doubt) + Send + 'a>,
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
            on_doubt: Box::new(|_| {}),
        }
    }

    /// Reads and writes cubes in `layout`. The canonical orientation does not depend on it.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.syntax.chosen_layout = Some(layout);
        self
    }

    /// Whether the input is known to have no header. Then a line that names the faces is a cube like
    /// any other, the comments above the first cube are only skipped, and nothing is in doubt.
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
    pub fn no_header(mut self, no_header: bool) -> Self {
        self.syntax.header = if no_header {
            Header::Absent
        } else {
            Header::Possible
        };
        self
    }

    /// Calls `on_heading` for each line that is skipped as a heading.
    pub fn on_heading(self, on_heading: impl FnMut(&Heading) + Send + 'a) -> Self {
        let on_heading = Box::new(on_heading);
        Self { on_heading, ..self }
    }

    /// Calls `on_doubt` if the first cube may be a header: if no header stands above it, and it is six
    /// different fields other than the numbers 1 to 6. It is written as a cube all the same.
    ///
    /// ```
    /// use cubetab::Canonicalizer;
    ///
    /// let input = "face1,face2,face3,face4,face5,face6\nred,red,red,red,blue,red\n";
    /// let mut doubted_line = None;
    /// Canonicalizer::new()
    ///     .on_doubt(|doubt| doubted_line = Some(doubt.line()))
    ///     .canonicalize(input.as_bytes(), std::io::sink())?;
    /// assert_eq!(doubted_line, Some(1));
    /// # Ok::<(), cubetab::Error>(())
    /// ```
    pub fn on_doubt(self, on_doubt: impl FnMut(&Doubt) + Send + 'a) -> Self {
        let on_doubt = Box::new(on_doubt);
        Self { on_doubt, ..self }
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
        let syntax = self.syntax;
        Reader::filter(streams, |reader, output| {
            let top = Top::skip(reader, syntax, &mut self.on_heading)?;
            let skip_header = |reader: &mut Reader| {
                let header = later::skip_header(reader, &top)?;
                Ok(header.inspect(&mut self.on_heading).is_some())
            };
            let on_first_cube = |labels: &Labels| {
                let may_have_header = syntax.header != Header::Absent && !top.has_header;
                if may_have_header && let Some(doubt) = Doubt::about(labels) {
                    (self.on_doubt)(&doubt);
                }
            };
            write_forms(reader, output, syntax.layout(), skip_header, on_first_cube)
                .map_err(|error| top.with_hints(error))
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

/// `skip_header` is called at the start of each line, and returns whether it has skipped that.
fn write_forms(
    reader: &mut Reader,
    output: &Writer,
    layout: Layout,
    mut skip_header: impl FnMut(&mut Reader) -> Result<bool>,
    on_first_cube: impl FnOnce(&Labels),
) -> Result<()> {
    let mut on_first_cube = Some(on_first_cube);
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
            form::canonical_line(reader, &labels, layout, &mut line)?;
            output.write(&line)?;
            if let Some(on_first_cube) = on_first_cube.take_if(|_| !line.is_empty()) {
                on_first_cube(&labels);
            }
        }
    }
    Ok(())
}
