//! Where a line of `canon` may be a header or a cube, it stops, and `header` or `no_header` settles it.

use crate::agreement::Trickle;
use crate::{oracle, strategies};
use cubetab::{Canonicalizer, Error};
use proptest::prelude::*;
use proptest::{array, collection, sample};

const SKY: &str = "skyLeft,skyRight,skyUp,skyFront,skyDown,skyBack";
const GERMAN: &str = "oben,unten,vorne,hinten,links,rechts";
const NUMBERED: &str = "V1,V2,V3,V4,V5,V6";
const CUBE: &str = "blue,green,red,red,red,red";

#[derive(Debug, Default, PartialEq)]
struct Seen {
    output: String,
    skipped_lines: Vec<u64>,
    error_line: Option<u64>,
}

/// `options` has any of `header`, `no_header` and a layout. Reads of one byte must change nothing.
fn canon(input: &str, options: &str) -> Seen {
    let [whole, trickled] = [usize::MAX, 1].map(|read_size| {
        let mut seen = Seen::default();
        let mut output = Vec::new();
        let mut canonicalizer = Canonicalizer::new();
        for option in options.split_whitespace() {
            canonicalizer = match option {
                "header" => canonicalizer.header(true).no_header(false),
                "no_header" => canonicalizer.no_header(true).header(false),
                layout => canonicalizer.layout(layout.parse().unwrap()),
            };
        }
        let result = canonicalizer
            .on_heading(|heading| seen.skipped_lines.push(heading.line()))
            .canonicalize(Trickle::new(input.as_bytes(), read_size), &mut output);
        seen.output = String::from_utf8(output).unwrap();
        seen.error_line = result.err().map(|error| match error {
            Error::Input(error) => error.line(),
            other => panic!("{other}"),
        });
        seen
    });
    assert_eq!(whole, trickled);
    whole
}

/// The form of six labels between commas or spaces, or of six joined characters.
fn form_in(layout: &str, line: &str) -> String {
    let is_joined = !line.contains([',', ' ']);
    let labels = match is_joined {
        true => Vec::from_iter(line.split_inclusive(|_| true)),
        false => Vec::from_iter(line.split([',', ' '])),
    };
    let labels: [_; 6] = labels.try_into().unwrap();
    oracle::canonical(labels, layout).join(if is_joined { "" } else { " " }) + "\n"
}

fn form(line: &str) -> String {
    form_in("LRUFDB", line)
}

/// What must be seen of `lines` if those at `skipped_lines` are headings, and the rest cubes.
fn solved(lines: &[&str], layout: &str, skipped_lines: &[u64]) -> Seen {
    let cubes = (1..)
        .zip(lines)
        .filter(|(line, _)| !skipped_lines.contains(line));
    Seen {
        output: cubes.map(|(_, cube)| form_in(layout, cube)).collect(),
        skipped_lines: skipped_lines.into(),
        error_line: None,
    }
}

#[test]
fn a_first_cube_that_the_second_shows_to_be_a_header_is_refused() {
    for [first, second] in [
        [NUMBERED, CUBE],
        [GERMAN, "1,6,2,5,3,4"],
        [GERMAN, "rbgggr"],
        ["oben unten vorne hinten links rechts", CUBE],
        ["x,x,front,back,left,right", CUBE],
        ["1,2,3,4,5,6", CUBE],
        ["Wurfel", CUBE],
        ["U D F B L R", "R R G B W Y"],
        ["FRUBLD", "RRGBWY"],
        ["udfblr", "rbgggr"],
        ["0,1,2,3,4,5", "1,6,2,5,3,4"],
        ["0 1 2 3 4 5", "162534"],
    ] {
        for layout in ["", "LRUFDB"] {
            let input = format!(
                "# cubes\n,,,,,\n{first}\n\"\",\n{}",
                format!("{second}\n").repeat(99)
            );
            let refused = Seen {
                output: form(first),
                skipped_lines: vec![1],
                error_line: Some(3),
            };
            assert_eq!(canon(&input, layout), refused, "{first}");
            let all = form(first) + &form(second).repeat(99);
            assert_eq!(canon(&input, "no_header").output, all);
            assert_eq!(canon(first, layout), solved(&[first], "LRUFDB", &[]));
        }
    }
}

