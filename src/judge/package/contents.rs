//! What a package holds, whatever its format.

use crate::judge::export::{self, Language};
use crate::judge::facts::{self, Facts, MEBIBYTES};
use crate::judge::statement::Statement;
use crate::judge::template::{self, fill};
use crate::problems::{Generator, Problem, TestKind};
use crate::text::Result;

#[derive(Clone, Copy)]
enum Size {
    Records(u64),
    OneRound,
    Largest,
}

/// Name, kind, size and seed. The tricky seeds are the three scenarios of `schemes`.
const SECRET_TESTS: [(&str, TestKind, Size, u64); 9] = [
    ("single", TestKind::Random, Size::Records(1), 1),
    ("small", TestKind::Random, Size::Records(20), 2),
    ("exhaustive", TestKind::Exhaustive, Size::OneRound, 3),
    ("tricky", TestKind::Tricky, Size::OneRound, 0),
    ("tricky", TestKind::Tricky, Size::OneRound, 1),
    ("tricky", TestKind::Tricky, Size::OneRound, 2),
    ("random", TestKind::Random, Size::OneRound, 4),
    ("largest-random", TestKind::Random, Size::Largest, 5),
    ("largest-tricky", TestKind::Tricky, Size::Largest, 7),
];

/// The place in [`Contents::tests`] of the first tricky test, which every wrong submission fails.
const DECISIVE_TEST: usize = 4;

pub struct Contents {
    pub problem: Problem,
    pub facts: Facts,
    /// The sample, and then the secret tests.
    pub tests: Vec<TestCase>,
    pub statement: Statement,
    /// Each one's path in a package, and its source.
    pub accepted: Vec<(String, String)>,
    pub wrong: Vec<(String, String)>,
}

pub struct TestCase {
    pub name: &'static str,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    /// Whether it lost records to the limit on the largest tests.
    is_cut_short: bool,
}

impl Contents {
    pub fn new(problem: Problem, max_records: u64) -> Result<Self> {
        let facts = facts::of(problem);
        let mut tests = vec![TestCase::new(
            problem,
            "sample",
            facts.sample.into(),
            false,
        )?];
        for (name, kind, size, seed) in SECRET_TESTS {
            let generator = Generator::new(problem).kind(kind).seed(seed);
            let wanted = match size {
                Size::Records(count) => count,
                Size::OneRound => generator.records().0,
                Size::Largest => max_records,
            };
            let input = generated(generator.count(wanted.min(max_records)))?;
            tests.push(TestCase::new(problem, name, input, wanted > max_records)?);
        }

        // A submission is left out where the size of the tests could change its verdict.
        let mut accepted = Vec::from([(Language::C, "c"), (Language::Rust, "rs")].map(
            |(language, extension)| {
                let path = format!("submissions/accepted/lookup.{extension}");
                (path, export::solution(problem, language))
            },
        ));
        if max_records <= facts.max_records {
            accepted.extend(submissions(problem, "accepted", "accepted"));
        }
        let mut wrong = Vec::new();
        if !tests[DECISIVE_TEST].is_cut_short {
            wrong.extend(submissions(problem, "wrong", "wrong_answer"));
        }

        let sample_answer = String::from_utf8_lossy(&tests[0].answer);
        Ok(Self {
            statement: Statement::new(problem, max_records, &sample_answer),
            problem,
            facts,
            tests,
            accepted,
            wrong,
        })
    }

    /// The template `package/{name}`, filled in with `values` and the facts.
    pub fn configuration(&self, name: &str, values: &[(&str, &str)]) -> String {
        let facts = [
            ("name", self.problem.to_string()),
            ("title", self.facts.title.into()),
            ("origin", self.facts.origin.into()),
            ("uuid_stem", self.facts.uuid_stem.into()),
            ("seconds", self.facts.seconds.to_string()),
            ("mebibytes", MEBIBYTES.to_string()),
            ("kibibytes", (MEBIBYTES * 1024).to_string()),
            ("test_count", self.tests.len().to_string()),
            ("decisive_test", (DECISIVE_TEST + 1).to_string()),
        ];
        let facts = facts.iter().map(|(name, value)| (*name, value.as_str()));
        let values = Vec::from_iter(values.iter().copied().chain(facts));
        fill(&format!("package/{name}"), &values)
    }
}

impl TestCase {
    fn new(
        problem: Problem,
        name: &'static str,
        input: Vec<u8>,
        is_cut_short: bool,
    ) -> Result<Self> {
        let mut answer = Vec::new();
        problem.solve(&input[..], &mut answer)?;
        Ok(Self {
            name,
            input,
            answer,
            is_cut_short,
        })
    }
}

fn generated(generator: Generator) -> Result<Vec<u8>> {
    let mut input = Vec::new();
    generator.write(&mut input).map(|()| input)
}

/// The problem's templates in `folder`, as submissions that get `verdict`.
fn submissions(problem: Problem, folder: &str, verdict: &str) -> Vec<(String, String)> {
    let submission = |file: &str| {
        let name = file.strip_prefix(&format!("{problem}_"))?;
        let source = export::single_file(&format!("{folder}/{file}"));
        Some((format!("submissions/{verdict}/{name}"), source))
    };
    template::names(folder).filter_map(submission).collect()
}
