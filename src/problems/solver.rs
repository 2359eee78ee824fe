//! A problem with its settings.

use super::checker::{Checker, Verdict};
use super::engine::Engine;
use super::problem::Problem;
use super::record::Record;
use crate::model::Layout;
use crate::text::headings::{Header, Heading, Syntax, Top};
use crate::text::{Cause, Files, Reader, Result, Streams, Strict, Values, Window};
use std::fmt;
use std::fs::File;
use std::io::{Read, Write};

/// A [`Problem`] with settings.
///
/// Needs the feature `std`.
///
/// ```
/// use cubetab::{Problem, Solver};
///
/// let mut output = Vec::new();
/// let mut notes = Vec::new();
/// Solver::new(Problem::Handedness)
///     .layout("UDFBLR".parse()?)
///     .on_heading(|heading| notes.push(heading.to_string()))
///     .solve(&b"My dice\n3,4,5,2,6,1\n"[..], &mut output)?;
/// assert_eq!(output, b"right\n");
/// let note = r#"1: skipped the heading "My dice"; the faces are read in the order UDFBLR"#;
/// assert_eq!(notes, [note]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<'a> {
    problem: Problem,
    chosen_layout: Option<Layout>,
    engine: Engine,
    on_heading: Box<dyn FnMut(&Heading) + Send + 'a>,
}

