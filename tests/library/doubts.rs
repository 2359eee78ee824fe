//! Where a line of `canon` may be a header or a cube, it says so, and `no_header` settles it.

use crate::oracle;
use cubetab::{Canonicalizer, Error};

const SKY: &str = "skyLeft,skyRight,skyUp,skyFront,skyDown,skyBack";

#[derive(Debug, Default, PartialEq)]
struct Seen {
    output: String,
    skipped_lines: Vec<u64>,
    doubted_lines: Vec<u64>,
    error_line: Option<u64>,
}

fn canon(input: &str, no_header: bool) -> Seen {
    let mut seen = Seen::default();
    let mut output = Vec::new();
    let result = Canonicalizer::new()
        .no_header(no_header)
        .on_heading(|heading| seen.skipped_lines.push(heading.line()))
        .on_doubt(|doubt| seen.doubted_lines.push(doubt.line()))
        .canonicalize(input.as_bytes(), &mut output);
    seen.output = String::from_utf8(output).unwrap();
    seen.error_line = result.err().map(|error| match error {
        Error::Input(error) => error.line(),
        other => panic!("{other}"),
    });
    seen
}

/// The form of six labels between commas.
fn form(line: &str) -> String {
    let labels: [_; 6] = Vec::from_iter(line.split(',')).try_into().unwrap();
    oracle::canonical(labels, "LRUFDB").join(" ") + "\n"
}

#[test]
fn a_first_cube_of_six_different_fields_is_written_and_doubted_once() {
    for line in [
        "face1,face2,face3,face4,face5,face6",
        "0,1,2,3,4,5",
        "oben,unten,vorne,hinten,links,rechts",
        "red,green,blue,white,black,yellow",
    ] {
        for delimiter in [",", ";", "\t", "，"] {
            let row = line.replace(',', delimiter);
            let input = format!("# cubes\n,,,,,\n{row}\n{row}\n");
            let doubted = Seen {
                output: form(line).repeat(2),
                skipped_lines: vec![1],
                doubted_lines: vec![3],
                error_line: None,
            };
            assert_eq!(canon(&input, false), doubted);
            let settled = Seen {
                doubted_lines: vec![],
                ..doubted
            };
            assert_eq!(canon(&input, true), settled);
        }
    }
}

#[test]
fn other_first_cubes_are_not_doubted() {
    let dice = oracle::dice().map(|die| oracle::digits(die, ","));
    let others = [
        "red,green,blue,white,black,red",
        "face1 face2 face3 face4 face5 face6",
        "abcdef",
        "L,R,U,F,D,B\na,b,c,d,e,f",
        "# LRUFDB\na,b,c,d,e,f",
    ];
    for start in dice.chain(others.map(String::from)) {
        let seen = canon(&format!("{start}\na,b,c,d,e,f\n"), false);
        assert_eq!((seen.doubted_lines, seen.error_line), (vec![], None));
    }
}

#[test]
fn a_cube_of_names_below_a_header_is_never_dropped() {
    for header in ["left,right,up,front,down,back", "# L R U F D B"] {
        for cube in [SKY.into(), SKY.replace(',', " "), SKY.replace("sky", "a_")] {
            let seen = canon(&format!("{header}\n{cube}\naaaaaa\n"), false);
            assert_eq!((&seen.output[..], seen.error_line), ("", Some(2)));
            let seen = canon(&format!("{header}\naaaaaa\n{cube}\naaaaaa\n"), false);
            assert_eq!((&seen.output[..], seen.error_line), ("aaaaaa\n", Some(3)));
        }
    }
}

#[test]
fn with_no_header_names_in_every_order_are_cubes() {
    let names: [_; 6] = Vec::from_iter(SKY.split(',')).try_into().unwrap();
    for order in oracle::layouts() {
        let line = oracle::relayout(names, "LRUFDB", &order).join(",");
        let input = format!("# {line}\n# oben,unten,vorne,hinten,links,rechts\n{line}\n{SKY}\n");
        let expected = Seen {
            output: form(&line) + &form(SKY),
            skipped_lines: vec![1, 2],
            ..Seen::default()
        };
        assert_eq!(canon(&input, true), expected);
        assert_eq!(canon(&expected.output, true).output, expected.output);
    }
}
