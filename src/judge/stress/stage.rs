//! The inputs that a program is tested on, small before large.

use super::wording;
use crate::judge::facts;
use crate::model::Die;
use crate::problems::{Generator, Problem, Record, TestKind};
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
        match (problem, each) {
            (_, false) => &[Sample, Domain, Tricky, Random, Largest],
            // The domain is then every possible input.
            (Problem::Handedness, true) => &[Sample, Domain],
            (_, true) => &[Sample, Domain, Tricky, Random],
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
        let mut inputs = Vec::new();
        if self == Self::Sample {
            inputs.push(records(problem, facts.sample)?);
        }
        for generator in generators {
            let mut text = Vec::new();
            generator.write(&mut text).map_err(io::Error::other)?;
            inputs.push(records(problem, &String::from_utf8_lossy(&text))?);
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
        let domain = |members| format!("the whole domain (all {count} {members})");
        match (self, problem) {
            (Self::Sample, _) => "the sample".into(),
            (Self::Domain, Problem::Handedness) => domain("standard dice"),
            (Self::Domain, Problem::Schemes) => domain("labelings"),
            (Self::Domain, Problem::Coloring) => domain("signatures"),
            (Self::Tricky, _) => format!("the tricky tests ({})", size(count)),
            (Self::Random, _) => format!("the random tests ({})", size(count)),
            (Self::Largest, _) => {
                format!("the largest tests ({} each)", size(count / inputs.len()))
            }
        }
    }
}

/// The records of an input that has exactly the statement's format.
fn records(problem: Problem, input: &str) -> io::Result<Vec<Record>> {
    let die = |line| Die::parse(line, problem.layout()).map_err(io::Error::other);
    let record = |line| match problem {
        Problem::Coloring => str::parse(line)
            .map(Record::Vision)
            .map_err(io::Error::other),
        _ => die(line).map(Record::Die),
    };
    let count_lines = usize::from(problem.rules().has_count);
    input.lines().skip(count_lines).map(record).collect()
}