impl<'a> Solver<'a> {
    /// Uses the problem's own layout and the fastest engine, and skips headings silently.
    ///
    /// Until [`Solver::layout`] is called, headings above dice are an error if they may give an order
    /// that cannot be read: if one has six unknown names, or together they mention four faces.
    ///
    /// ```
    /// use cubetab::{Problem, Solver};
    ///
    /// let input = "oben;unten;vorne;hinten;links;rechts\n1;6;2;5;3;4\n".as_bytes();
    /// let mut output = Vec::new();
    /// let mut solver = Solver::new(Problem::Handedness);
    /// assert!(solver.solve(input, &mut output).is_err());
    /// solver.layout("UDFBLR".parse()?).solve(input, &mut output)?;
    /// assert_eq!(output, b"left\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            chosen_layout: None,
            engine: Engine::default(),
            on_heading: Box::new(|_| {}),
        }
    }

    /// Reads dice, or writes and reads colourings, in `layout`. A header above dice that names the
    /// faces in another order is an error, and any other heading is skipped.
    pub fn layout(self, layout: Layout) -> Self {
        Self {
            chosen_layout: Some(layout),
            ..self
        }
    }

    /// Solves with `engine`.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Calls `on_heading` for each line that is skipped as a heading.
    pub fn on_heading(self, on_heading: impl FnMut(&Heading) + Send + 'a) -> Self {
        let on_heading = Box::new(on_heading);
        Self { on_heading, ..self }
    }

    /// Writes the answers to `input`. Neither side needs a buffer of its own.
    ///
    /// `handedness` and `coloring` flush their answers before every read, so they work
    /// interactively.
    ///
    /// # Errors
    ///
    /// At the first fault in the input, or if reading, writing or allocating fails. `handedness`
    /// and `coloring` have then written the answers to all earlier records; `schemes` writes
    /// nothing until it has read all of its input.
    ///
    /// ```
    /// use cubetab::{Cause, Error, Problem};
    ///
    /// let result = Problem::Schemes.solve(&b"1\n1 2 3 4 5 5\n"[..], Vec::new());
    /// let Err(Error::Input(error)) = result else { panic!() };
    /// assert_eq!((error.line(), error.column(), error.cause()), (2, 11, Cause::NotADie));
    /// ```
    pub fn solve(&mut self, mut input: impl Read, mut output: impl Write) -> Result<()> {
        self.solve_streams(Streams::Any(&mut input, &mut output))
    }

    /// [`Solver::solve`], with the help of a second thread if the input or the output is large and
    /// there is a core for it. They may be pipes too. It starts at each file's current position.
    ///
    /// ```
    /// use cubetab::{Problem, Solver};
    /// use std::fs::File;
    ///
    /// let output = tempfile::tempfile()?;
    /// Solver::new(Problem::Schemes).solve_file(&File::open("samples/schemes.in")?, &output)?;
    /// assert_eq!(output.metadata()?.len(), "2\n1 2\n3\n".len() as u64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`].
    pub fn solve_file(&mut self, input: &File, output: &File) -> Result<()> {
        self.solve_streams(Streams::Files(Files { input, output }))
    }

    fn layout_in_use(&self) -> Layout {
        self.chosen_layout.unwrap_or(self.problem.layout())
    }

    fn solve_streams(&mut self, streams: Streams) -> Result<()> {
        let rules = self.problem.rules();
        let (layout, engine) = (self.layout_in_use(), self.engine);
        Reader::filter(streams, |reader, output| {
            self.after_headings(reader, |reader, _| {
                (rules.solve)(reader, output, layout, engine)
            })
        })
    }

    /// Skips the headings, and calls `read` with their number.
    fn after_headings<T>(
        &mut self,
        reader: &mut Reader,
        read: impl FnOnce(&mut Reader, usize) -> Result<T>,
    ) -> Result<T> {
        let values = self.problem.rules().values;
        let syntax = Syntax {
            values,
            header: match values {
                // A vision's words come in any order, so there a header changes nothing.
                Values::Words => Header::Absent,
                _ => Header::Possible,
            },
            own_layout: self.problem.layout(),
            chosen_layout: self.chosen_layout,
        };
        let top = Top::skip(reader, syntax, &mut self.on_heading)?;
        read(reader, top.headings.len()).map_err(|error| top.with_hints(error))
    }

    /// Judges a contestant's `output` for `input`, which is read as by [`Solver::solve`].
    ///
    /// The verdict comes from the tables. The jury's `answer` is judged the same way, unless it is
    /// empty, as [`std::io::empty`] is. Memory does not depend on either.
    ///
    /// ```
    /// use cubetab::{Problem, Verdict};
    /// use std::io;
    ///
    /// let input = &b"OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ\n"[..];
    /// let check = |output: &str| Problem::Coloring.check(input, output.as_bytes(), io::empty());
    /// assert!(check("ZOZZZZ").is_accepted());
    /// assert!(matches!(check("Impossible"), Verdict::Wrong(_)));
    /// assert!(matches!(check("zozzzz"), Verdict::Malformed(_)));
    /// ```
    pub fn check(
        &mut self,
        mut input: impl Read,
        mut output: impl Read,
        mut answer: impl Read,
    ) -> Verdict {
        let mut checker = Checker::new(&mut output, &mut answer);
        let unit = self.problem.rules().checked_unit;
        match self.expect(&mut input, &mut checker) {
            Ok((headings, units)) => checker.finish(unit, units, headings),
            Err(error) => Verdict::judge_fault("the input", error),
        }
    }

    /// [`Problem::validate`] in this layout, and for any number of records. Returns that number.
    ///
    /// # Errors
    ///
    /// At the first byte that breaks a rule, or if reading fails.
    pub fn validate(&self, mut input: impl Read) -> Result<u64> {
        let rules = self.problem.rules();
        let mut strict = Strict::new(&mut input);
        (rules.validate)(&mut strict, self.layout_in_use(), u32::MAX.into())?;
        Ok(strict.position().line - 1 - u64::from(rules.has_count))
    }

    /// Returns the number of headings, and that of the cases or lines in a right output.
    fn expect(&mut self, input: &mut dyn Read, checker: &mut Checker) -> Result<(usize, u64)> {
        let rules = self.problem.rules();
        let (layout, engine) = (self.layout_in_use(), self.engine);
        let reader = &mut Reader::new(Window::decoded(input));
        self.after_headings(reader, |reader, headings| {
            // Such an input is probably the wrong file, which is no reason to fail a contestant.
            if headings > 0 && !reader.seek_record()? {
                let end = reader.position();
                return Err(end.mismatch(Cause::Incomplete, "only comments", "a record"));
            }
            let units = (rules.check)(reader, checker, layout, engine)?;
            Ok((headings, units))
        })
    }

    /// Reads exactly one record, with no count and no headings.
    ///
    /// # Errors
    ///
    /// If `input` is anything else, or reading fails.
    pub fn read_record(&self, mut input: impl Read) -> Result<Record> {
        let mut reader = Reader::new(Window::decoded(&mut input));
        reader.seek_record()?;
        let record = (self.problem.rules().read_record)(&mut reader, self.layout_in_use())?;
        if reader.seek_record()? {
            let extra = reader.value()?;
            return Err(extra.mismatch(Cause::Unexpected, "only one record"));
        }
        Ok(record)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("problem", &self.problem)
            .field("layout", &self.layout_in_use())
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}

impl Problem {
    /// [`Solver::solve`] with the default settings.
    ///
    /// # Errors
    ///
    /// At the first fault in the input, or if reading, writing or allocating fails.
    pub fn solve(self, input: impl Read, output: impl Write) -> Result<()> {
        Solver::new(self).solve(input, output)
    }

    /// [`Solver::check`] with the default settings.
    pub fn check(self, input: impl Read, output: impl Read, answer: impl Read) -> Verdict {
        Solver::new(self).check(input, output, answer)
    }
}
