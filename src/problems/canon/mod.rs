//! Reads a cube from each line, and writes its canonical form.

mod doubt;
mod form;

use super::engine::Engine;
use crate::model::{Cube, Layout};
use crate::text::headings::{kind_in_canon, top};
use crate::text::{
    FastPath, Files, Heading, Labels, Reader, Result, Run, Streams, Syntax, Values, Writer,
};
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
    chosen_layout: Option<Layout>,
    no_header: bool,
    on_heading: Box<dyn FnMut(&Heading) + Send + 'a>,
    on_doubt: Box<dyn FnMut(&Doubt) + Send + 'a>,
}

impl<'a> Canonicalizer<'a> {
    /// Uses [`Layout::LRUFDB`], and skips headings silently.
    ///
    /// Until [`Canonicalizer::layout`] is called, a comment of six unknown names above the cubes is
    /// an error, since it may give another order.
    pub fn new() -> Self {
        Self {
            chosen_layout: None,
            no_header: false,
            on_heading: Box::new(|_| {}),
            on_doubt: Box::new(|_| {}),
        }
    }

    /// Reads and writes cubes in `layout`. The canonical orientation does not depend on it.
    pub fn layout(self, layout: Layout) -> Self {
        Self {
            chosen_layout: Some(layout),
            ..self
        }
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
    pub fn no_header(self, no_header: bool) -> Self {
        Self { no_header, ..self }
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

    fn layout_in_use(&self) -> Layout {
        self.chosen_layout.unwrap_or(Layout::LRUFDB)
    }

    fn canonicalize_streams(&mut self, streams: Streams) -> Result<()> {
        let (layout, no_header) = (self.layout_in_use(), self.no_header);
        let syntax = Syntax {
            classify: &|line| kind_in_canon::classify(line, no_header),
            count_values: kind_in_canon::count_labels,
            seek_record: |reader| reader.seek_line(),
            layout: (!no_header).then_some(layout),
            is_layout_chosen: self.chosen_layout.is_some(),
            has_labels: true,
        };
        Reader::filter(streams, |reader, output| {
            let start = top::headings(reader, &syntax, &mut self.on_heading)?;
            // Without a header at its start, the input may well have faces' names as labels.
            let skip_header = |reader: &mut Reader| match &start.header {
                Some(first) => top::later_header(reader, &syntax, first, &mut self.on_heading),
                None => Ok(false),
            };
            let on_first_cube = |labels: &Labels| {
                let may_have_header = !no_header && start.header.is_none();
                if may_have_header && let Some(doubt) = Doubt::about(labels) {
                    (self.on_doubt)(&doubt);
                }
            };
            write_forms(reader, output, layout, skip_header, on_first_cube)
                .map_err(|error| start.with_hints(error, &syntax))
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
            .field("layout", &self.layout_in_use())
            .field("no_header", &self.no_header)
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
