//! `explain`.

use crate::harness::{Scratch, cubetab};
use crate::oracle;

pub fn explain(arguments: &str) -> String {
    cubetab(&format!("explain {arguments}"), "").success()
}

pub fn fact<'a>(explanation: &'a str, name: &str) -> &'a str {
    let line = explanation.lines().find(|line| line.starts_with(name));
    line.unwrap()[name.len()..].trim()
}

#[test]
fn explain_follows_a_die() {
    for (arguments, numbers, layout) in [
        ("handedness 526134", [5, 2, 6, 1, 3, 4], "RLBFUD"),
        ("schemes 4 3 6 2 5 1", [4, 3, 6, 2, 5, 1], "LRUFDB"),
        (
            "schemes --layout UFRLBD 123456",
            [1, 2, 3, 4, 5, 6],
            "UFRLBD",
        ),
    ] {
        let (text, stored) = (
            explain(arguments),
            oracle::relayout(numbers, layout, "LRUFDB"),
        );
        let [l, r, _, f, _, b] = stored;
        assert!(text.contains(&format!("| {l} | {f} | {r} | {b} |    | L | F | R | B |")));
        assert_eq!(
            fact(&text, "key"),
            oracle::digits(stored, "") + " in LRUFDB"
        );
        assert_eq!(
            fact(&text, "class"),
            oracle::class(numbers, layout).to_string()
        );
        assert_eq!(
            fact(&text, "representative"),
            oracle::digits(oracle::smallest(stored, "LRUFDB"), "")
        );
        assert_eq!(
            fact(&text, "mirror class"),
            oracle::class(oracle::mirror(numbers, layout), layout).to_string()
        );
        assert!(
            fact(&text, "handedness")
                .starts_with(oracle::handedness(numbers, layout).unwrap_or("none"))
        );
    }
}

#[test]
fn explain_takes_exactly_one_record() {
    for (arguments, start) in [
        ("handedness 123456", "1:1"),
        ("handedness 162534 162534", "1:8"),
        ("coloring ABCDE", "1:6"),
        ("schemes ''", "1:1"),
    ] {
        let outcome = cubetab(&format!("explain {arguments}"), "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, ""));
        assert!(
            outcome
                .stderr
                .starts_with(&format!("cubetab: <record>:{start}: found")),
            "{outcome:?}"
        );
    }
}

#[test]
fn colour_is_for_terminals_and_respects_no_color() {
    let is_colored = |variables: &str| {
        let line =
            format!("unset NO_COLOR CLICOLOR_FORCE; {variables} cubetab explain handedness 162534");
        Scratch::new().shell(&line, "").success().contains('\u{1b}')
    };
    assert_eq!(
        ["", "CLICOLOR_FORCE=1", "CLICOLOR_FORCE=1 NO_COLOR=1"].map(is_colored),
        [false, true, false]
    );
}
