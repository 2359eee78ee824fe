//! What a package holds, whatever its format.

use crate::judge::export::{self, Language};
use crate::judge::facts::{self, Facts, MEBIBYTES};
use crate::judge::statement::Statement;
use crate::judge::template::{self, fill};
use crate::problems::{Generator, Problem, TestKind};
use crate::text::{Error, Result};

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

// The places in `Contents::tests` of the first tricky test, which defeats the templates in `wrong/`,
// and of the first strong one, which at its default size defeats those in `nearly_right/`.
const FIRST_TRICKY: usize = 4;
const FIRST_STRONG: usize = 1 + SECRET_TESTS.len();

pub struct Contents {
    pub problem: Problem,
    pub facts: Facts,
    /// The sample, and then the secret tests.
    pub tests: Vec<TestCase>,
    pub statement: Statement,
    pub submissions: Vec<Submission>,
}

pub struct Submission {
    pub path: String,
    pub source: String,
    /// The place of a test that it fails, unless it is right.
    pub defeated_by: Option<usize>,
}

pub struct TestCase {
    pub name: &'static str,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Contents {
    /// Calls `progress` before each secret test, with its number and the number of tests.
    pub fn new<E: From<Error>>(
        problem: Problem,
        max_records: u64,
        mut progress: impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        let facts = facts::of(problem);
        let strong = |seed| ("strong", TestKind::Strong, Size::Largest, seed);
        let strong = (0..facts.strong_tests).map(strong);
        let secret: Vec<_> = SECRET_TESTS.into_iter().chain(strong).collect();
        let mut tests = vec![TestCase::new(problem, "sample", facts.sample.into())?];
        let mut uncut_sizes = vec![0];
        for &(name, kind, size, seed) in &secret {
            progress(tests.len() + 1, 1 + secret.len())?;
            let generator = Generator::new(problem).kind(kind).seed(seed);
            let generator = generator.strong_dice(max_records as usize);
            let size = match size {
                Size::Records(count) => count,
                Size::OneRound => generator.len(),
                Size::Largest => max_records,
            };
            let mut input = Vec::new();
            generator.count(size.min(max_records)).write(&mut input)?;
            tests.push(TestCase::new(problem, name, input)?);
            uncut_sizes.push(size);
        }

        let lookup = |(language, extension)| Submission {
            path: format!("submissions/accepted/lookup.{extension}"),
            source: export::solution(problem, language),
            defeated_by: None,
        };
        let mut submissions = Vec::from([(Language::C, "c"), (Language::Rust, "rs")].map(lookup));
        // The others are left out where the size of the tests could change their verdict.
        if max_records <= facts.max_records {
            submissions.extend(from_templates(problem, "accepted", None));
        }
        if max_records >= uncut_sizes[FIRST_TRICKY] {
            submissions.extend(from_templates(problem, "wrong", Some(FIRST_TRICKY)));
        }
        if max_records >= facts.max_records {
            submissions.extend(from_templates(problem, "nearly_right", Some(FIRST_STRONG)));
        }

        let sample_answer = String::from_utf8_lossy(&tests[0].answer);
        Ok(Self {
            statement: Statement::new(problem, max_records, &sample_answer),
            problem,
            facts,
            tests,
            submissions,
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
        ];
        let facts = facts.iter().map(|(name, value)| (*name, value.as_str()));
        let values: Vec<_> = values.iter().copied().chain(facts).collect();
        fill(&format!("package/{name}"), &values)
    }
}

impl TestCase {
    fn new(problem: Problem, name: &'static str, input: Vec<u8>) -> Result<Self> {
        let mut answer = Vec::new();
        problem.solve(&input[..], &mut answer)?;
        Ok(Self {
            name,
            input,
            answer,
        })
    }
}

/// The problem's templates in `folder`, as submissions.
fn from_templates(problem: Problem, folder: &str, defeated_by: Option<usize>) -> Vec<Submission> {
    let verdict = defeated_by.map_or("accepted", |_| "wrong_answer");
    let submission = |file: &str| {
        let name = file.strip_prefix(&format!("{problem}_"))?;
        Some(Submission {
            path: format!("submissions/{verdict}/{name}"),
            source: export::single_file(&format!("{folder}/{file}")),
            defeated_by,
        })
    };
    template::names(folder).filter_map(submission).collect()
}
