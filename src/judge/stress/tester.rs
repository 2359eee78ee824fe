//! The settings of a test.

use super::execution::Execution;
use super::referee::Referee;
use super::report::Report;
use super::suite::Suite;
use super::task::Task;
use crate::judge::facts;
use crate::model::Layout;
use crate::problems::Problem;
use std::io;
use std::time::Duration;

/// How long the problem's judge lets a program run.
pub fn time_limit(problem: Problem) -> Duration {
    Duration::from_secs(facts::of(problem).seconds.into())
}

/// How many records the largest tests of a package have.
pub fn largest_test(problem: Problem) -> u64 {
    facts::of(problem).max_records
}

/// Tests programs that should solve a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Tester(Task);

impl Tester {
    /// Uses the problem's own layout, many records a run and seed 0, and shrinks for 20 seconds.
    pub fn new(problem: Problem) -> Self {
        Self(Task {
            problem,
            chosen_layout: None,
            each: false,
            seed: 0,
            reads_file: false,
            writes_file: false,
            limit_mib: None,
            shrink_time: Duration::from_secs(20),
        })
    }

    /// Writes dice, or reads colourings, in `layout`.
    pub fn layout(self, layout: Layout) -> Self {
        Self(self.0.in_layout(layout))
    }

    /// Whether to give one case a run. An input of `schemes` is one case already.
    pub fn each(self, each: bool) -> Self {
        let each = each && !self.0.problem.is_one_case();
        Self(Task { each, ..self.0 })
    }

    /// Whether the program runs in a temporary directory, and opens a file there in place of its
    /// standard input. Only hints depend on it.
    pub fn reads_file(mut self, reads_file: bool) -> Self {
        self.0.reads_file = reads_file;
        self
    }

    /// The same as [`Tester::reads_file`], for its standard output.
    pub fn writes_file(mut self, writes_file: bool) -> Self {
        self.0.writes_file = writes_file;
        self
    }

    /// Fails a run whose [peak](Execution::peak_mib) is over this many MiB. There is no limit at first.
    pub fn memory_limit(mut self, limit_mib: Option<u64>) -> Self {
        self.0.limit_mib = limit_mib;
        self
    }

    /// Makes the inputs from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self(Task { seed, ..self.0 })
    }

    /// Starts no run to shrink a failure after `shrink_time`.
    pub fn shrink_time(mut self, shrink_time: Duration) -> Self {
        self.0.shrink_time = shrink_time;
        self
    }

    /// Tests `program`. It is called with each input, and with a few words on what that run is
    /// for, to show as progress.
    ///
    /// # Errors
    ///
    /// The first that `program` returns, or if memory runs out.
    pub fn test(
        self,
        program: impl FnMut(&str, &str) -> io::Result<Execution>,
    ) -> io::Result<Report> {
        self.suite().test(program)
    }

    /// The inputs of these settings, to test several programs on.
    pub fn suite(self) -> Suite {
        Suite::new(self.0)
    }

    /// A referee with these settings.
    pub fn referee(self) -> Referee {
        Referee(self.0)
    }
}
