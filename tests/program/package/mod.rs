//! Problem packages, judged by their own programs.

mod formats;
mod limits;
mod statement;
mod writing;

use crate::compilers::COMPILERS;
use crate::harness::{CC, PROBLEMS, Scratch, cubetab, entries};
use crate::oracle;
use cubetab::Problem;
use cubetab::judge::{Package, PackageFormat};
use std::collections::BTreeSet;

#[test]
fn the_tests_pass_the_validator_and_defeat_every_wrong_submission() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        let build = format!(
            "cubetab package {problem} p --format 2025-09 && mv p/* . && \
             {CC} input_validators/*.c -o validator && {CC} output_validator/*.c -o checker"
        );
        scratch.shell(&build, "").success();
        let codes = |files: &str, command: &str| {
            let line = format!(
                "for f in data/{files}; do f=${{f%.in}}; {command} 2>/dev/null; echo $?; done"
            );
            let mut codes =
                Vec::from_iter(scratch.shell(&line, "").success().lines().map(String::from));
            codes.sort();
            codes.dedup();
            codes
        };
        assert_eq!(codes("s*/*.in", "./validator < $f.in"), ["42"]);
        assert_eq!(codes("invalid_input/*.in", "./validator < $f.in"), ["43"]);
        assert_eq!(
            codes("valid_output/*.in", "./checker $f.in $f.ans . < $f.out"),
            ["42"]
        );
        assert_eq!(
            codes("invalid_output/*.in", "./checker $f.in $f.ans . < $f.out"),
            ["43"]
        );

        let verdicts = |source: &str| {
            scratch
                .shell(&format!("{CC} '{source}' -o submission"), "")
                .success();
            // Up to the first strong test.
            codes(
                "secret/0*.in data/secret/11-*.in",
                "./submission < $f.in > out && ./checker $f.in $f.ans . < out",
            )
        };
        assert_eq!(verdicts("submissions/accepted/lookup.c"), ["42"]);
        let wrong = entries(&scratch.path("submissions/wrong_answer"));
        assert!(wrong.len() >= 3);
        for source in wrong {
            assert_eq!(
                verdicts(source.to_str().unwrap()).last().unwrap(),
                "43",
                "{source:?}"
            );
        }
    }
}

#[test]
fn max_records_bounds_every_test_and_is_in_the_statement() {
    for (problem, option, lines, bound, submissions) in [
        ("coloring", "", 1200, "than 1,200 cases", (3, 6)),
        (
            "coloring",
            "--max-records 1201",
            1201,
            "than 1,201 cases",
            (2, 6),
        ),
        ("coloring", "--max-records 3", 3, "than 3 cases", (3, 0)),
        (
            "handedness",
            "--max-records 144",
            144,
            "than 144 dice",
            (2, 3),
        ),
        ("schemes", "--max-records 1439", 1440, "to 1,439,", (2, 0)),
        ("schemes", "", 100_001, "to 100,000,", (2, 5)),
        (
            "coloring",
            "--max-records 1199",
            1199,
            "than 1,199 cases",
            (3, 4),
        ),
    ] {
        let scratch = Scratch::new();
        let line = format!(
            "cubetab package {problem} p --format plain {option} && mkdir -p p/submissions/wrong_answer && \
             for f in p/tests/*.in; do cubetab validate {problem} $f; done"
        );
        scratch.shell(&line, "").success();
        let size = |test| scratch.read(&format!("p/tests/{test}.in")).lines().count();
        let tests = entries(&scratch.path("p/tests")).len() / 2;
        assert!(tests >= 12 && (9..=tests).all(|test| size(test) == lines));
        assert!((1..=8).all(|test| size(test) <= lines));
        assert!(scratch.read("p/statement.md").contains(bound), "{bound}");
        let count = |verdict| entries(&scratch.path("p/submissions").join(verdict)).len();
        assert_eq!((count("accepted"), count("wrong_answer")), submissions);
    }
    for count in ["0", "2", "100001", "many"] {
        let outcome = cubetab(&format!("package schemes p --max-records {count}"), "");
        assert!(outcome.code == 2 && outcome.stderr.contains("--max-records"));
    }
}

/// The right outputs of a package of `schemes`.
fn answers_to_schemes(max_records: u64) -> Vec<String> {
    let package = Package::new(Problem::Schemes, PackageFormat::Plain);
    let files = package.max_records(max_records).unwrap().files().unwrap();
    let answers = files.iter().filter(|(path, _)| path.ends_with(".out"));
    answers.map(|(_, answer)| oracle::text(answer)).collect()
}

#[test]
fn the_shapes_of_schemes_are_made_for_the_size_asked() {
    for size in [3, 4, 29, 30, 31, 256, 257, 777, 1_024, 5_000, 65_536] {
        let answers = answers_to_schemes(size);
        let starts_at_last_die = format!("\n{size}\n");
        let late = answers.iter().filter(|a| a.contains(&starts_at_last_die));
        assert!(late.count() >= 5, "{size}");
        let repeats = answers.len() - BTreeSet::from_iter(&answers).len();
        assert!(size < 777 || repeats <= 2, "{repeats} at {size}");
    }
}

#[test]
fn the_brute_force_is_right() {
    for compiler in &COMPILERS[1..] {
        let line = format!(
            "cubetab package coloring p --format plain && {compiler} -O1 p/submissions/accepted/*.cc -o brute && \
             ./brute < p/tests/5.in | cubetab check coloring p/tests/5.in - 2>&1 && \
             ./brute < p/tests/11.in | cubetab check coloring p/tests/11.in - 2>&1"
        );
        assert_eq!(
            Scratch::new().shell(&line, "").success(),
            "ok 1197 cases\nok 1200 cases\n"
        );
    }
}
