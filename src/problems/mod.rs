//! The judge problems. Each has a folder that fills in its [`Rules`].

mod batch;
mod coloring;
mod dice;
mod handedness;
mod schemes;

use crate::error::Result;
use crate::input::{HeadingRule, Reader};
use crate::output::Output;
use crate::{Engine, Layout, Solver};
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

/// All that differs between problems.
pub(crate) struct Rules {
    pub name: &'static str,
    pub alias: &'static str,
    pub layout: Layout,
    pub could_be_record: HeadingRule,
    pub solve: fn(&mut Reader, &Output, Layout, Engine) -> Result<()>,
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
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
