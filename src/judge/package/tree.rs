//! Where each format puts the contents of a package.

use super::contents::{Contents, Submission};
use super::format::PackageFormat;
use super::validator_tests::validator_tests;
use crate::judge::export;
use crate::judge::protocol::Protocol::{self, *};
use crate::judge::protocol::ValidatorProtocol;

pub fn files(contents: &Contents, format: PackageFormat) -> Vec<(String, Vec<u8>)> {
    let files = Vec::new();
    let mut tree = Tree { contents, files };
    match format {
        PackageFormat::Legacy => tree.legacy(),
        PackageFormat::September2025 => tree.september_2025(),
        PackageFormat::Dmoj => tree.dmoj(),
        PackageFormat::Hydro => tree.hydro(),
        PackageFormat::Cms => tree.cms(),
        PackageFormat::Plain => tree.plain(),
    }
    tree.files
}

struct Tree<'a> {
    contents: &'a Contents,
    files: Vec<(String, Vec<u8>)>,
}

impl Tree<'_> {
    fn legacy(&mut self) {
        let statement = &self.contents.statement;
        let facts = &self.contents.facts;
        self.add_configuration("problem.yaml", "legacy.yaml");
        // The format has no time limit. DOMjudge and Hydro read the first, HUSTOJ the second.
        self.add_configuration("domjudge-problem.ini", "domjudge-problem.ini");
        self.add(".timelimit", format!("{}\n", facts.seconds));
        // Kattis shows the TeX, DOMjudge the PDF, and Hydro and HUSTOJ the Markdown.
        self.add("problem_statement/problem.en.tex", statement.tex());
        self.add("problem_statement/problem.pdf", statement.pdf());
        self.add("problem_statement/problem.md", statement.markdown());
        // HUSTOJ finds only `X/X.cpp`, and Hydro would call a `checker/` as testlib does.
        self.add_checker("output_validators/verdict/verdict.cpp", Kattis);
        self.add_hydro_configuration("hydro_kattis_checker.yaml");
        self.add_icpc_parts();
    }

    fn september_2025(&mut self) {
        self.add_configuration("problem.yaml", "2025-09.yaml");
        self.add("statement/problem.en.tex", self.contents.statement.tex());
        self.add_checker("output_validator/checker.c", Kattis);
        self.add_icpc_parts();
        for (path, text) in validator_tests(self.contents) {
            self.add(path, text);
        }
    }

    fn dmoj(&mut self) {
        self.add("init.yml", dmoj_configuration(self.contents));
        self.add("statement.md", self.contents.statement.markdown());
        self.add_checker("checker.c", Dmoj);
        self.add_numbered_tests("tests");
        self.add_submissions();
    }

    fn hydro(&mut self) {
        self.add_configuration("problem.yaml", "hydro.yaml");
        self.add("problem.md", self.contents.statement.markdown());
        self.add_checker("testdata/checker.c", Hustoj);
        self.add_hydro_configuration("hydro_hustoj_checker.yaml");
        self.add_numbered_tests("testdata");
        self.add_submissions();
    }

    fn cms(&mut self) {
        self.add_configuration("task.yaml", "cms.yaml");
        self.add("statement/statement.pdf", self.contents.statement.pdf());
        self.add_checker("check/checker.c", Cms);
        self.add_tests(|i, _| ["input", "output"].map(|kind| format!("{kind}/{kind}{i}.txt")));
        self.add_submissions();
    }

    fn plain(&mut self) {
        let statement = &self.contents.statement;
        self.add("statement.md", statement.markdown());
        self.add("statement.html", statement.html());
        self.add("statement.pdf", statement.pdf());
        for protocol in [Testlib, Ejudge, Hustoj, Qduoj, Tioj] {
            self.add_checker(&format!("checkers/{protocol}.c"), protocol);
        }
        // For HUSTOJ, which would add up the tests' times, both for the limit and for the time that
        // it shows. In `tests/`, oj would take it for a test.
        let settings = "OJ_TIME_LIMIT_TO_TOTAL=0\nOJ_USE_MAX_TIME=1\n";
        self.add("judge.conf", settings);
        self.add_numbered_tests("tests");
        self.add_submissions();
    }

    fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.files.push((path.into(), content.into()));
    }

    fn add_configuration(&mut self, path: &str, template: &str) {
        self.add(path, self.contents.configuration(template, &[]));
    }

    fn add_hydro_configuration(&mut self, checker_template: &str) {
        let checker = self.contents.configuration(checker_template, &[]);
        let rate = hydro_java_rate(self.contents).to_string();
        let values = [("checker", checker.trim_end()), ("rate", &rate)];
        let text = self.contents.configuration("hydro_config.yaml", &values);
        self.add("testdata/config.yaml", text);
    }

    fn add_checker(&mut self, path: &str, protocol: Protocol) {
        self.add(path, export::checker(self.contents.problem, protocol));
    }

    /// `paths` gives the paths of a test's input and answer, from its place and name.
    fn add_tests(&mut self, paths: impl Fn(usize, &str) -> [String; 2]) {
        for (place, test) in self.contents.tests.iter().enumerate() {
            let [input, answer] = paths(place, test.name);
            self.add(input, &test.input[..]);
            self.add(answer, &test.answer[..]);
        }
    }

    fn add_numbered_tests(&mut self, folder: &str) {
        self.add_tests(|i, _| ["in", "out"].map(|kind| format!("{folder}/{}.{kind}", i + 1)));
    }

    fn add_submissions(&mut self) {
        for submission in &self.contents.submissions {
            self.add(&submission.path, submission.source.as_str());
        }
    }

    fn add_icpc_parts(&mut self) {
        let validator = export::validator(self.contents.problem, ValidatorProtocol::Kattis);
        self.add("input_validators/validator.c", validator);
        self.add_submissions();
        self.add_tests(|place, name| {
            ["in", "ans"].map(|kind| match place {
                0 => format!("data/sample/1.{kind}"),
                // Hydro takes the number for the case's, so the sample's is not used again.
                _ => format!("data/secret/{:02}-{name}.{kind}", place + 1),
            })
        });
    }
}

