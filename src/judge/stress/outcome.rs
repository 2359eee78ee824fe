//! The verdicts of a test.

use crate::choice::choices;

choices! {
    /// The verdict on a program.
    pub enum Outcome {
        /// It passed.
        Accepted = "accepted",
        /// It gave a wrong answer.
        Wrong = "wrong",
        /// It printed something that is no answer, or too little or too much.
        Malformed = "malformed",
        /// It was killed by a signal, or did not exit with success.
        Crashed = "crashed",
        /// It did not end within the time limit.
        TimedOut = "timed-out",
        /// It used more memory than the limit that the tester was given.
        OutOfMemory = "out-of-memory",
    }
}

impl Outcome {
    /// Whether this comes from a measurement, which varies from run to run.
    pub(super) fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}
