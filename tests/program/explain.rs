//! `explain`.

use crate::harness::{Scratch, cubetab};
use crate::oracle;
use serde_json::Value;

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
fn explain_compares_two_dice() {
    let first = [1, 2, 6, 4, 5, 3];
    let turned = oracle::rotations(first, "UFRLBD")[7];
    for (second, answer) in [
        (turned, "the same die"),
        (oracle::mirror(turned, "UFRLBD"), "mirror images"),
        (
            [1, 2, 6, 4, 3, 5],
            "different: opposite 1, the first has 3 and the second 5",
        ),
    ] {
        for (within, between) in [("", " "), (" ", " "), ("", ", "), (",", ",")] {
            let dice = [first, second].map(|die| oracle::digits(die, within));
            let text = explain(&format!("schemes --layout UFRLBD {}", dice.join(between)));
            assert!(fact(&text, "answer").starts_with(answer), "{text}");
            let [a, b] = [first, second].map(|die| oracle::class(die, "UFRLBD"));
            assert_eq!(fact(&text, "classes"), format!("{a} and {b}"));
        }
    }
    let text = explain("handedness 162534 162543");
    assert!(fact(&text, "answer").starts_with("mirror images"));
    assert!(text.contains("      | 3 |                | 4 |                | U |\n"));
    // Twelve digits, but one die.
    assert_eq!(
        explain("schemes 01 02 06 04 05 03"),
        explain("schemes 126453")
    );
    assert_eq!(
        explain("schemes 000001 2 6 4 5 3 413625"),
        explain("schemes 126453 4 1 3 6 2 5")
    );
}

#[test]
fn explain_names_the_rotation_between_two_dice() {
    let first = [1, 2, 6, 4, 5, 3];
    for row in rotation_rows() {
        let image = oracle::digits(moved(first, &row), "");
        let text = explain(&format!("schemes 126453 {image}"));
        assert_eq!(fact(&text, "turn"), row["turn"]);
    }
    assert!(!explain("schemes 123456 213456").contains("\nturn"));
}

/// The rows of `tables rotations`, which `inspect.rs` holds to the oracle.
pub fn rotation_rows() -> Vec<Value> {
    serde_json::from_str(&cubetab("tables rotations --format json", "").success()).unwrap()
}

/// A cube in `LRUFDB`, with each face taken to where the row says.
pub fn moved(cube: [u8; 6], row: &Value) -> [u8; 6] {
    oracle::relayout(cube, row["faces"].as_str().unwrap(), "LRUFDB")
}

#[test]
fn explain_says_how_many_it_takes() {
    for (arguments, column, said) in [
        ("schemes 123456 123456 123456", 15, "only one die or two"),
        (
            "schemes 1 2 3 4 5 6 1 2 3 4 5 6 1",
            25,
            "only one die or two",
        ),
        ("handedness 162534,162534,162534", 15, "only one die or two"),
        ("coloring AAAAAA BBBBBB CCCCCC", 15, "only one cube or two"),
        ("coloring AAAAAA BBBBB", 8, "a cube of six letters A to Z"),
        ("coloring AAAAA BBBBBB", 1, "a cube of six letters A to Z"),
        ("coloring ABC000", 1, "a cube of six letters A to Z"),
        ("coloring aABBCC", 1, "each letter in only one case"),
        (
            "coloring AAAAAA AAAAA AAAAA AAAAA AAAAA AAAAA",
            1,
            "a word of five letters A to Z",
        ),
    ] {
        let outcome = cubetab(&format!("explain {arguments}"), "");
        assert_eq!(outcome.code, 1);
        assert!(
            outcome.stderr.contains(&format!(":1:{column}: ")),
            "{outcome:?}"
        );
        assert!(
            outcome.stderr.ends_with(&format!("expected {said}\n")),
            "{outcome:?}"
        );
    }
}

#[test]
fn an_error_speaks_of_the_text_as_it_was_typed() {
    let five = "\"12345\", which has five digits, expected the";
    for (text, place, found) in [
        ("123455", "1:6", "a second 5"),
        ("123456 654322", "1:13", "a second 2"),
        ("012345", "1:1", "0"),
        ("12345 123456", "1:1", &format!("{five} first die")),
        ("123456 12345", "1:8", &format!("{five} second die")),
        (
            "123456123456",
            "1:1",
            "\"123456123456\", which has 12 digits",
        ),
        ("123456 # x", "1:8", "\"#\""),
        ("123456\u{a0}é", "1:8", "\"é\""),
        ("123456\n1 2 3 4 5 7", "2:11", "\"7\""),
    ] {
        let outcome = cubetab(&format!("explain schemes '{text}'"), "");
        let start = format!("cubetab: <record>:{place}: found {found}");
        assert!(
            outcome.code == 1 && outcome.stderr.starts_with(&start),
            "{outcome:?}"
        );
    }
}

#[test]
fn digits_that_make_no_die_are_counted() {
    for (text, count) in [
        ("5261436", "seven digits"),
        ("526 1436", "seven digits"),
        ("52614", "five digits"),
        ("5", "one digit"),
        ("526143 16253", "11 digits"),
    ] {
        let said = format!("found \"{text}\", which has {count}, expected six");
        let outcome = cubetab(&format!("explain handedness {text}"), "");
        assert!(
            outcome.code == 1 && outcome.stderr.contains(&said),
            "{outcome:?}"
        );
    }
}

#[test]
fn explain_refuses_anything_else() {
    for (arguments, start) in [
        ("handedness 123456", "1:1"),
        ("handedness 162534 123456", "1:8"),
        ("handedness 162534 162534 162534", "1:15"),
        ("schemes 1 2 3 4 5 6 1 2 3 4 5 5", "1:23"),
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