/// How many times the time limit Java gets on Hydro: its usual 2, or as many tenths as fit. Hydro
/// refuses a submission if the limits of all tests add up to more than a minute.
fn hydro_java_rate(contents: &Contents) -> f64 {
    const TOTAL_SECONDS: u32 = 60;
    let seconds = contents.facts.seconds * contents.tests.len() as u32;
    let tenths = 10 * TOTAL_SECONDS / seconds;
    f64::from(tenths.min(20)) / 10.0
}

/// DMOJ's `init.yml` lists every test and submission.
fn dmoj_configuration(contents: &Contents) -> String {
    let case = |number: usize| {
        contents.configuration("dmoj_case.yaml", &[("number", &number.to_string())])
    };
    let cases: String = (1..=contents.tests.len()).map(case).collect();
    let submission = |submission: &Submission| {
        let path = submission.path.as_str();
        let defeated_by = submission.defeated_by;
        let language = match path.rsplit('.').next() {
            Some("cc") => "CPP17",
            Some("rs") => "RUST",
            _ => "C11",
        };
        let template = defeated_by.map_or("dmoj_accepted.yaml", |_| "dmoj_wrong.yaml");
        let test = defeated_by.map_or(0, |place| place + 1).to_string();
        let values = [("path", path), ("language", language), ("test", &test)];
        contents.configuration(template, &values)
    };
    let submissions: String = contents.submissions.iter().map(submission).collect();
    let lists = [
        ("cases", cases.trim_end()),
        ("submissions", submissions.trim_end()),
    ];
    contents.configuration("dmoj.yaml", &lists)
}
