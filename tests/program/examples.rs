//! The programs in `examples/`, on their problems' samples.

use crate::harness::{CUBETAB, Outcome, Scratch};
use crate::oracle;
use std::collections::BTreeSet;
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

#[test]
fn maze() {
    assert_eq!(example("maze", "S...G\n").success(), "EEEE\n");
    assert!(example("maze", "S.G\n").stderr.contains("no way"));
    // The oracle's die: a roll north or south moves the faces in a cycle of four, as do the others.
    let way = example("maze", "S..\r\n.#.\r\n..G\r\n...").success();
    let mut die = *b"UFRBLD";
    for roll in way.trim().chars() {
        let [u, f, r, b, l, d] = die;
        die = match roll {
            'N' => [f, d, r, u, l, b],
            'S' => [b, u, r, d, l, f],
            'E' => [l, f, u, b, d, r],
            _ => [r, f, d, b, u, l],
        };
    }
    let net = |forwards, backwards| way.matches(forwards).count() - way.matches(backwards).count();
    assert_eq!(
        (die[0], net('S', 'N'), net('E', 'W')),
        (b'U', 2, 2),
        "{way}"
    );
}

#[test]
fn own_table() {
    let source = example("own_table", "").success();
    let entries = source
        .lines()
        .filter_map(|line| line.trim().strip_prefix("(\"")?.split_once('"'));
    let pairs = entries.map(|(painting, number)| {
        (
            oracle::smallest(painting.as_bytes().try_into().unwrap(), "UFRBLD"),
            number,
        )
    });
    let pairs: Vec<([u8; 6], &str)> = pairs.collect();
    let numbers = BTreeSet::from_iter(pairs.iter().map(|pair| pair.1));
    assert_eq!(
        (
            pairs.len(),
            BTreeSet::from_iter(&pairs).len(),
            numbers.len()
        ),
        (729, 57, 57)
    );
}
