//! The list of problems.

use super::record::Record;
use super::rules::Rules;
use super::test_kind::JUDGES_RECORDS;
use super::{coloring, handedness, schemes};
use crate::model::Layout;
use crate::text::{Result, Strict, Writer};
use std::fmt;
use std::io::{Read, Write};
use std::str::FromStr;

/// A judge problem. It displays as its [`name`](Problem::name), and parses from that or its
/// [`alias`](Problem::alias).
///
/// Needs the feature `std`.
///
/// ```
/// use cubetab::Problem;
///
/// let mut output = Vec::new();
/// Problem::Handedness.solve(&b"162534\n162543\n"[..], &mut output)?;
/// assert_eq!(output, b"right\nleft\n");
/// # Ok::<(), cubetab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Sicily 1128: is a standard die left- or right-handed?
    Handedness,
    /// Timus 1015: which dice are the same?
    Schemes,
    /// NEERC's "Cube Coloring": which cubes fit what the faces see?
    Coloring,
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

    /// Whether all the records of an input have one answer together, as in `schemes`.
    pub fn is_one_case(self) -> bool {
        self.rules().is_one_case
    }

    /// Writes an input of `count` records in the statement's format.
    pub(crate) fn write(
        self,
        count: u64,
        mut records: impl Iterator<Item = Record>,
        layout: Layout,
        output: &mut dyn Write,
    ) -> Result<()> {
        let rules = self.rules();
        Writer::scope(output, |output| {
            if rules.has_count {
                output.line(count.to_string().as_bytes())?;
            }
            records.try_for_each(|record| record.write(layout, rules.separator, output))
        })
    }

    /// Checks that `input` has exactly the statement's format. A solver accepts much more.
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
        (self.rules().validate)(&mut Strict::new(&mut input), self.layout(), JUDGES_RECORDS)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Problem {
    type Err = ProblemError;

    fn from_str(name: &str) -> Result<Self, ProblemError> {
        let is_named = |problem: &Self| [problem.name(), problem.alias()].contains(&name);
        let found = Self::ALL.iter().copied().find(is_named);
        found.ok_or_else(|| ProblemError(name.into()))
    }
}

/// A text is not the name of a [`Problem`].
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("found {0:?}, expected handedness, schemes or coloring")]
pub struct ProblemError(String);
