//! A header that names the faces is followed, or else refused.

use crate::agreement::{self, Outcome};
use crate::oracle;
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Layout, Problem, Verdict};
use std::io;

#[rustfmt::skip]
const NAMES: [(char, [&str; 4]); 6] = [
    ('U', ["U", "up", "Top", "top"]),
    ('D', ["D", "down", "BOTTOM", "d"]),
    ('F', ["F", "front", "South", "f"]),
    ('B', ["B", "back", "north", "Back"]),
    ('L', ["L", "left", "WEST", "l"]),
    ('R', ["R", "right", "east", "Right"]),
];

/// The names of the faces in `order`. Each `style` picks others.
fn header(order: &str, style: usize) -> String {
    let name = |(place, initial): (usize, char)| {
        let (_, names) = NAMES.iter().find(|(face, _)| *face == initial).unwrap();
        names[(style + style / 4 * place) % 4]
    };
    let delimiter = [",", ";", "\t", ", ", "，"][style % 5];
    Vec::from_iter(order.chars().enumerate().map(name)).join(delimiter)
}

fn solve(problem: Problem, input: &str) -> Outcome {
    agreement::solve(problem, problem.layout(), input.as_bytes(), 1)
}

fn canon(input: &str) -> Outcome {
    agreement::canon(Layout::LRUFDB, input.as_bytes())
}

/// The order that a refusal says to pass.
#[track_caller]
fn advice((output, error): Outcome) -> String {
    assert_eq!(output, b"");
    let error = error.expect("a refusal");
    let (_, order) = error.message().split_once("pass --layout ").unwrap();
    order.into()
}

#[test]
fn every_other_order_is_refused_with_the_layout_that_gives_the_right_answer() {
    for (style, order) in oracle::layouts().enumerate() {
        let dice = [[1, 6, 2, 5, 3, 4], [1, 6, 2, 5, 4, 3], [6, 1, 5, 2, 3, 4]];
        let dice = dice.map(|die| oracle::relayout(die, oracle::AXES, &order));
        let lines = |line: &dyn Fn([u8; 6]) -> String| dice.map(|die| line(die) + "\n").concat();
        let input = header(&order, style) + "\n" + &lines(&|die| oracle::digits(die, ","));
        let input = input.as_bytes();

        let hands = lines(&|die| oracle::handedness(die, &order).unwrap().into());
        let forms = lines(&|die| oracle::digits(oracle::canonical(die, &order), " "));
        for (problem, expected) in [
            (Some(Handedness), hands),
            (Some(Schemes), oracle::schemes(&dice, &order)),
            (None, forms),
        ] {
            let run = |layout| match problem {
                Some(problem) => agreement::solve(problem, layout, input, 1),
                None => agreement::canon(layout, input),
            };
            let mut layout = problem.map_or(Layout::LRUFDB, Problem::layout);
            if layout.to_string() != order {
                layout = advice(run(layout)).parse().unwrap();
            }
            assert_eq!(run(layout), (expected.into(), None), "{order}");
        }
    }
}

#[test]
fn a_header_is_known_however_it_is_typed() {
    for lines in [
        "U D F B L R",
        "udfblr",
        "\"U\",\"D\",\"F\",\"B\",\"L\",\"R\"",
        "Faces: top / bottom / front / back / left / right",
        "face_up,face_down,face_front,face_back,face_left,face_right,notes",
        "Top (U),Bottom (D),Front (F),Back (B),Left (L),Right (R)",
        "# dice\nSheet1,,\n,,\n,U,D,F,B,L,R,,",
    ] {
        let input = format!("{lines}\n1,6,2,5,3,4\n");
        assert_eq!(advice(solve(Handedness, &input)), "UDFBLR", "{lines}");
        let verdict = Handedness.check(input.as_bytes(), &b"right"[..], io::empty());
        assert!(matches!(verdict, Verdict::JudgeFault(said) if said.ends_with("--layout UDFBLR")));
    }
}

#[test]
fn other_lines_stay_what_they_were() {
    for title in [
        "# U,D,F,B,L,R",
        "#U,D,F,B,L,R",
        "U,D,F,B,L",
        "U,D,F,B,L,U",
        "U,D,F,B,L,R,top",
        "left or right",
    ] {
        let outcome = solve(Handedness, &format!("{title}\n162534\n"));
        assert_eq!(outcome, ("right\n".into(), None), "{title}");
    }
    let vision = "U,D,F,B,L,R\nOZZZZ,ZOZZZ,ZZOZZ,ZZZOZ,ZZZZO,ZZZZZ\n";
    assert_eq!(solve(Coloring, vision), ("OZZZZZ\n".into(), None));
}

#[test]
fn for_canon_only_the_fields_before_the_first_cube_are_a_header() {
    let form = oracle::canonical(["U", "D", "F", "B", "L", "R"], "LRUFDB");
    let spaced = form.join(" ") + "\n";
    for (input, expected) in [
        ("U D F B L R", spaced.clone()),
        ("UDFBLR", form.concat() + "\n"),
        ("U D F B L R\nU,D,F,B,L,R", spaced.repeat(2)),
        ("# a\nL,R,U,F,D,B\n# b\n\"U\" D F B L R", spaced.clone()),
        ("\"\",\"\"\n\"L\",R,U,F,D,B\nU D F B L R", spaced.clone()),
    ] {
        assert_eq!(canon(input), (expected.into(), None), "{input}");
    }
    assert_eq!(advice(canon("\"\",\"\"\nU\tD\tF\tB\tL\tR")), "UDFBLR");
    for (input, said) in [
        ("L,R,U,F,D,B\n\"\",\"\"\n", "and no record after it"),
        ("L,R,U,F,D,B\n,b,c,d,e,f\n", "2:1: found an empty field"),
    ] {
        let error = canon(input).1.unwrap().to_string();
        assert!(error.contains(said), "{error}");
    }
}