#[test]
fn other_first_cubes_are_not_refused() {
    for lines in [
        &["white,yellow,red,orange,blue,green", CUBE, NUMBERED][..],
        &["a,b,c,d,d,d", CUBE],
        &["abcdef", "ghijkl"],
        &["012345", "666666"],
        &["1,2,3,4,5,6", "7,8,-9,1.5,1e3,nan"],
        &["123456", "7,7,7,7,7,7"],
        &["0,1,2,3,4,5", "5,4,3,2,1,1"],
        &["1,0,2,3,4,5", "1,6,2,5,3,4"],
        &["U D F B L R", "FFUULR"],
        &["a,b,c,d,e,f", "fxxxxx"],
    ] {
        assert_eq!(canon(&lines.join("\n"), ""), solved(lines, "LRUFDB", &[]));
    }
    let decimals = canon("0,5;1,5;2,5;3,5;4,5;5,5\n7;7;7;7;7;7,5", "");
    assert_eq!(decimals.error_line, None);
}

#[test]
fn below_a_header_the_first_cubes_are_not_compared() {
    for (header, options) in [
        ("L,R,U,F,D,B", ""),
        ("# LRUFDB", ""),
        (&format!("# {GERMAN}"), "LRUFDB"),
        (NUMBERED, "header"),
    ] {
        let lines = [header, "a,b,c,d,e,f", CUBE];
        assert_eq!(
            canon(&lines.join("\n"), options),
            solved(&lines, "LRUFDB", &[1])
        );
    }
}

#[test]
fn a_header_is_not_hidden_by_the_heading_above_it() {
    for (heading, header, options) in [
        ("# turn up, down, left or right", NUMBERED, "LRUFDB"),
        (&format!("# {GERMAN}"), GERMAN, "LRUFDB"),
        (&format!("# Spalten: {GERMAN}"), GERMAN, "LRUFDB"),
        ("# columns: L R U F D B", "L R U F D B", ""),
        ("# my cubes from the big box", "U D F B L R", "LRUFDB"),
        (NUMBERED, NUMBERED, "header"),
        (NUMBERED, "U,D,F,B,L,R", "header"),
        (NUMBERED, SKY, "header"),
    ] {
        let seen = canon(&format!("{heading}\n{header}\n{CUBE}"), options);
        assert_eq!(seen.error_line, Some(2), "{heading}");
    }
}

#[test]
fn a_declared_header_and_its_copies_are_skipped_whatever_it_holds() {
    for (header, layout, needs_layout) in [
        (NUMBERED, "LRUFDB", false),
        ("0,1,2,3,4,5", "LRUFDB", false),
        ("cube", "LRUFDB", false),
        ("red cubes", "LRUFDB", false),
        ("\"my [cubes", "LRUFDB", false),
        ("L R U F D B", "LRUFDB", false),
        ("left,right,up,front,down,back", "LRUFDB", false),
        ("UDFBLR", "UDFBLR", true),
        ("\"U\" \"D\" \"F\" \"B\" \"L\" \"R\"", "UDFBLR", true),
        (GERMAN, "UDFBLR", true),
        ("top,,front,back,left,right", "UDFBLR", true),
    ] {
        let copy = format!("\u{feff}{header} ");
        let lines = ["# cubes", header, CUBE, &copy, CUBE, CUBE, header];
        let input = lines.join("\r\n");
        let expected = solved(&lines, layout, &[1, 2, 4, 7]);
        assert_eq!(
            canon(&input, &format!("header {layout}")),
            expected,
            "{header}"
        );
        let without_layout = canon(&input, "header");
        match needs_layout {
            true => assert_eq!(
                (&without_layout.output[..], without_layout.error_line),
                ("", Some(2))
            ),
            false => assert_eq!(without_layout, expected),
        }
    }
    assert_eq!(canon(NUMBERED, "header").error_line, Some(1));
    assert_eq!(canon("", "header"), Seen::default());
}

#[test]
fn a_declared_header_may_follow_any_comment_that_fits() {
    for (comment, header) in [
        ("# L R U F D B", "left,right,up,front,down,back"),
        ("# L R U F D B", GERMAN),
        (&format!("# Spalten: {GERMAN}"), GERMAN),
    ] {
        let lines = [comment, header, CUBE].repeat(2);
        let expected = solved(&lines, "LRUFDB", &[1, 2, 4, 5]);
        assert_eq!(canon(&lines.join("\n"), "header LRUFDB"), expected);
    }
}

#[test]
fn a_copy_of_a_declared_header_is_a_cube_if_the_first_has_one_of_its_faces() {
    for [header, first] in [
        ["1,2,3,4,5,6", "6,5,4,3,2,1"],
        ["1,2,3,4,5,6", "1,2,3,4,5,6"],
        ["a b c d e f", "x x x x x f"],
        ["123456", "162534"],
    ] {
        let lines = [header, first, header, first, header];
        assert_eq!(
            canon(&lines.join("\n"), "header"),
            solved(&lines, "LRUFDB", &[1])
        );
    }
}

