//! The inputs that a program is tested on, small before large.

use super::task::Task;
use crate::choice::choices;
use crate::judge::{facts, wording};
use crate::problems::{Generator, Record, SHAPES, TestKind};

/// With one record a run, a program that passes is run this often at most.
const MAX_RUNS: u64 = 1000;
/// A strong test's seed chooses one of two hands, or one of the shapes of `schemes`, by a remainder.
/// Seeds that start at a multiple of this go through both lists from their first entry.
const SCENARIOS: u64 = 2 * SHAPES as u64;

choices! {
    /// A group of inputs. They are tried in this order.
    pub enum Stage {
        /// The statement's sample.
        Sample = "sample",
        /// Every die, or a vision of every signature.
        Exhaustive = "exhaustive",
        /// Inputs that defeat plausible wrong solutions.
        Tricky = "tricky",
        /// Random inputs of up to 1,000 records.
        Random = "random",
        /// Inputs as large as a package's largest.
        Largest = "largest",
        /// Inputs that defeat solutions that are nearly right.
        Strong = "strong",
    }
}

impl Task {
    pub fn stages(self) -> &'static [Stage] {
        match (self.each, self.problem.rules().is_domain_whole) {
            (false, _) => Stage::ALL,
            // The exhaustive stage is then every possible input.
            (true, true) => &[Stage::Sample, Stage::Exhaustive],
            (true, false) => &[Stage::Sample, Stage::Exhaustive, Stage::Strong],
        }
    }

    pub fn inputs(self, stage: Stage) -> Vec<String> {
        let inputs = |source| self.inputs_from(source);
        self.sources(stage).into_iter().flat_map(inputs).collect()
    }

    /// The generators of a stage's records. `None` stands for the sample.
    pub fn sources(self, stage: Stage) -> Vec<Option<Generator>> {
        match stage {
            Stage::Sample => vec![None],
            _ => self.generators(stage).into_iter().map(Some).collect(),
        }
    }

    /// One input, or one for each record.
    pub fn inputs_from(self, source: Option<Generator>) -> Vec<String> {
        let records = match source {
            None => self.sample(),
            Some(generator) => generator.records().1.collect(),
        };
        let size = if self.each { 1 } else { records.len() };
        records.chunks(size).map(|part| self.input(part)).collect()
    }

    /// What a report calls the stage.
    pub fn name(self, stage: Stage) -> String {
        match stage {
            Stage::Sample => return "the sample".into(),
            Stage::Exhaustive => return self.problem.rules().domain.into(),
            _ => {}
        }
        let sizes: Vec<_> = self.generators(stage).iter().map(Generator::len).collect();
        let largest = sizes.iter().max().map_or(0, |&size| size as usize);
        let largest = wording::records(self.problem, largest);
        match self.each {
            true => format!("the {stage} tests ({largest}, one a run)"),
            false => format!("the {stage} tests ({} of up to {largest})", sizes.len()),
        }
    }

    fn sample(self) -> Vec<Record> {
        let layout = self.problem.layout();
        self.in_layout(layout)
            .records(facts::of(self.problem).sample)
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
            Stage::Exhaustive => vec![domain],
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
