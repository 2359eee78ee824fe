//! The submissions that the packages ship.

use super::support::{assert_minimal, field, test_command};
use super::truth;
use crate::harness::{CC, Scratch, entries, side_by_side};
use cubetab::Problem;

#[test]
fn the_right_submissions_pass_and_the_wrong_ones_are_explained() {
    side_by_side(Problem::ALL, |&problem| {
        let scratch = Scratch::new();
        let package = format!("cubetab package {problem} package");
        scratch.shell(&package, "").success();
        let test = |source: &str| {
            let compile = format!("{CC} '{source}' -o submission");
            scratch.shell(&compile, "").success();
            test_command(&scratch, &format!("{problem} -o saved -- ./submission"))
        };
        let report = test("package/submissions/accepted/lookup.c");
        assert_eq!(report["verdict"], "accepted");
        assert!(report["seconds"].is_f64() && report["cubetab_seconds"].is_f64());
        assert_eq!(scratch.names(), ["package", "submission"]);

        let wrong = entries(&scratch.path("package/submissions/wrong_answer"));
        assert!(wrong.len() >= 3);
        for source in wrong {
            let report = test(source.to_str().unwrap());
            let input = field(&report, "input");
            let run = |input: &str| scratch.shell("./submission", input).stdout;
            let reason = truth::assert_true(problem, &report);
            if problem == Problem::Schemes && source.ends_with("mirror_as_rotation.c") {
                assert!(reason.contains("mirror images"));
            }
            // A fault of size needs thousands of records.
            if input.lines().count() < 100 {
                assert_minimal(problem, input, run);
            }
            assert_eq!(field(&report, "output"), run(input));
            assert_eq!(scratch.read("saved"), input);
            let solve = format!("cubetab solve {problem} saved");
            assert_eq!(field(&report, "expected"), scratch.shell(&solve, "").stdout);

            let misnumbers = source.ends_with("dice_numbering.c");
            assert!(report["layout"].is_string() || !misnumbers);
            if let Some(layout) = report["layout"].as_str() {
                let again = format!("{problem} --layout {layout} -- ./submission");
                assert_eq!(test_command(&scratch, &again)["verdict"], "accepted");
            }
        }
    });
}
