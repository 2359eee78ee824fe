//! A problem with its settings.

use crate::check::Checker;
use crate::error::{Cause, Result};
use crate::input::{Heading, Reader, Window};
use crate::simd::{self, Kernel};
use crate::{Layout, Problem, Record, Verdict};
use std::fmt;
use std::io::{Read, Write};

/// A [`Problem`] with settings.
///
/// ```
/// use cubetab::{Problem, Solver};
///
/// let (mut output, mut notes) = (Vec::new(), Vec::new());
/// Solver::new(Problem::Handedness)
///     .layout("UDFBLR".parse()?)
///     .on_heading(|heading| notes.push(heading.to_string()))
///     .solve(&b"My dice\n3,4,5,2,6,1\n"[..], &mut output)?;
/// assert_eq!(output, b"right\n");
/// assert_eq!(notes, [r#"1: skipped the heading "My dice""#]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Solver<'a> {
    problem: Problem,
    layout: Layout,
    engine: Engine,
    on_heading: Box<dyn FnMut(&Heading) + Send + 'a>,
}

impl<'a> Solver<'a> {
    /// Uses the problem's own layout and the fastest engine, and skips headings silently.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            layout: problem.layout(),
            engine: Engine::default(),
            on_heading: Box::new(|_| {}),
        }
    }

    /// Reads dice, or writes and reads colourings, in `layout`.
    ///
    /// Only the problem's own layout has a fast path.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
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
        let rules = self.problem.rules();
        let has_fast_path = self.layout == rules.layout;
        let engine = if has_fast_path {
            self.engine
        } else {
            Engine::General
        };
        Reader::filter(&mut input, &mut output, |reader, output| {
            reader.skip_headings(rules.could_be_record, &mut self.on_heading)?;
            (rules.solve)(reader, output, self.layout, engine)
        })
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
        let checked = self.check_dyn(&mut input, Checker::new(&mut output, &mut answer));
        checked.unwrap_or_else(|error| Verdict::JudgeFault(format!("the input: {error}")))
    }

    fn check_dyn(&mut self, input: &mut dyn Read, mut checker: Checker) -> Result<Verdict> {
        let rules = self.problem.rules();
        let mut reader = Reader::new(Window::new(input))?;
        // Such an input is most likely some other file, and no reason to fail a contestant.
        if reader.skip_headings(rules.could_be_record, &mut self.on_heading)? > 0
            && !reader.seek_record()?
        {
            return Err(reader
                .position()
                .mismatch(Cause::Incomplete, "only headings", "a record"));
        }
        let count = (rules.check)(&mut reader, &mut checker, self.layout)?;
        Ok(checker.finish(rules.checked_unit, count))
    }

    /// Reads exactly one record, with no count and no headings.
    ///
    /// # Errors
    ///
    /// If `input` is anything else, or reading fails.
    pub fn read_record(&self, mut input: impl Read) -> Result<Record> {
        let mut reader = Reader::new(Window::new(&mut input))?;
        reader.seek_record()?;
        let record = (self.problem.rules().read_record)(&mut reader, self.layout)?;
        if reader.seek_record()? {
            return Err(reader
                .value()?
                .mismatch(Cause::Unexpected, "only one record"));
        }
        Ok(record)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("problem", &self.problem)
            .field("layout", &self.layout)
            .field("engine", &self.engine)
            .finish_non_exhaustive()
    }
}

/// How a [`Solver`] finds its answers. Every engine gives the same output and the same errors,
/// so the choice matters only to benchmarks and tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Clean lines take the fast indexes, with the vector instructions that this CPU has. Past
    /// 262,144 dice, `schemes` also uses a second thread if it can start one.
    #[default]
    Fast,
    /// The same, on one thread and without instructions chosen at run time.
    Portable,
    /// Every line takes the general reader and the `phf` maps.
    General,
}

impl Engine {
    /// The name of the vector instructions that this engine chooses on this CPU, if any.
    pub fn vector_instructions(self) -> Option<&'static str> {
        simd::name().filter(|_| self == Self::Fast)
    }

    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Fast => simd::run(kernel),
            Self::Portable | Self::General => simd::run_portably(kernel),
        }
    }
}
