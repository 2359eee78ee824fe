//! The judge problems. Each has a folder that fills in its [`Rules`].

mod batch;
mod coloring;
mod dice;
mod handedness;
mod schemes;

use crate::check::Checker;
use crate::error::Result;
use crate::input::{HeadingRule, Reader, Strict};
use crate::output::Output;
use crate::random::Random;
use crate::{Die, Engine, Layout, Solver, TestKind, Verdict, Vision};
use std::fmt;
use std::io::{Read, Write};

/// A judge problem. It displays as its [`name`](Problem::name).
///
/// ```
/// use cubetab::Problem;
///
/// let mut output = Vec::new();
/// Problem::Handedness.solve(&b"162534\n162543\n"[..], &mut output)?;
/// assert_eq!(output, b"right\nleft\n");
/// # Ok::<(), cubetab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Sicily 1128: is a standard die left- or right-handed?
    Handedness,
    /// Timus 1015: which dice are the same?
    Schemes,
    /// NEERC's "Cube Coloring": which cubes fit what the faces see?
    Coloring,
}

/// One record of a problem's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// Of `handedness` or `schemes`.
    Die(Die),
    /// Of `coloring`.
    Vision(Vision),
}

/// All that differs between problems.
pub(crate) struct Rules {
    pub name: &'static str,
    pub alias: &'static str,
    pub layout: Layout,
    pub could_be_record: HeadingRule,
    pub solve: fn(&mut Reader, &Output, Layout, Engine) -> Result<()>,
    /// Reads the record that starts here.
    pub read_record: fn(&mut Reader, Layout) -> Result<Record>,
    /// Tells the checker what to expect, and returns how many of `checked_unit` that was.
    pub check: fn(&mut Reader, &mut Checker, Layout) -> Result<u64>,
    pub checked_unit: &'static str,
    pub validate: fn(&mut Strict) -> Result<()>,
    /// Makes one round of test records, each without its line end.
    pub generate: fn(TestKind, &mut Random) -> Vec<String>,
    /// Whether an input starts with the number of its records.
    pub has_count: bool,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Handedness, Self::Schemes, Self::Coloring];

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Handedness => &handedness::RULES,
            Self::Schemes => &schemes::RULES,
            Self::Coloring => &coloring::RULES,
        }
    }

    /// The problem with this name or alias.
    pub fn from_name(name: &str) -> Option<Self> {
        let is_named = |problem: &Self| [problem.name(), problem.alias()].contains(&name);
        Self::ALL.iter().copied().find(is_named)
    }

    /// `handedness`, `schemes` or `coloring`.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// A name after its origin: `sicily1128`, `timus1015` or `cube-coloring`.
    pub fn alias(self) -> &'static str {
        self.rules().alias
    }

    /// The order in which its statement writes a cube's faces.
    pub fn layout(self) -> Layout {
        self.rules().layout
    }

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

    /// Holds `input` to exactly the statement's format, which is far less than a solver reads.
    ///
    /// # Errors
    ///
    /// At the first byte that breaks a rule, or if reading fails.
    ///
    /// ```
    /// use cubetab::Problem;
    ///
    /// let error = Problem::Handedness.validate(&b"162534\r\n"[..]).unwrap_err();
    /// assert_eq!(error.to_string(), "1:7: found a carriage return, expected a line feed to end the line");
    /// ```
    pub fn validate(self, mut input: impl Read) -> Result<()> {
        (self.rules().validate)(&mut Strict::new(&mut input))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
