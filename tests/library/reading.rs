//! The rules for reading input: what is accepted, and what errors say.

use crate::agreement;
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Cause, Error, InputError, Layout, Problem};
use std::io::{self, Read};

const HINT: &str = "; if this line is a title, \"# \" before it makes it a comment";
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
        "162534\n\u{feff}162543\n",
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
fn commas_of_other_keyboards_read_as_their_ascii_twins() {
    let results = |input: &str| {
        let outcomes = [Handedness, Schemes, Coloring]
            .map(|problem| agreement::solve(problem, problem.layout(), input.as_bytes(), 1));
        let cubes = agreement::canon(Layout::LRUFDB, input.as_bytes());
        let place = |error: InputError| (error.line(), error.column(), error.cause());
        let all = outcomes.into_iter().chain([cubes]);
        Vec::from_iter(all.map(|(output, error)| (output, error.map(place))))
    };
    for text in [
        "1,6,2,5,3,4\n1,6,2,5,4,3\n".repeat(100) + "1,6,2,5,3,x\n",
        VISION.replace(' ', ", "),
        "Dice,,\n,,,\n1,6,2,5,3,4,,\n".into(),
        "nan,nan,nan,nan,nan,nan\n1,6,2,5,3,4\n".into(),
        "###,6,2,5,3,4\n1,6,2,5,3,4\n".into(),
        "#ff0000,light blue,x,x,x,x\n".into(),
        "红, 蓝, 蓝, 蓝, 蓝, 蓝\n红,蓝,,蓝,蓝,蓝\n".into(),
    ] {
        for (twin, wide) in [(",", "，、،"), (";", "；؛")] {
            let expected = results(&text.replace(',', twin));
            for separator in wide.chars().map(String::from) {
                let input = text.replace(',', &separator);
                assert_eq!(results(&input), expected, "{input}");
            }
        }
    }
    assert_eq!(solve(Handedness, "1，6、2；5،3؛4").unwrap(), "right\n");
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
            "2:1: found more than 0 dice, expected 0, as the count says",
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
            r#"2:11: found "6.0", expected a number from 1 to 6; write whole numbers, without a decimal point"#,
        ),
        (
            Coloring,
            "AAAAA AAAAAA AAAAA AAAAA AAAAA AAAAA",
            r#"1:7: found "AAAAAA", expected a word of five letters A to Z"#,
        ),
        (
            Coloring,
            "ABCDE XXbXX XXXXX XXXXX XXXXX XXXXX",
            r#"1:7: found "XXbXX", expected only one of B and b in a case"#,
        ),
    ] {
        let error = solve(problem, input).unwrap_err().to_string();
        assert_eq!(error.trim_end_matches(HINT), message);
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

#[test]
fn schemes_stops_at_the_first_die_beyond_its_count() {
    for count in [0, 3, 100, 20_000] {
        let endless = io::Cursor::new(format!("{count}\n{}", "1 2 6 4 5 3\n".repeat(30_000)))
            .chain(io::repeat(b' '));
        assert_eq!(fault(Schemes, endless), (count + 2, 1, Cause::Count));
    }
}

#[test]
fn messages_show_printable_text_and_escape_the_rest() {
    for (value, shown) in [
        ("예제".as_bytes(), r#""예제""#),
        ("हिन्दी".as_bytes(), r#""हिन्दी""#),
        (
            "x\u{202e}\u{200b}\u{9b}\u{1b}".as_bytes(),
            r#""x\u{202e}\u{200b}\u{9b}\x1b""#,
        ),
        (b"W\xfcrfel", r#""W\xfcrfel""#),
        ("x输入输入输入输入".as_bytes(), r#""x输入输入输入输"..."#),
    ] {
        let input = [b"162534\n", value].concat();
        let error = solve(Handedness, &input).unwrap_err().to_string();
        assert_eq!(
            error,
            format!("2:1: found {shown}, expected a digit from 1 to 6")
        );
        assert!(
            Handedness
                .check(&input[..], value, io::empty())
                .message()
                .is_ascii()
        );
    }
}

/// As a terminal does, it gives its text and then its end, and must not be asked again.
struct Typed(Vec<&'static [u8]>);

impl Read for Typed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self
            .0
            .first_mut()
            .expect("a read that would wait")
            .read(buffer)?;
        if self.0[0].is_empty() {
            self.0.remove(0);
        }
        Ok(count)
    }
}

#[test]
fn nothing_waits_for_more_than_was_typed() {
    assert_eq!(
        fault(Handedness, Typed(vec![b"1\n"])),
        (1, 2, Cause::Incomplete)
    );
    assert_eq!(
        fault(Handedness, Typed(vec![b"\n", b"\n", b"1\n"])),
        (3, 2, Cause::Incomplete)
    );
    for text in [&b"\n"[..], b"162534", b"\xFF\xFE\n\0"] {
        Handedness
            .solve(Typed(vec![text, b""]), io::sink())
            .unwrap();
    }
    Handedness.solve(Typed(vec![b""]), io::sink()).unwrap();
}
