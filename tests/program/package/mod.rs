//! Problem packages, judged by their own programs.

mod validate;

use crate::harness::{CC, PROBLEMS, Scratch, entries};

#[test]
fn the_tests_pass_the_validator_and_defeat_every_wrong_submission() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        let build = format!(
            "cubetab package {problem} . --format 2025-09 && \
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
            codes(
                "secret/[1-7]*.in",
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
fn a_package_is_the_same_on_every_run() {
    let scratch = Scratch::new();
    scratch.shell("mkdir b && cubetab package schemes new/a/. && cubetab package schemes b && diff -r new/a b", "").success();
    assert!(
        scratch
            .read("b/problem.yaml")
            .contains("validation: custom")
    );
    assert_eq!(scratch.read("b/data/sample/1.ans"), "2\n1 2\n3\n");
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.write("notes", "mine");
    let outcome = scratch.shell("cubetab package schemes .", "");
    assert_eq!(
        (outcome.code, outcome.stderr.as_str()),
        (1, "cubetab: .: cannot write: the directory is not empty\n")
    );
    assert_eq!(scratch.shell("cubetab package schemes notes", "").code, 1);
    for directory in ["new", "empty", "a/b/.."] {
        let line = format!(
            "mkdir -p empty; trap '' XFSZ; ulimit -f 200; cubetab package schemes {directory}"
        );
        assert_eq!(scratch.shell(&line, "").code, 1);
    }
    assert_eq!(
        scratch.shell("find . | sort; cat notes", "").success(),
        ".\n./empty\n./notes\nmine"
    );
}
