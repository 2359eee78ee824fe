//! Headings that may give an order which cannot be read are refused, unless the caller has chosen a layout.

use crate::{oracle, strategies};
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Canonicalizer, Error, InputError, Layout, Problem, Solver, Verdict};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::io;

/// The output of a problem's solver, or of `canon` for `None`. No output comes before an error.
fn run(
    problem: Option<Problem>,
    layout: Option<Layout>,
    input: impl AsRef<[u8]>,
) -> Result<String, InputError> {
    let input = input.as_ref();
    let mut output = Vec::new();
    let result = match (problem, layout) {
        (Some(problem), None) => problem.solve(input, &mut output),
        (Some(problem), Some(layout)) => Solver::new(problem)
            .layout(layout)
            .solve(input, &mut output),
        (None, None) => Canonicalizer::new().canonicalize(input, &mut output),
        (None, Some(layout)) => Canonicalizer::new()
            .layout(layout)
            .canonicalize(input, &mut output),
    };
    match result {
        Ok(()) => Ok(String::from_utf8(output).unwrap()),
        Err(Error::Input(error)) if output.is_empty() => Err(error),
        Err(other) => panic!("{other}, after {output:?}"),
    }
}

const REFUSAL: &str = "cannot read an order from this heading; pass --layout with the columns' \
                       faces in order (U up, D down, F front, B back, L left, R right), \
                       or remove the line if it gives no order";

/// The line of the refusal, or `None` if the input is solved.
#[track_caller]
fn refused_line(problem: Option<Problem>, input: impl AsRef<[u8]>) -> Option<u64> {
    let error = run(problem, None, input).err()?;
    assert_eq!(error.message(), REFUSAL);
    Some(error.line())
}

#[test]
fn six_fields_or_more_are_refused_however_they_are_saved() {
    for header in [
        "oben;unten;vorne;hinten;links;rechts".as_bytes(),
        b"top,bot,front,back,left,right",
        b"die1Top,die1Bottom,die1Front,die1Back,die1Left,die1Right",
        b"topface,bottomface,frontface,backface,leftface,rightface",
        b"U1,D1,F1,B1,L1,R1",
        b"x+,x-,y+,y-,z+,z-",
        b"a,b,c,d,f,e",
        b"xa,xb,xc,xd,xe,yf",
        "上,下,前,后,左,右".as_bytes(),
        "上，下，前，后，左，右".as_bytes(),
        "face↑\tface↓\tface⊙\tface⊗\tface←\tface→".as_bytes(),
        // In GBK, and with a mark of direction, which `canon` would refuse in a label.
        b"\xC9\xCF,\xCF\xC2,\xC7\xB0,\xBA\xF3,\xD7\xF3,\xD3\xD2",
        "\u{200F}أعلى،أسفل،أمام،خلف،يسار،يمين".as_bytes(),
        b"Seite oben, Seite unten, Seite vorne, Seite hinten, Seite links, Seite rechts",
        b"oben;unten;vorne;hinten;links;rechts;;",
        b"oben;unten;vorne;hinten;links;rechts;Notiz",
        b"oben;unten;vorne;hinten;links;rechts;2024",
        b"oben,unten;vorne,hinten;links,rechts",
        b"oben, A;unten, B;vorne, C;hinten, D;links, E;rechts, F",
        br#""oben, A","unten, B","vorne, C","hinten, D","links, E","rechts, F""#,
        br#""oben,unten,vorne,hinten,links,rechts""#,
        b"[oben, unten, vorne, hinten, links, rechts]",
    ] {
        for (problem, start) in [
            (Some(Handedness), ""),
            (Some(Handedness), "#"),
            (Some(Schemes), ""),
            (Some(Schemes), "## "),
            (None, "# "),
        ] {
            let parts = [b"# dice\r\n\r\n", start.as_bytes(), header];
            let input = [&parts.concat(), &b"\r\n1,6,2,5,3,4\r\n"[..]].concat();
            let shown = input.escape_ascii();
            assert_eq!(refused_line(problem, &input), Some(3), "{shown}");
            let own = problem.map_or(Layout::LRUFDB, Problem::layout);
            let without_header = run(problem, None, "1,6,2,5,3,4").unwrap();
            assert_eq!(run(problem, Some(own), &input), Ok(without_header));
        }
    }
}

