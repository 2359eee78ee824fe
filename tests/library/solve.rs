//! The solvers against the oracle, with every engine.

use crate::{oracle, strategies};
use cubetab::{Engine, Error, InputError, Problem, Solver};
use proptest::collection;
use proptest::prelude::*;
use std::io::Read;

type Outcome = (String, Option<InputError>);

fn run(mut solver: Solver, input: impl Read) -> Outcome {
    let mut output = Vec::new();
    let error = solver
        .solve(input, &mut output)
        .err()
        .map(|error| match error {
            Error::Input(error) => error,
            other => panic!("{other}"),
        });
    (oracle::text(&output), error)
}

/// The outcome, on which all engines must agree.
fn solve(problem: Problem, input: impl AsRef<[u8]>) -> Outcome {
    let with = |engine| run(Solver::new(problem).engine(engine), input.as_ref());
    let general = with(Engine::General);
    assert_eq!(with(Engine::Fast), general);
    assert_eq!(with(Engine::Portable), general);
    general
}

fn clean_line(problem: Problem) -> &'static str {
    match problem {
        Problem::Handedness => "162534",
        Problem::Schemes => "1 2 6 4 5 3",
        _ => "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA",
    }
}

/// `line` as the fifth of enough clean lines for the fast path to meet it.
fn among_clean(problem: Problem, line: &[u8], end: &str) -> Vec<u8> {
    let clean = [clean_line(problem), end].concat();
    [clean.repeat(4).as_bytes(), line, clean.repeat(5).as_bytes()].concat()
}

#[test]
fn handedness_of_every_digit_string() {
    for (numbers, end) in oracle::strings(6).zip(["\n", "\r\n"].iter().cycle()) {
        let numbers = numbers.map(|n| n + 1);
        let line = oracle::digits(numbers, "") + end;
        let input = among_clean(Problem::Handedness, line.as_bytes(), end);
        let expected = match oracle::handedness(numbers, "RLBFUD") {
            Some(word) => (
                format!("{}{word}\n{}", "right\n".repeat(4), "right\n".repeat(5)),
                None,
            ),
            None => ("right\n".repeat(4), Some(5)),
        };
        let (output, error) = solve(Problem::Handedness, input);
        assert_eq!((output, error.map(|e| e.line())), expected);
    }
}

#[test]
fn schemes_refuses_every_digit_string_that_is_no_die() {
    for numbers in oracle::strings(8).filter(|&numbers| !oracle::is_die(numbers)) {
        let input = among_clean(
            Problem::Schemes,
            (oracle::digits(numbers, " ") + "\n").as_bytes(),
            "\n",
        );
        let (output, error) = solve(Problem::Schemes, input);
        assert_eq!((output.as_str(), error.map(|e| e.line())), ("", Some(5)));
    }
}

fn schemes_input(dice: &[[u8; 6]], end: &str) -> String {
    let lines = dice.iter().map(|&die| oracle::digits(die, " ") + end);
    format!("{}{end}{}", dice.len(), String::from_iter(lines))
}

#[test]
fn schemes_groups_every_die_at_sizes_around_the_ends_of_blocks() {
    let all = Vec::from_iter(oracle::dice());
    for (count, end) in [
        (720, "\n"),
        (720, "\r\n"),
        (9_999, "\n"),
        (10_000, "\r\n"),
        (20_001, "\n"),
        (800_000, "\n"),
    ] {
        let dice = Vec::from_iter((0..count).map(|i| all[(i * 7 + i / 720) % 720]));
        let outcome = solve(Problem::Schemes, schemes_input(&dice, end));
        assert!(
            outcome == (oracle::schemes(&dice, "LRUFDB"), None),
            "{count} dice"
        );
    }
}

#[test]
fn schemes_with_a_class_that_skips_whole_blocks() {
    let mut dice = vec![[1, 2, 3, 4, 5, 6]; 100_000];
    (dice[29_999], dice[99_999]) = ([2, 1, 3, 4, 5, 6], [2, 1, 3, 4, 5, 6]);
    let outcome = solve(Problem::Schemes, schemes_input(&dice, "\n"));
    assert!(outcome == (oracle::schemes(&dice, "LRUFDB"), None));
}

fn assert_coloring(visions: &[oracle::Words], end: &str) {
    let input = String::from_iter(
        visions
            .iter()
            .map(|&words| oracle::vision_text(words) + end),
    );
    let expected = visions
        .iter()
        .map(|&words| oracle::coloring(words, "UFRBLD"));
    assert_eq!(solve(Problem::Coloring, input), (expected.collect(), None));
}

#[test]
fn coloring_of_every_signature() {
    assert_coloring(&oracle::signatures(), "\n");
    assert_coloring(&oracle::signatures(), "\r\n");
}

#[test]
fn engines_agree_on_every_signature_with_any_one_letter_changed() {
    let mut input = String::new();
    for words in oracle::signatures() {
        for (place, letter) in (0..30).flat_map(|place| b"ABCDEFGZ".map(|l| (place, l))) {
            let mut changed = words;
            changed[place / 5][place % 5] = letter;
            input += &(oracle::vision_text(changed) + "\n");
        }
    }
    assert_eq!(solve(Problem::Coloring, input).1, None);
}

#[test]
fn every_layout_gives_the_same_cubes() {
    let standard =
        Vec::from_iter(oracle::dice().filter(|&d| oracle::handedness(d, "RLBFUD").is_some()));
    let dice = Vec::from_iter(oracle::dice().step_by(17));
    let words = oracle::parse_vision("ABCDE BACEF CABDF DACEF EABDF FBCDE");
    for layout in oracle::layouts() {
        let solve = |problem, input: String| {
            run(
                Solver::new(problem).layout(layout.parse().unwrap()),
                input.as_bytes(),
            )
        };
        let line = |&die| oracle::digits(oracle::relayout(die, "RLBFUD", &layout), "") + "\n";
        let word = |&die| format!("{}\n", oracle::handedness(die, "RLBFUD").unwrap());
        let expected = (standard.iter().map(word).collect(), None);
        assert_eq!(
            solve(Problem::Handedness, standard.iter().map(line).collect()),
            expected
        );
        let expected = (oracle::schemes(&dice, &layout), None);
        assert_eq!(
            solve(Problem::Schemes, schemes_input(&dice, "\n")),
            expected
        );
        let expected = (oracle::coloring(words, &layout).repeat(9), None);
        assert_eq!(
            solve(
                Problem::Coloring,
                (oracle::vision_text(words) + "\n").repeat(9)
            ),
            expected
        );
    }
}

proptest! {
    #![proptest_config(strategies::seeded(40))]

    #[test]
    fn damaged_visions_match_the_oracle(visions in collection::vec(strategies::damaged_vision(), 0..70)) {
        assert_coloring(&visions, "\n");
    }

    #[test]
    fn random_dice_match_the_oracle(dice in collection::vec(strategies::die(), 0..300)) {
        let outcome = solve(Problem::Schemes, schemes_input(&dice, "\n"));
        prop_assert_eq!(outcome, (oracle::schemes(&dice, "LRUFDB"), None));
    }
}
