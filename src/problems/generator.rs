//! Test inputs from a seed.

use super::problem::Problem;
use super::random::Random;
use super::record::Record;
use super::test_kind::{JUDGES_RECORDS, TestKind};
use crate::model::Layout;
use crate::text::Result;
use std::io::Write;
use std::iter;

/// Writes a test input. The same settings give the same bytes on every platform and in every
/// release.
///
/// Needs the feature `std`.
///
/// ```
/// use cubetab::{Generator, Problem, TestKind};
///
/// let mut input = Vec::new();
/// Generator::new(Problem::Schemes).kind(TestKind::Exhaustive).seed(7).write(&mut input)?;
/// assert!(input.starts_with(b"720\n"));
/// Problem::Schemes.validate(&input[..])?;
/// # Ok::<(), cubetab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Generator {
    problem: Problem,
    kind: TestKind,
    count: Option<u64>,
    seed: u64,
    layout: Layout,
    /// How many dice a strong round has.
    strong_dice: usize,
}

impl Generator {
    /// One round of random records, from seed 0.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            kind: TestKind::default(),
            count: None,
            seed: 0,
            layout: problem.layout(),
            strong_dice: JUDGES_RECORDS as usize,
        }
    }

    /// Makes records of this kind.
    pub fn kind(self, kind: TestKind) -> Self {
        Self { kind, ..self }
    }

    /// Makes `count` records, from as many rounds as that takes.
    pub fn count(self, count: u64) -> Self {
        let count = Some(count);
        Self { count, ..self }
    }

    /// Starts from `seed`.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Writes the same dice in `layout`.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Writes the input, holding only one round in memory.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write(self, mut output: impl Write) -> Result<()> {
        let (count, records) = self.records();
        self.problem.write(count, records, self.layout, &mut output)
    }

    /// Shapes a strong round for this many dice. [`Generator::count`] only cuts a round short, which
    /// loses what is special about its end.
    #[cfg(feature = "judge")]
    pub(crate) fn strong_dice(mut self, strong_dice: usize) -> Self {
        self.strong_dice = strong_dice;
        self
    }

    #[cfg(feature = "judge")]
    pub(crate) fn len(&self) -> u64 {
        self.count.unwrap_or_else(|| self.records().0)
    }

    /// How many records there are, and the records.
    pub(crate) fn records(self) -> (u64, impl Iterator<Item = Record>) {
        let mut random = Random::new(self.seed);
        let generate = self.problem.rules().generate;
        let mut round = move || generate(self.kind, &mut random, self.strong_dice);
        let first = round();
        let count = self.count.unwrap_or(first.len() as u64);
        let endless = first.into_iter().chain(iter::repeat_with(round).flatten());
        (count, (0..count).zip(endless).map(|(_, record)| record))
    }
}