#[test]
fn six_words_are_refused_only_above_six_spaced_values() {
    for header in [
        "# oben unten vorne hinten links rechts",
        "# 上\u{3000}下\u{3000}前\u{3000}后\u{3000}左\u{3000}右",
        r#"# "oben A" "unten B" "vorne C" "hinten D" "links E" "rechts F""#,
        "# My test cases, for the contest",
    ] {
        for (problem, records, is_refused) in [
            (Some(Handedness), "1 6 2 5 3 4", true),
            (Some(Handedness), "\t\"1\"  6 2 5 3 4\t", true),
            (Some(Handedness), "\"\"\n1 6 2 5 3 4", true),
            (Some(Handedness), "\"\",\"\"\n1,6,2,5,3,4", false),
            (Some(Handedness), "162534", false),
            (Some(Handedness), "1,6,2,5,3,4", false),
            (Some(Schemes), "1 6 2 5 3 4", true),
            (Some(Schemes), "1\n1 6 2 5 3 4", false),
            (None, "a \"b, c\" d e f g", true),
            (None, "a, b, c, d, e, f", false),
            (None, "abcdef", false),
        ] {
            let line = refused_line(problem, format!("{header}\n{records}\n"));
            assert_eq!(line, is_refused.then_some(1), "{header}\n{records}");
        }
    }
}

#[test]
fn other_headings_are_skipped() {
    for heading in [
        "V1,V2,V3,V4,V5,V6".as_bytes(),
        b"_c0,_c1,_c2,_c3,_c4,_c5",
        b"Face 1,Face 2,Face 3,Face 4,Face 5,Face 6",
        br#""X5","X6","X7","X8","X9","X10""#,
        b"a,b,c,d,e,f",
        b"A B C D E F",
        b"V1,V2,V3,V4,V5,V6,V7",
        b"left-handed and right-handed dice, seen from the top",
        b"N = 1, and S, E or up and down are no compass",
        "面１,面２,面３,面４,面５,面６".as_bytes(),
        b"side_a; side_b; side_c; side_d; side_e; side_f",
        // Excel's own names, in GBK.
        b"\xC1\xD01,\xC1\xD02,\xC1\xD03,\xC1\xD04,\xC1\xD05,\xC1\xD06",
        b"oben,unten,vorne,hinten,links",
        b"Dice, rolled, counted, sorted, saved, 1990",
        b"this title has seven words in all",
        b"Sheet1,,,,,",
    ] {
        for (problem, start) in [(Some(Handedness), ""), (Some(Schemes), "#"), (None, "# ")] {
            let input = [start.as_bytes(), heading, b"\n1 6 2 5 3 4\n"].concat();
            let shown = input.escape_ascii();
            assert_eq!(refused_line(problem, &input), None, "{shown}");
        }
    }
}

#[test]
fn six_names_are_skipped_where_no_order_is_in_doubt() {
    let names = "# Rot, Grün, Blau, Weiß, Gelb, Lila";
    let vision = "OZZZZ,ZOZZZ,ZZOZZ,ZZZOZ,ZZZZO,ZZZZZ";
    for (problem, input, output) in [
        (Handedness, format!("{names}\nRLBFUD\n162534"), "right\n"),
        (Handedness, format!("RLBFUD\n{names}\n162534"), "right\n"),
        (Handedness, names.into(), ""),
        (Coloring, format!("{names}\n{vision}"), "OZZZZZ\n"),
    ] {
        assert_eq!(run(Some(problem), None, input), Ok(output.into()));
    }
}

#[test]
fn headings_that_mention_four_faces_are_refused() {
    let broken_cells = ["Top", "Bottom", "Front", "Back", "Left", "Right"];
    let broken_cells = broken_cells
        .map(|name| format!("\"{name}\nface\""))
        .join(",");
    for headings in [
        "# left-handed dice, in the order U D F B L R",
        "# columns: top bot front back left right",
        "top,,front,back,left,right",
        "top,bot,front,back,left,right,notes",
        "topFace, frontFace, leftFace, rightFace",
        "tOP and N S E W",
        "# up and down\n# then the sides\n# left and right",
        "N\nS\nE\nW",
        &broken_cells,
    ] {
        let form = oracle::digits(oracle::canonical([1, 6, 2, 5, 3, 4], "UDFBLR"), " ") + "\n";
        let comments = Vec::from_iter(headings.lines().map(|line| format!("# {line}")));
        for (problem, headings, expected) in [
            (Some(Handedness), headings, "left\n"),
            (Some(Schemes), headings, "1\n1\n"),
            (None, &comments.join("\n"), &form),
        ] {
            for row in ["1 6 2 5 3 4", "1,6,2,5,3,4,"] {
                let input = format!("# dice\n{headings}\n{row}\n");
                let error = run(problem, None, &input).unwrap_err().to_string();
                assert!(error.starts_with("2:1: cannot read an order"), "{input}");
                let output = run(problem, "UDFBLR".parse().ok(), &input);
                assert_eq!(output, Ok(expected.into()), "{input}");
            }
        }
    }
}

