//! The verdicts of a test.

use std::fmt;

/// The verdict on a program. It displays as the word in a report's JSON, such as `timed-out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It passed.
    Accepted,
    /// It gave a wrong answer.
    Wrong,
    /// It printed something that is no answer, or too little or too much.
    Malformed,
    /// It was killed by a signal, or did not exit with success.
    Crashed,
    /// It was still running at the time limit.
    TimedOut,
    /// It used more memory than the limit that the tester was given.
    OutOfMemory,
}

impl Outcome {
    /// Whether this comes from a measurement, which varies from run to run.
    pub(super) fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::Wrong => "wrong",
            Self::Malformed => "malformed",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed-out",
            Self::OutOfMemory => "out-of-memory",
        })
    }
}
