//! Test inputs from a seed.

use crate::Problem;
use crate::error::Result;
use crate::output::Output;
use crate::random::Random;
use std::io::Write;
use std::iter;

/// How many records a round of [`TestKind::Random`] has.
pub(crate) const RANDOM_ROUND: usize = 1000;

/// What a [`Generator`] makes. Each kind comes in rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TestKind {
    /// 1,000 random records a round. For `coloring`, a mix of no, one and two answers.
    #[default]
    Random,
    /// All 48 standard dice, all 720 labelings or all 150 signatures, shuffled.
    Exhaustive,
    /// Records that defeat plausible wrong solutions.
    ///
    /// For `schemes`, the seed's remainder by 3 chooses among all 30 classes, a single class, and
    /// one class with its mirror images.
    Tricky,
}

/// Writes a test input. The same settings give the same bytes on every platform and in every
/// release.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Generator {
    problem: Problem,
    kind: TestKind,
    count: Option<u64>,
    seed: u64,
}

impl Generator {
    /// One round of random records, from seed 0.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            kind: TestKind::default(),
            count: None,
            seed: 0,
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

    /// Writes the input, holding only one round in memory.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write(self, mut output: impl Write) -> Result<()> {
        let (rules, mut random) = (self.problem.rules(), Random::new(self.seed));
        let mut round = || (rules.generate)(self.kind, &mut random);
        let first = round();
        let count = self.count.unwrap_or(first.len() as u64);
        let records = first.into_iter().chain(iter::repeat_with(round).flatten());
        Output::scope(&mut output, |output| {
            if rules.has_count {
                output.line(count.to_string().as_bytes())?;
            }
            (0..count)
                .zip(records)
                .try_for_each(|(_, record)| output.line(record.as_bytes()))
        })
    }
}
