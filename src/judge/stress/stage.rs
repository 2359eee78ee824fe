//! The inputs that a program is tested on, small before large.

use super::task::Task;
use crate::judge::{facts, wording};
use crate::problems::{Generator, Record, Solver, TestKind};

/// With one record a run, a program that passes is run this often at most.
const MAX_RUNS: u64 = 1000;
/// A multiple of every number by whose remainder a seed chooses a scenario.
const SCENARIOS: u64 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Sample,
    Domain,
    Tricky,
    Random,
    Largest,
    Strong,
}

impl Task {
    pub fn stages(self) -> &'static [Stage] {
        use Stage::*;
        match (self.each, self.problem.rules().is_domain_whole) {
            (false, _) => &[Sample, Domain, Tricky, Random, Largest, Strong],
            // The domain is then every possible input.
            (true, true) => &[Sample, Domain],
            (true, false) => &[Sample, Domain, Strong],
        }
    }

    /// Large inputs are made one at a time.
    pub fn inputs(self, stage: Stage) -> impl Iterator<Item = Vec<Record>> {
        let sample = (stage == Stage::Sample).then(|| self.sample());
        let generated = self.generators(stage).into_iter();
        let inputs = (sample.into_iter()).chain(generated.map(|input| input.records().1.collect()));
        inputs.flat_map(move |records| match self.each {
            true => records.into_iter().map(|record| vec![record]).collect(),
            false => vec![records],
        })
    }

    /// What a report calls the stage.
    pub fn name(self, stage: Stage) -> String {
        let kind = match stage {
            Stage::Sample => return "the sample".into(),
            Stage::Domain => return self.problem.rules().domain.into(),
            Stage::Tricky => "tricky",
            Stage::Random => "random",
            Stage::Largest => "largest",
            Stage::Strong => "strong",
        };
        let sizes = Vec::from_iter(self.generators(stage).iter().map(Generator::len));
        let largest = sizes.iter().max().map_or(0, |&size| size as usize);
        let largest = wording::records(self.problem, largest);
        match self.each {
            true => format!("the {kind} tests ({largest}, one a run)"),
            false => format!("the {kind} tests ({} of up to {largest})", sizes.len()),
        }
    }

    fn sample(self) -> Vec<Record> {
        let lines = facts::of(self.problem).sample.lines();
        let lines = lines.skip(self.problem.rules().has_count.into());
        let record = |line: &str| Solver::new(self.problem).read_record(line.as_bytes());
        Result::from_iter(lines.map(record)).expect("the sample is valid")
    }

    fn generators(self, stage: Stage) -> Vec<Generator> {
        let facts = facts::of(self.problem);
        let most = facts.max_records;
        let round = |kind, seed| Generator::new(self.problem).kind(kind).seed(seed);
        // The seed's remainder by 3 chooses among the tricky scenarios of `schemes`.
        let seed = self.seed % (u64::MAX / 3) * 3;
        let domain = round(TestKind::Exhaustive, seed);
        let tricky = |scenario| round(TestKind::Tricky, seed + scenario);
        let random = |count| round(TestKind::Random, seed + count % 3).count(count);
        // With seed 0, these are the strong tests of a package.
        let seed = self.seed % (u64::MAX / SCENARIOS) * SCENARIOS;
        let strong = |scenario| round(TestKind::Strong, seed + scenario).count(most);
        match stage {
            Stage::Sample => vec![],
            Stage::Domain => vec![domain],
            Stage::Tricky => [1, 2, 0].map(tricky).into(),
            Stage::Random => [1, 2, 30, 1000].map(random).into(),
            Stage::Largest => vec![random(most), tricky(1).count(most)],
            Stage::Strong if self.each => {
                vec![strong(0).count(MAX_RUNS - self.sample().len() as u64 - domain.len())]
            }
            Stage::Strong => (0..facts.strong_tests).map(strong).collect(),
        }
    }
}
