//! A header that names the faces is followed, or else refused.

use crate::agreement::{self, Outcome};
use crate::{oracle, strategies};
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Canonicalizer, Cause, InputError, Layout, Problem, Solver, Verdict};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::io;

#[rustfmt::skip]
const NAMES: [(char, [&str; 5]); 6] = [
    ('U', ["U", "up", "Top", "top", "u"]),
    ('D', ["D", "down", "BOTTOM", "d", "Down"]),
    ('F', ["F", "front", "South", "f", "forward"]),
    ('B', ["B", "back", "north", "Backward", "rear"]),
    ('L', ["L", "left", "WEST", "l", "Left"]),
    ('R', ["R", "right", "east", "Right", "r"]),
];

/// The names of the faces in `order`. Each `style` picks others.
fn names(order: &str, style: usize) -> Vec<&'static str> {
    let name = |(place, initial): (usize, char)| {
        let (_, names) = NAMES.iter().find(|(face, _)| *face == initial).unwrap();
        names[(style + style / 5 * place) % 5]
    };
    order.chars().enumerate().map(name).collect()
}

/// Headers for `order`: in fields, as a comment, in words with spaces, by the compass, and in
/// camel case.
fn headers(order: &str, style: usize) -> [String; 5] {
    let delimiter = [",", ";", "\t", ", ", "，", " ,"][style % 6];
    let fields = names(order, style).join(delimiter);
    let comment = format!("# {}", names(order, style).join([",", " "][style % 2]));
    let words = names(order, 1 + style % 2).join([" ", "   "][style / 2 % 2]);
    let compass = names(order, 0).join([",", " "][style % 2]);
    let compass = compass.replace('F', "S").replace('B', "N");
    let compass = compass.replace('L', "W").replace('R', "E");
    let in_camel_case = |name: &str| match name.ends_with(char::is_lowercase) {
        true => format!("{name}Face"),
        false => format!("face{name}"),
    };
    let camel = Vec::from_iter(names(order, style).into_iter().map(in_camel_case));
    let camel = camel.join([",", " ", "\t"][style % 3]);
    [fields, comment, words, compass, camel]
}

fn solve(problem: Problem, input: &str) -> Outcome {
    agreement::solve(problem, problem.layout(), input.as_bytes(), 1)
}

