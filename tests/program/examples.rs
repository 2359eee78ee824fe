//! The programs in `examples/`, on their problems' samples.

use crate::harness::{CUBETAB, Outcome, Scratch};
use std::path::Path;

/// `cargo test` builds the examples beside the program.
fn example(name_and_arguments: &str, input: &str) -> Outcome {
    let folder = Path::new(CUBETAB).with_file_name("examples");
    let outcome = Scratch::new().shell(
        &format!("'{}'/{name_and_arguments}", folder.display()),
        input,
    );
    assert_ne!(
        outcome.code, 127,
        "not built: add `--examples` to `cargo test`"
    );
    outcome
}

#[test]
fn uva_253() {
    let output = example(
        "uva_253",
        "rbgggrrggbgr\nrrrbbbrrbbbr\nrbgrbgrrrrrg\ngrbrgbggbrrb\n",
    );
    assert_eq!(output.success(), "TRUE\nFALSE\nFALSE\nFALSE\n");
}

#[test]
fn aizu_roll() {
    assert_eq!(example("aizu_roll", "1 2 4 8 16 32\nSE\n").success(), "8\n");
    assert_eq!(
        example("aizu_roll", "1 2 4 8 16 32\nEESWN\n").success(),
        "32\n"
    );
}

#[test]
fn aizu_right_face() {
    let output = example("aizu_right_face", "1 2 3 4 5 6\n3\n6 5\n1 3\n3 2\n");
    assert_eq!(output.success(), "3\n5\n6\n");
}

#[test]
fn judge() {
    let right = example("judge cubetab solve coloring", "").success();
    assert_eq!(right.matches("Accepted").count(), 3);
    let wrong = example("judge cubetab solve coloring --layout UFRLBD", "");
    assert!(
        wrong.code == 1 && wrong.stdout.starts_with("Random: Wrong"),
        "{wrong:?}"
    );
}
