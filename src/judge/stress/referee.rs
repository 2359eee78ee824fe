//! Judges runs on the caller's inputs.

use super::execution::Execution;
use super::outcome::Outcome;
use super::task::Task;
use std::io;

/// Judges a program's runs as a [`Tester`](crate::judge::stress::Tester) does, but on the caller's
/// inputs.
#[derive(Clone, Debug)]
pub struct Referee(pub(super) Task);

impl Referee {
    /// Calls `program`, which runs on `input`, and gives that run with its verdict.
    ///
    /// # Errors
    ///
    /// The one that `program` returns, or if `input` is not valid.
    pub fn run(
        &self,
        input: &str,
        program: impl FnOnce() -> io::Result<Execution>,
    ) -> io::Result<(Outcome, Execution)> {
        let run = program()?;
        Ok((self.0.judge(input, &run)?, run))
    }
}