pub fn canon(input: &str) -> Outcome {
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

#[track_caller]
pub fn assert_differs_from_line(line: u64, error: Option<InputError>) {
    let error = error.expect("a refusal").to_string();
    let said = format!("it differs from the header on line {line};");
    assert!(
        error.contains(&said) && !error.contains("--layout"),
        "{error}"
    );
}

#[test]
fn every_other_order_is_refused_with_the_layout_that_gives_the_right_answer() {
    let with_headers = |(style, order): (usize, String)| {
        headers(&order, style).map(|header| (order.clone(), header))
    };
    for (order, header) in oracle::layouts().enumerate().flat_map(with_headers) {
        let dice = [[1, 6, 2, 5, 3, 4], [1, 6, 2, 5, 4, 3], [6, 1, 5, 2, 3, 4]];
        let dice = dice.map(|die| oracle::relayout(die, oracle::AXES, &order));
        let lines = |line: &dyn Fn([u8; 6]) -> String| dice.map(|die| line(die) + "\n").concat();
        let input = format!("{header}\n{}", lines(&|die| oracle::digits(die, ",")));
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
            assert_eq!(run(layout), (expected.into(), None), "{header}");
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
        "# U,D,F,B,L,R",
        "#U,D,F,B,L,R",
        "# N, then up down front back left right",
        "top,bottom,forward,backward,left,right",
        "top bottom front rear left right",
        "U,D,S,N,W,E",
        "udsnwe",
        "Up,Down,South (S),North (N),West (W),East (E)",
        "topFace,bottomFace,frontFace,backFace,leftFace,rightFace",
        "dieTopPips,dieBottomPips,dieFrontPips,dieBackPips,dieLeftPips,dieRightPips",
        "côtéU,côtéD,côtéS,côtéN,côtéW,côtéE",
        "# orderUDFBLR",
        "tOP,bOTTOM,fRONT,bACK,lEFT,rIGHT",
        "UdFbLr",
        "# top,bottom,front,back,left,right give isLeftHanded",
    ] {
        let input = format!("{lines}\n1,6,2,5,3,4\n");
        assert_eq!(advice(solve(Handedness, &input)), "UDFBLR", "{lines}");
        let verdict = Handedness.check(input.as_bytes(), &b"right"[..], io::empty());
        assert!(matches!(verdict, Verdict::JudgeFault(said) if said.ends_with("--layout UDFBLR")));
    }
}

#[test]
fn a_refusal_gives_both_ways_out() {
    let input = "# opposite faces: top/bottom, front/back, left/right\n162534\n";
    let (output, error) = solve(Handedness, input);
    assert_eq!(output, b"");
    assert_eq!(
        error.unwrap().to_string(),
        "1:1: found a header with the faces in the order UDFBLR, expected RLBFUD; if the line does \
         not give the order of the values, remove it; if it does, pass --layout UDFBLR"
    );
}

#[test]
fn advice_on_two_headers_that_differ_does_not_go_round_in_a_circle() {
    let headers = "# dice\nU,D,F,B,L,R\n# F,B,U,D,L,R\n1,6,2,5,3,4\n";
    let joined = "# dice\nU,D,F,B,L,R\n1,6,2,5,3,4\nL,R,U,F,D,B\n1,6,2,5,3,4\n";
    let layout = advice(canon(joined)).parse().unwrap();
    assert_differs_from_line(2, agreement::canon(layout, joined.as_bytes()).1);

    for problem in [Some(Handedness), Some(Schemes), None] {
        let run = |layout, input: &str| match problem {
            Some(problem) => agreement::solve(problem, layout, input.as_bytes(), 1),
            None => agreement::canon(layout, input.as_bytes()),
        };
        let own = problem.map_or(Layout::LRUFDB, Problem::layout);
        let layout = advice(run(own, headers)).parse().unwrap();
        let error = run(layout, headers).1.unwrap();
        let said = "it differs from the header on line 2;";
        assert!(error.message().contains(said), "{error}");
        let way_out = "remove the headers above and pass --layout FBUDLR";
        assert!(error.message().ends_with(way_out), "{error}");
        let rest = headers.replace("U,D,F,B,L,R\n", "");
        assert_eq!(run("FBUDLR".parse().unwrap(), &rest).1, None);
    }
}

#[test]
fn other_lines_stay_what_they_were() {
    for title in [
        "# R,L,B,F,U,D",
        "# N, then right left back front up down",
        "U,D,F,N,L,R",
        "U,D,S,N,W,R",
        "U,D,F,B,L",
        "U,D,F,B,L,U",
        "U,D,F,B,L,R,top",
        "left or right",
        "U1,D1,F1,B1,L1,R1",
        "topface,bottomface,frontface,backface,leftface,rightface",
    ] {
        let outcome = solve(Handedness, &format!("{title}\n162534\n"));
        assert_eq!(outcome, ("right\n".into(), None), "{title}");
    }
    let vision = "U,D,F,B,L,R\nOZZZZ,ZOZZZ,ZZOZZ,ZZZOZ,ZZZZO,ZZZZZ\n";
    assert_eq!(solve(Coloring, vision), ("OZZZZZ\n".into(), None));
}

#[test]
fn for_canon_rubiks_notation_is_a_cube() {
    let form = oracle::canonical(["U", "D", "F", "B", "L", "R"], "LRUFDB");
    let spaced = form.join(" ") + "\n";
    for (input, expected) in [
        ("U D F B L R", spaced.clone()),
        ("UDFBLR", form.concat() + "\n"),
        ("U' D' F' B' L' R'", form.join("' ") + "'\n"),
        ("U1 D1 F1 B1 L1 R1", form.join("1 ") + "1\n"),
        ("Uw Dw Fw Bw Lw Rw", form.join("w ") + "w\n"),
        (
            "L,R,U,F,D,B\nU D F B L R\nUDFBLR",
            spaced.clone() + &form.concat() + "\n",
        ),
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

#[test]
fn for_canon_a_header_need_not_have_fields() {
    for header in [
        "Top Bottom Front Back Left Right",
        "\"Top\" \"Bottom\" \"Front\" \"Back\" \"Left\" \"Right\"",
        "top face  bottom face  front face  back face  left face  right face",
        "Top(U) Bottom(D) Front(F) Back(B) Left(L) Right(R)",
        "Faces: U D F B L R",
        "Faces: top, bottom, front, back, left and right",
    ] {
        assert_eq!(advice(canon(&format!("{header}\nabcdef\n"))), "UDFBLR");
    }
}

#[test]
fn a_header_that_is_too_long_is_no_cube() {
    let header = format!("L,R,U,F,D,B{}", ",".repeat(2000));
    for (before, line) in [("", 1), ("L,R,U,F,D,B\naaaaaa\n", 3)] {
        let error = canon(&format!("{before}{header}\naaaaaa\n")).1.unwrap();
        assert_eq!((error.line(), error.cause()), (line, Cause::Limit));
    }
}

#[test]
fn the_note_on_a_title_names_the_order_of_the_faces() {
    let notes = |problem: Option<Problem>, input: &str| {
        let mut notes = Vec::new();
        let note = |heading: &cubetab::Heading| notes.push(heading.to_string());
        let input = input.as_bytes();
        match problem {
            Some(problem) => Solver::new(problem)
                .layout(problem.layout())
                .on_heading(note)
                .solve(input, io::sink()),
            None => Canonicalizer::new()
                .layout(Layout::LRUFDB)
                .on_heading(note)
                .canonicalize(input, io::sink()),
        }
        .unwrap();
        notes
    };
    let title = "1: skipped the heading \"Oben, Unten\"";
    for (problem, record, order) in [
        (
            Handedness,
            "162534",
            "; the faces are read in the order RLBFUD",
        ),
        (
            Schemes,
            "1 2 3 4 5 6",
            "; the faces are read in the order LRUFDB",
        ),
        (Coloring, "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ", ""),
    ] {
        let notes = notes(Some(problem), &format!("Oben, Unten\n{record}"));
        assert_eq!(notes, [format!("{title}{order}")]);
    }
    for (problem, record) in [(Some(Handedness), "162534"), (None, "abcdef")] {
        let input = format!("# Würfel\n# oben,unten,vorne,hinten,links,rechts\n{record}");
        let notes = notes(problem, &input);
        assert!(notes[0].ends_with('"') && notes[1].contains("; the faces are read in the order"));
    }
    for (comment, is_named) in [
        ("# oben unten vorne hinten links rechts, je ein Feld", true),
        ("# 上，下，前，后，左，右", true),
        ("# obenUnten vorneHinten linksRechts", true),
        ("# just five words stand here", false),
    ] {
        for (problem, record) in [(Some(Handedness), "162534"), (None, "abcdef")] {
            let notes = notes(problem, &format!("{comment}\n{record}"));
            assert_eq!(notes[0].contains("in the order"), is_named, "{comment}");
        }
    }
    let note = "skipped the heading \"L,R,U,F,D,B\"; the faces are read in the order LRUFDB; \
                if it is a cube, remove any real header and pass --no-header";
    assert_eq!(
        notes(None, &"L,R,U,F,D,B\nabcdef\n".repeat(2)),
        [1, 3].map(|line| format!("{line}: {note}"))
    );
}

proptest! {
    #![proptest_config(strategies::seeded(3000))]

    /// Turned, the cube may have the two names of its top side by side, as a header may.
    #[test]
    fn a_cube_of_names_reads_back(
        names in sample::select(&[
            ["top", "U", "down-front", "back", "left", "right"],
            ["topFace", "faceU", "downFront", "backFace", "leftFace", "rightFace"],
        ][..]).prop_shuffle(),
        prefixes in collection::vec("[xyz]-|", 6),
        delimiter in sample::select(&[" ", ","][..]),
    ) {
        let labels = Vec::from_iter(prefixes.iter().zip(names).map(|(a, b)| format!("{a}{b}")));
        // `canon` here also checks that the output reads back.
        let (output, error) = canon(&labels.join(delimiter));
        if error.is_none() {
            let labels: [&str; 6] = std::array::from_fn(|i| &labels[i][..]);
            let form = oracle::canonical(labels, "LRUFDB").join(" ") + "\n";
            prop_assert_eq!(output, form.as_bytes());
        } else {
            prop_assert_eq!(delimiter, ",");
        }
    }
}