#[test]
fn a_die_is_no_copy_of_a_longer_header() {
    let lines = ["1,2,3,4,5,6,notes", "6,5,4,3,2,1", "1,2,3,4,5,6"];
    assert_eq!(
        canon(&lines.join("\n"), "header"),
        solved(&lines, "LRUFDB", &[1])
    );
}

#[test]
fn a_copy_of_any_comment_is_skipped_unless_there_is_no_header() {
    for comment in [
        "# V1,V2,V3,V4,V5,V6",
        "# five words stand just here",
        "#cubes",
    ] {
        let lines = [comment, CUBE, comment, CUBE];
        let input = lines.join("\n");
        assert_eq!(canon(&input, ""), solved(&lines, "LRUFDB", &[1, 3]));
        assert_eq!(canon(&input, "no_header").output.lines().count(), 3);
    }
    let other = canon(&format!("# a b c d e\n{CUBE}\n# a b c d f"), "");
    assert_eq!(
        (other.skipped_lines, other.output.lines().count()),
        (vec![1], 2)
    );
}

#[test]
fn a_joined_header_is_found_among_cubes_that_are_read_in_bulk() {
    for (header, cube) in [("wurfel", "abaaab"), ("LRUFDB", "RRGBWY")] {
        let lines = [vec![header], vec![cube; 500]].concat().repeat(3);
        let expected = solved(&lines, "LRUFDB", &[1, 502, 1003]);
        assert_eq!(canon(&lines.join("\n"), "header"), expected);
    }
}

#[test]
fn a_cube_of_names_below_a_header_is_never_dropped() {
    for header in ["left,right,up,front,down,back", "# L R U F D B"] {
        for cube in [SKY.into(), SKY.replace(',', " "), SKY.replace("sky", "a_")] {
            let seen = canon(&format!("{header}\n{cube}\naaaaaa\n"), "");
            assert_eq!((&seen.output[..], seen.error_line), ("", Some(2)));
            let seen = canon(&format!("{header}\naaaaaa\n{cube}\naaaaaa\n"), "");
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
        assert_eq!(canon(&input, "no_header"), expected);
        assert_eq!(canon(&expected.output, "no_header").output, expected.output);
    }
}

proptest! {
    #![proptest_config(strategies::seeded(2000))]

    /// No name of a face starts with `q`, and no label does.
    #[test]
    fn a_table_under_other_names_is_refused_and_then_right_with_its_header_and_layout(
        names in collection::btree_set("[qQ][b-z]{1,8}[0-9]?|[а-я]{2,6}|[一-龥]{1,2}", 6)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
        cubes in collection::vec(array::uniform6("[a-h]{1,2}|[0-9]{1,2}|é|🎲"), 1..6),
        order in sample::select(Vec::from_iter(oracle::layouts())),
        delimiter in sample::select(&[",", ";", "\t", " ", ", ", "，", "；", "\u{a0}"][..]),
        quote in "\"?",
    ) {
        let line = |labels: &[String]| {
            let quoted = labels.iter().map(|label| format!("{quote}{label}{quote}"));
            Vec::from_iter(quoted).join(delimiter) + "\n"
        };
        let table = line(&names) + &String::from_iter(cubes.iter().map(|cube| line(cube)));
        for options in ["", &order, "header"] {
            prop_assert_eq!(canon(&table, options).error_line, Some(1));
        }
        let forms = String::from_iter(cubes.iter().map(|cube| form_in(&order, &cube.join(","))));
        let joined = canon(&table.repeat(2), &format!("header {order}"));
        prop_assert_eq!((joined.output, joined.error_line), (forms.repeat(2), None));
    }

    #[test]
    fn rows_of_numbers_or_of_joined_letters_are_not_refused(
        numbers in collection::vec(array::uniform6(0..1000_u32), 2..5),
        delimiter in sample::select(&[",", " "][..]),
        words in collection::vec("[A-Z]{6}|[a-z]{6}", 2..5),
    ) {
        let rows = numbers.iter().map(|row| row.map(|number| number.to_string()).join(delimiter));
        for lines in [Vec::from_iter(rows), words] {
            let lines = Vec::from_iter(lines.iter().map(String::as_str));
            prop_assert_eq!(canon(&lines.join("\n"), ""), solved(&lines, "LRUFDB", &[]));
        }
    }
}
