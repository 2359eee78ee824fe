//! The inputs that a program is tested on, small before large.

use crate::judge::{facts, wording};
use crate::problems::{Generator, Problem, Record, Solver, TestKind};
use std::io;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Sample,
    Domain,
    Tricky,
    Random,
    Largest,
}

/// A stage's inputs, and what a report calls them.
pub struct Tests {
    pub name: String,
    pub inputs: Vec<Vec<Record>>,
}

impl Stage {
    /// The stages in order. With `each`, an input has one record.
    pub fn all(problem: Problem, each: bool) -> &'static [Self] {
        use Stage::*;
        match (each, problem.rules().is_domain_whole) {
            (false, _) => &[Sample, Domain, Tricky, Random, Largest],
            // The domain is then every possible input.
            (true, true) => &[Sample, Domain],
            (true, false) => &[Sample, Domain, Tricky, Random],
        }
    }

    pub fn tests(self, problem: Problem, each: bool, seed: u64) -> io::Result<Tests> {
        let facts = facts::of(problem);
        // The seed's remainder by 3 chooses among the tricky scenarios of `schemes`.
        let seed = seed % (u64::MAX / 3) * 3;
        let round = |kind, scenario| Generator::new(problem).kind(kind).seed(seed + scenario);
        let tricky = |scenario| round(TestKind::Tricky, scenario);
        let random = |count: u64| round(TestKind::Random, count % 3).count(count);
        // With `each` a record costs a whole run, so there are fewer.
        let generators = match (self, each) {
            (Self::Sample, _) => vec![],
            (Self::Domain, _) => vec![round(TestKind::Exhaustive, 0)],
            (Self::Tricky, true) => vec![tricky(0).count(400)],
            (Self::Tricky, false) => vec![tricky(1), tricky(2), tricky(0)],
            (Self::Random, true) => vec![random(100)],
            (Self::Random, false) => [1, 2, 30, 1000].map(random).into(),
            (Self::Largest, _) => {
                vec![
                    random(facts.max_records),
                    tricky(1).count(facts.max_records),
                ]
            }
        };
        let mut inputs = Vec::from_iter(generators.iter().map(|g| g.records().1.collect()));
        if self == Self::Sample {
            let lines = facts.sample.lines().skip(problem.rules().has_count.into());
            let records = lines.map(|line| Solver::new(problem).read_record(line.as_bytes()));
            inputs.push(Result::from_iter(records).map_err(io::Error::other)?);
        }
        let name = self.name(problem, &inputs);
        if each {
            inputs = Vec::from_iter(inputs.iter().flatten().map(|&record| vec![record]));
        }
        Ok(Tests { name, inputs })
    }

    fn name(self, problem: Problem, inputs: &[Vec<Record>]) -> String {
        let count = inputs.iter().map(Vec::len).sum();
        let size = |count| wording::records(problem, count);
        match self {
            Self::Sample => "the sample".into(),
            Self::Domain => problem.rules().domain.into(),
            Self::Tricky => format!("the tricky tests ({})", size(count)),
            Self::Random => format!("the random tests ({})", size(count)),
            Self::Largest => format!("the largest tests ({} each)", size(count / inputs.len())),
        }
    }
}
