//! The rules for reading input: what is accepted, what is a heading, and what errors say.

#![cfg(feature = "std")]

use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Cause, Error, Problem, Solver};
use std::io::{self, Read};

const VISION: &str = "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ";

fn solve(problem: Problem, input: impl AsRef<[u8]>) -> Result<String, Error> {
    let mut output = Vec::new();
    problem.solve(input.as_ref(), &mut output)?;
    Ok(String::from_utf8(output).unwrap())
}

fn fault(problem: Problem, input: impl Read) -> (u64, u64, Cause) {
    match problem.solve(input, io::sink()) {
        Err(Error::Input(error)) => (error.line(), error.column(), error.cause()),
        other => panic!("{other:?}"),
    }
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(unit)
        .collect()
}

#[test]
fn files_are_read_as_people_save_them() {
    for input in [
        "162534\r\r\n162543\r\r\n",
        "162534\n162543\u{1a}",
        "1\u{3000}6\u{202f}2\u{a0}5\t3;4\n16 25 43",
        "\"162534\"\n\"1 6 2 5 4 3\",\"\"\n",
        ",,,\n162534,162543,\n;;\n",
        "# 🎲\n162534\n162543\n",
    ] {
        for bytes in [
            input.into(),
            utf16(input, u16::to_le_bytes),
            utf16(input, u16::to_be_bytes),
        ] {
            assert_eq!(
                solve(Handedness, bytes).unwrap(),
                "right\nleft\n",
                "{input:?}"
            );
        }
    }
    assert_eq!(
        solve(Schemes, "02\n01 2 3 4 5 6 1 2 3 4 5 6").unwrap(),
        "1\n1 2\n"
    );
    assert_eq!(solve(Schemes, "1 1 2 3 4 5 6").unwrap(), "1\n1\n");
    assert_eq!(
        solve(Coloring, VISION.replace('O', "o")).unwrap(),
        "OZZZZZ\n"
    );
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (problem, input, message) in [
        (
            Handedness,
            "162534\n16x534",
            r#"2:3: found "x534", expected a digit from 1 to 6"#,
        ),
        (
            Handedness,
            "162537",
            "1:6: found 7, expected a number from 1 to 6",
        ),
        (
            Handedness,
            "\u{a0}\u{3000}162233",
            "1:6: found a second 2, expected each of 1 to 6 once",
        ),
        (
            Handedness,
            "162453",
            "1:1: found 2 opposite 4, expected a standard die, whose opposite faces sum to 7",
        ),
        (
            Handedness,
            "162\n534",
            "1:4: found the end of the line after 3 of 6 digits, expected a whole record on one line",
        ),
        (
            Handedness,
            "162534\n\u{1a}\n",
            r#"2:1: found "\x1a", expected a digit from 1 to 6"#,
        ),
        (
            Handedness,
            "\"162534\n",
            "1:1: found a double quote that stays open, expected a second one on the same line",
        ),
        (
            Handedness,
            "162\"534\"",
            "1:4: found a double quote inside a value, expected quotes around whole values",
        ),
        (
            Schemes,
            "",
            "1:1: found the end of the input, expected the number of dice, from 0 to 4000000000",
        ),
        (
            Schemes,
            "4000000001",
            r#"1:1: found "4000000001", expected the number of dice, from 0 to 4000000000"#,
        ),
        (
            Schemes,
            "4000000000\n1 2 3 4 5 6\n",
            "3:1: found 1 die, expected 4000000000, as the count says",
        ),
        (
            Schemes,
            "0\n1 2 3 4 5 6\n1 2 3 4 5 6\n",
            "2:1: found 2 dice, expected 0, as the count says",
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 262",
            r#"2:11: found "262", expected a number from 1 to 6"#,
        ),
        (
            Schemes,
            "1 2 x 4 5 6",
            r#"1:5: found "x", expected a number from 1 to 6"#,
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 6.0",
            r#"2:11: found "6.0", expected a number from 1 to 6"#,
        ),
        (
            Coloring,
            "AAAAA AAAAAA",
            r#"1:7: found "AAAAAA", expected a word of five letters A to Z"#,
        ),
        (
            Coloring,
            "ABCDE XXbXX",
            r#"1:7: found "XXbXX", expected only one of B and b in a case"#,
        ),
    ] {
        assert_eq!(solve(problem, input).unwrap_err().to_string(), message);
    }
}

#[test]
fn every_kind_of_line_end_counts_once() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let input = format!("{}{end}0", format!("162534{end}").repeat(20_000));
        assert_eq!(
            fault(Handedness, input.as_bytes()),
            (20_002, 2, Cause::Incomplete)
        );
    }
}

