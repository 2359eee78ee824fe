//! The files of a problem package, which are the same on every run.

use super::export::{self, Language};
use super::facts::{self, Facts};
use super::protocol::{Protocol, ValidatorProtocol};
use super::template;
use crate::problems::{Generator, Problem, TestKind};
use crate::text::Error;

/// The layout of a [`Package`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PackageFormat {
    /// The ICPC format that problemtools, Kattis and DOMjudge read.
    #[default]
    Legacy,
    /// The ICPC format of September 2025, which BAPCtools reads.
    September2025,
}

/// A problem with its statement, tests, checker, validator and sample submissions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Package {
    problem: Problem,
    format: PackageFormat,
}

impl Package {
    /// The package of `problem` in `format`.
    pub fn new(problem: Problem, format: PackageFormat) -> Self {
        Self { problem, format }
    }

    /// Each file's path in the package, and its content.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        files(self.problem, self.format)
    }
}

/// Name, kind, count and seed. The tricky seeds are the three scenarios of `schemes`.
const SECRET_TESTS: [(&str, TestKind, Option<u64>, u64); 9] = [
    ("single", TestKind::Random, Some(1), 1),
    ("small", TestKind::Random, Some(20), 2),
    ("exhaustive", TestKind::Exhaustive, None, 3),
    ("tricky", TestKind::Tricky, None, 0),
    ("tricky", TestKind::Tricky, None, 1),
    ("tricky", TestKind::Tricky, None, 2),
    ("random", TestKind::Random, None, 4),
    ("largest-random", TestKind::Random, Some(u64::MAX), 5),
    ("largest-tricky", TestKind::Tricky, Some(u64::MAX), 7),
];

fn files(problem: Problem, format: PackageFormat) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let facts = facts::of(problem);
    let (statement, checker) = match format {
        PackageFormat::Legacy => ("problem_statement", "output_validators/checker"),
        PackageFormat::September2025 => ("statement", "output_validator"),
    };
    let mut texts = vec![
        ("problem.yaml".into(), configuration(&facts, format)),
        (
            format!("{statement}/problem.en.tex"),
            template::text(&format!("package/{problem}.tex")).into(),
        ),
        (
            format!("{checker}/checker.c"),
            export::checker(problem, Protocol::Kattis),
        ),
        (
            "input_validators/validator.c".into(),
            export::validator(problem, ValidatorProtocol::Kattis),
        ),
        (
            "submissions/accepted/lookup.c".into(),
            export::solution(problem, Language::C),
        ),
        (
            "submissions/accepted/lookup.rs".into(),
            export::solution(problem, Language::Rust),
        ),
    ];
    for file in template::names("wrong") {
        if let Some(name) = file.strip_prefix(&format!("{problem}_")) {
            texts.push((
                format!("submissions/wrong_answer/{name}"),
                export::single_file(&format!("wrong/{file}")),
            ));
        }
    }
    let answer = solved(problem, facts.sample.as_bytes())?;
    match format {
        // The format itself leaves the time limit to the judge.
        PackageFormat::Legacy => texts.push((
            "domjudge-problem.ini".into(),
            format!("timelimit = {}\n", facts.seconds),
        )),
        PackageFormat::September2025 => {
            texts.extend(validator_tests(&facts, &String::from_utf8_lossy(&answer)))
        }
    }

    let mut files = Vec::from_iter(
        texts
            .into_iter()
            .map(|(path, text)| (path, text.into_bytes())),
    );
    files.push(("data/sample/1.in".into(), facts.sample.into()));
    files.push(("data/sample/1.ans".into(), answer));
    for (number, (name, kind, count, seed)) in (1..).zip(SECRET_TESTS) {
        let (generator, mut input) = (Generator::new(problem).kind(kind).seed(seed), Vec::new());
        count
            .map_or(generator, |count| {
                generator.count(count.min(facts.max_records))
            })
            .write(&mut input)?;
        files.push((
            format!("data/secret/{number}-{name}.ans"),
            solved(problem, &input)?,
        ));
        files.push((format!("data/secret/{number}-{name}.in"), input));
    }
    Ok(files)
}

fn solved(problem: Problem, input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut answer = Vec::new();
    problem.solve(input, &mut answer).map(|()| answer)
}

fn configuration(facts: &Facts, format: PackageFormat) -> String {
    let template = match format {
        PackageFormat::Legacy => "package/legacy.yaml",
        PackageFormat::September2025 => "package/2025-09.yaml",
    };
    template::text(template)
        .replace("{title}", facts.title)
        .replace("{uuid}", &format!("{}{}", facts.uuid_stem, format as u8))
        .replace("{origin}", facts.origin)
        .replace("{seconds}", &facts.seconds.to_string())
        .replace("{memory}", &facts.mebibytes.to_string())
}

/// What the validator and the checker must refuse and accept.
fn validator_tests(facts: &Facts, answer: &str) -> Vec<(String, String)> {
    let sample = facts.sample;
    let own = |tests: &[(&'static str, &str)]| {
        Vec::from_iter(tests.iter().map(|&(name, text)| (name, text.into())))
    };
    let mut invalid_inputs = own(facts.invalid_inputs);
    invalid_inputs.extend([
        ("crlf", sample.replace('\n', "\r\n")),
        ("trailing-spaces", sample.replace('\n', " \n")),
        ("no-final-newline", sample.trim_end().into()),
        ("blank-line", format!("{sample}\n")),
    ]);
    let mut invalid_outputs = own(facts.invalid_outputs);
    let all_but_last = answer.trim_end().trim_end_matches(|c| c != '\n');
    invalid_outputs.extend([
        ("missing", all_but_last.into()),
        ("extra", answer.repeat(2)),
    ]);
    let mut valid_outputs = own(facts.valid_outputs);
    valid_outputs.push(("padded", answer.replace('\n', " \r\n\r\n")));

    let mut files = Vec::new();
    for (name, input) in invalid_inputs {
        files.push((format!("data/invalid_input/{name}.in"), input));
    }
    for (group, outputs) in [
        ("invalid_output", invalid_outputs),
        ("valid_output", valid_outputs),
    ] {
        for (name, output) in outputs {
            let parts = [("in", sample), ("ans", answer), ("out", &output)];
            files.extend(
                parts.map(|(kind, text)| (format!("data/{group}/{name}.{kind}"), text.into())),
            );
        }
    }
    for group in ["sample", "secret", "invalid_output", "valid_output"] {
        let flags = template::text("package/test_group.yaml");
        files.push((format!("data/{group}/test_group.yaml"), flags.into()));
    }
    files
}