#[test]
fn above_row_numbers_the_question_is_about_those() {
    for header in [
        "# id,oben,unten,vorne,hinten,links,rechts",
        "# ,oben,unten,vorne,hinten,links,rechts",
        "# row, then top bot front back left right",
    ] {
        for problem in [Some(Handedness), Some(Schemes), None] {
            for first in [0, 1, 41] {
                let rows = format!("{first},1,6,2,5,3,4\n{},1,6,2,5,3,4\n", first + 1);
                let error = run(problem, None, format!("{header}\n{rows}")).unwrap_err();
                let question = "; line 2 has seven values: is the first a row number?";
                assert!(error.message().ends_with(question), "{error}");
                assert!(
                    first > 1 || !error.message().contains("--layout"),
                    "{error}"
                );
            }
        }
    }
}

#[test]
fn seven_values_that_are_valid_excuse_no_heading() {
    for (problem, records) in [
        (Handedness, "162534 ".repeat(7)),
        (Handedness, "1 6 2 5 3 4 162534".into()),
        (Schemes, "2 1 6 2 5 3 4\n1 2 3 4 5 6".into()),
    ] {
        let input = format!("top,bot,front,back,left,right\n{records}");
        assert_eq!(run(Some(problem), None, &input).unwrap_err().line(), 1);
        assert!(run(Some(problem), Some(problem.layout()), &input).is_ok());
    }
}

#[test]
fn a_checker_blames_the_judge_until_a_layout_is_chosen() {
    let input = "oben;unten;vorne;hinten;links;rechts\n1;6;2;5;3;4\n".as_bytes();
    for output in ["left", "right"] {
        let verdict = Handedness.check(input, output.as_bytes(), io::empty());
        let fault = format!("the input: 1:1: {REFUSAL}");
        assert_eq!(verdict, Verdict::JudgeFault(fault));
        let mut solver = Solver::new(Handedness).layout("UDFBLR".parse().unwrap());
        let verdict = solver.check(input, output.as_bytes(), io::empty());
        assert_eq!(verdict.is_accepted(), output == "left");
    }
}

proptest! {
    #![proptest_config(strategies::seeded(2000))]

    /// No name of a face starts with `q`, and numbering needs a digit or an `a`.
    #[test]
    fn a_table_under_unknown_names_is_refused_and_then_solved_in_its_own_order(
        names in collection::btree_set("[qQ][b-z]{1,8}|[а-я]{2,6}|[一-龥]{1,2}", 6)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
        order in sample::select(Vec::from_iter(oracle::layouts())),
        delimiter in sample::select(&[",", ";", "\t", " ", ", ", "，", "；", "\u{a0}"][..]),
        quote in "\"?",
        start in "(# )?",
        standard in collection::vec(sample::select(standard_dice()), 1..6),
    ) {
        let quoted = Vec::from_iter(names.iter().map(|name| format!("{quote}{name}{quote}")));
        let header = quoted.join(delimiter);
        let in_order = |die| oracle::relayout(die, oracle::AXES, &order);
        let dice = Vec::from_iter(standard.into_iter().map(in_order));
        let lines = |line: &dyn Fn([u8; 6]) -> String| {
            String::from_iter(dice.iter().map(|&die| line(die) + "\n"))
        };
        let rows = lines(&|die| oracle::digits(die, delimiter));

        let hands = lines(&|die| oracle::handedness(die, &order).unwrap().into());
        let forms = lines(&|die| oracle::digits(oracle::canonical(die, &order), " "));
        for (problem, start, expected) in [
            (Some(Handedness), &start[..], hands),
            (Some(Schemes), &start[..], oracle::schemes(&dice, &order)),
            (None, "# ", forms),
        ] {
            let input = format!("{start}{header}\n{rows}");
            prop_assert_eq!(refused_line(problem, &input), Some(1));
            prop_assert_eq!(run(problem, order.parse().ok(), &input), Ok(expected));
        }
    }
}

fn standard_dice() -> Vec<[u8; 6]> {
    let is_standard = |die: &[u8; 6]| oracle::handedness(*die, oracle::AXES).is_some();
    oracle::dice().filter(is_standard).collect()
}