#[test]
fn broken_utf16_is_an_error_in_its_place() {
    for ending in [
        &[0x00, 0xD8][..],
        &[0x00, 0xDC, b'1', 0],
        &[0x00, 0xD8, b'1', 0],
        b"1",
    ] {
        let input = [&utf16("162534\n16", u16::to_le_bytes), ending].concat();
        assert_eq!(fault(Handedness, &input[..]), (2, 3, Cause::Encoding));
    }
    assert_eq!(
        fault(Handedness, &utf16("162534", u16::to_le_bytes)[2..]),
        (1, 2, Cause::Encoding)
    );
}

fn headings(problem: Problem, first_line: &str) -> (usize, bool) {
    let record = match problem {
        Handedness => "162534",
        Schemes => "1\n1 2 3 4 5 6",
        _ => VISION,
    };
    let (input, mut skipped) = (format!("{first_line}\n{record}\n"), 0);
    let result = Solver::new(problem)
        .on_heading(|_| skipped += 1)
        .solve(input.as_bytes(), io::sink());
    (skipped, result.is_ok())
}

#[test]
fn prose_is_a_heading() {
    for &problem in Problem::ALL {
        for line in [
            "# 162534",
            "Sample Input 1",
            "Input",
            "Input:",
            "#NOTE! my dice",
            "Пример",
            "Sample Input Data",
            "east,west,north,south,up,down",
            "\"Timus 1015\",,",
            "样例输入 1",
            "Входные данные",
        ] {
            assert_eq!(headings(problem, line), (1, true), "{problem}: {line}");
        }
    }
    assert_eq!(
        headings(Schemes, "face1,face2,face3,face4,face5,face6"),
        (1, true)
    );
}

#[test]
fn what_could_be_a_damaged_record_is_no_heading() {
    let dice = [
        "l62534",
        "lZ5E4b",
        "NaN,NaN,NaN,5,3,4",
        "nan,nan,nan,nan,nan,nan",
        "one,two,three,four,five,6",
        "#N/A,6,2,5,3,4",
        "#DIV/0!",
        "#NAME?;6",
        "abcdef",
        "O",
        "Die number one: 162534",
        "one 2 3 4 5 6",
        "3 dice",
        "１６２５３４",
    ];
    for (problem, line) in dice
        .iter()
        .flat_map(|line| [(Handedness, line), (Schemes, line)])
    {
        assert_eq!(headings(problem, line), (0, false), "{problem}: {line}");
    }
    for line in [
        "ABCDE",
        "abcde fgh",
        "abco bcaoo caboo",
        "lost,ZZZZO",
        "null,null,null,null,null,null",
        "ABCD EFGH",
        "abcd efgh ijkl mnop qrst uvwx",
        "Case 1: ABCOO BCAOO CABOO",
        "abcoobcaoocaboooooabooobcoooca",
        "АВСОО ВСАОО САВОО ОООАВ ОООВС ОООСА",
    ] {
        assert_eq!(headings(Coloring, line), (0, false), "{line}");
    }
}

#[test]
fn headings_are_few_short_and_first() {
    assert_eq!(headings(Handedness, &"#\n".repeat(8)), (8, true));
    assert_eq!(headings(Handedness, &"#".repeat(1024)), (1, true));
    assert_eq!(
        fault(Handedness, "#\n".repeat(9).as_bytes()),
        (9, 1, Cause::Limit)
    );
    assert_eq!(
        fault(Handedness, "#".repeat(1025).as_bytes()),
        (1, 1, Cause::Limit)
    );
    assert_eq!(
        fault(Handedness, &b"162534\n# late\n"[..]),
        (2, 1, Cause::Unexpected)
    );
}

#[test]
fn an_endless_value_is_an_error_not_a_hang() {
    for &problem in Problem::ALL {
        for byte in [0, b'0', b'1', b'A', b'#', 0xFF] {
            assert_eq!(fault(problem, io::repeat(byte)).0, 1);
        }
    }
}

#[test]
fn a_line_may_be_longer_than_any_buffer() {
    assert!(solve(Handedness, "162534".repeat(100_000)).unwrap() == "right\n".repeat(100_000));
}

#[test]
fn failed_reads_and_writes_are_told_apart() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let mut output = Vec::new();
    let result = Handedness.solve(b"162534\n".chain(Broken), &mut output);
    assert!(matches!(result, Err(Error::Read(_))));
    assert_eq!(output, b"right\n");
    let result = Handedness.solve(&b"162534\n"[..], &mut [0; 3][..]);
    assert!(matches!(result, Err(Error::Write(_))));
}
