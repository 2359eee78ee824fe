//! Which first lines are skipped, and which are errors.

use crate::agreement;
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Cause, Error, InputError, Layout, Problem, Solver};
use std::io;

/// How many headings were reported, and the error if there was one.
fn read(problem: Problem, input: &str) -> (usize, Option<InputError>) {
    let mut skipped = 0;
    let result = Solver::new(problem)
        .on_heading(|_| skipped += 1)
        .solve(input.as_bytes(), io::sink());
    match result {
        Ok(()) => (skipped, None),
        Err(Error::Input(error)) => (skipped, Some(error)),
        Err(other) => panic!("{other}"),
    }
}

fn before_a_record(problem: Problem, lines: &str) -> (usize, Option<InputError>) {
    let record = match problem {
        Handedness => "162534",
        Schemes => "1 2 3 4 5 6",
        _ => "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ",
    };
    read(problem, &format!("{lines}\n{record}\n"))
}

fn place((skipped, error): (usize, Option<InputError>)) -> (usize, u64, Cause) {
    let error = error.expect("an error");
    (skipped, error.line(), error.cause())
}

#[test]
fn titles_headers_and_comments_are_skipped() {
    #[rustfmt::skip]
    let lines = [
        "# 162534", "#162534", "#1,2,6,4,5,3", "# 2 6 4 5 3", "## 1 2 6 4 5 3", "#NOTE! my dice",
        "#NOTE! MY DICE", "#A,B,C,D,E,F", "########", "Sample Input 1", "SAMPLE INPUT", "Input",
        "Input:", "input", "values", "Sheet1", "Test data file", "Test 1 2 3", "#TODO!", "#I/O",
        "My test cases for the next contest", "#col 1 col 2 col 3", "#- - - - - -",
        "Sample input cases for the first round", "Regression tests", "ADDITIONAL INPUT", "Troubleshooting",
        "--- Input ---", "\"Timus 1015\",,", "Sicily 1128", "Dice exported 2024-12-25 14:35",
        "V1,V2,V3,V4,V5,V6",
        "face1,face2,face3,face4,face5,face6", "Face 1,Face 2,Face 3,Face 4,Face 5,Face 6",
        "Пример", "Входные данные", "样例输入 1", "输入", "예제 입력 1", "पासा", "  \u{3000}Dice",
    ];
    for (&problem, line) in Problem::ALL
        .iter()
        .flat_map(|p| lines.map(|line| (p, line)))
    {
        assert_eq!(
            before_a_record(problem, line),
            (1, None),
            "{problem}: {line}"
        );
    }
}

#[test]
fn a_line_close_to_a_record_is_an_error_with_a_hint() {
    #[rustfmt::skip]
    let any = [
        "#N/A", "\"#N/A\"", "#DIV/0!", "#ERROR!", "#WERT!;#WERT!", "null,null,null,null,null,null",
        "###,###,###,###,###,###", "１６２５３４", "“162534”", "----", "Title\u{1b}",
    ];
    #[rustfmt::skip]
    let dice = [
        "1.0,2.0,6.0,4.0,5.0,NA", "NA,2.0,6.0,4.0,5.0,3.0", "2024-03-18", "die=162534", "3 dice",
        "l62534", "16x534", "NaN,null,x,5,3,4", "#N/A,6,2,5,3,4", "#ERROR!,2,6,4,5,3",
        "#NV;2;6;4;5;3", "###,2,6,4,5,3", "#,2,6,4,5,3", "#Н/Д;2;6;4;5;3", "#N/A N/A,2,6,4,5,3",
        "#NAME?;6", "Die number one: 162534", "one 2 3 4 5 6", "not available,2,6,4,5,3",
        "1,2,I did not see this face at all,4,5,3",
    ];
    #[rustfmt::skip]
    let visions = [
        "['ABCOO', 'BCAOO', 'CABOO', 'OOOAB', 'OOOBC', 'OOOCA']", "ABCOO-BCAOO-CABOO-OOOAB-OOOBC",
        "ABCOO BCAOO CABOO", "Case 1: ABCOO BCAOO CABOO OOOAB",
        "ABCOO BCAOO a note of some or more words OOOAB OOOBC OOOCA", "abco bcaoo caboo oooab ooobc oooca",
        "#NV,BCAOO,CABOO,OOOAB,OOOBC,OOOCA", "abcoobcaoocaboooooabooobcoooca",
        "ABC00 BCA00 CAB00 000AB 000BC 000CA", "abco bcao cabo oooa ooob oooc", "ABC FGH KLM PQR UVW ZAB",
        "A-B-C-O-O,B-C-A-O-O,C-A-B-O-O,O-O-O-A-B,O-O-O-B-C,O-O-O-C-A", "AABCOO BBCAOO Cabo OOOOAB OOO8C OOOC1",
        "top,front,right,back,left,bottom",
        "АВСОО ВСАОО САВОО ОООАВ ОООВС ОООСА",
    ];
    for (problem, own) in [
        (Handedness, &dice[..]),
        (Schemes, &dice),
        (Coloring, &visions),
    ] {
        for line in any.iter().chain(own) {
            let (skipped, error) = before_a_record(problem, line);
            let error = error.unwrap_or_else(|| panic!("{problem} took {line}"));
            assert_eq!((skipped, error.line()), (0, 1), "{problem}: {line}");
            let hint = "\"# \" before it makes it a comment";
            assert!(error.message().ends_with(hint), "{line}: {error}");
            assert_eq!(before_a_record(problem, &format!("# {line}")), (1, None));
        }
    }
}

#[test]
fn decimals_are_refused_with_the_advice_to_write_whole_numbers() {
    let numpy = ["1", "6", "2", "5", "3", "4"].map(|n| format!("{n}.000000000000000000e+00"));
    let numpy = numpy.join(" ");
    for line in [
        "1.0,6.0,2.0,5.0,3.0,4.0",
        "162534.0",
        "1. 6. 2. 5. 3. 4.",
        "1.63E+05",
        &numpy,
    ] {
        for (problem, before) in [Handedness, Schemes]
            .into_iter()
            .flat_map(|problem| ["", "1 6 2 5 3 4\n"].map(|before| (problem, before)))
        {
            let error = read(problem, &format!("{before}{line}\n")).1.unwrap();
            let advice = "; write whole numbers, without a decimal point";
            assert!(error.message().ends_with(advice), "{error}");
        }
    }
    for line in ["18.03.2024", "1.6.2.5.3.4", "1x", "dice.txt 162534"] {
        for problem in [Handedness, Schemes] {
            let error = before_a_record(problem, line).1.unwrap();
            assert!(!error.message().contains("decimal"), "{error}");
        }
    }
}

#[test]
fn a_line_of_numbers_is_not_taken_for_a_title() {
    for line in [
        "0,162534",
        "nan,nan,nan,nan,nan,nan",
        "1.0,2.0,6.0,4.0,5.0,NaN",
        "NaN,2.0,6.0,4.0,5.0,3.0",
        "0,1,2,3,4,5",
        "\"1\";\"2\"",
        "-1 2 3 4 5 6",
        "1e0 2e0 6e0 4e0 5e0 3e0",
    ] {
        for problem in [Handedness, Schemes] {
            let error = before_a_record(problem, line).1.unwrap();
            assert_eq!(error.line(), 1);
            assert!(!error.message().contains("if this line"), "{error}");
        }
    }
    let lost_vision = before_a_record(Coloring, "nan,nan,nan,nan,nan,nan");
    assert_eq!(place(lost_vision), (0, 1, Cause::Unexpected));
}

#[test]
fn the_numbers_that_pandas_gives_to_columns_are_asked_about() {
    let question = "; is this line a header that numbers the columns? \
                    If so, remove it and any row numbers";
    for &problem in Problem::ALL {
        for header in ["0,1,2,3,4,5", ",0,1,2,3,4,5", "\"\"\t\"0\"\t1\t2\t3\t4\t5"] {
            let error = before_a_record(problem, header).1.unwrap();
            assert!(
                error.line() == 1 && error.message().ends_with(question),
                "{error}"
            );
        }
        let error = before_a_record(problem, "0,1,2,3,5,4").1.unwrap();
        assert!(!error.message().contains("header"), "{error}");
    }
}

#[test]
fn below_a_header_a_damaged_record_is_not_advised_away() {
    for header in [
        "L,R,U,F,D,B",
        "# L R U F D B",
        "# oben,unten,vorne,hinten,links,rechts",
    ] {
        let input = format!("{header}\nred,,red,red,blue,red\n");
        let error = agreement::canon(Layout::LRUFDB, input.as_bytes())
            .1
            .unwrap();
        let said = "2:5: found an empty field, expected a label in each of the six";
        assert_eq!(error.to_string(), said);
    }
    let error = before_a_record(Handedness, "R,L,B,F,U,D\nNA,6,2,5,3,4")
        .1
        .unwrap();
    assert_eq!(
        error.message(),
        "found \"NA\", expected a digit from 1 to 6"
    );
}

#[test]
fn seven_values_may_start_with_a_row_number() {
    let error_of = |problem: Option<Problem>, input: &str| match problem {
        Some(problem) => read(problem, input).1.unwrap(),
        None => agreement::canon(Layout::LRUFDB, input.as_bytes())
            .1
            .unwrap(),
    };
    for (problem, header, record) in [
        (Some(Handedness), "R,L,B,F,U,D", "1,6,2,5,3,4"),
        (Some(Schemes), "L,R,U,F,D,B", "1,2,6,4,5,3"),
        (
            Some(Coloring),
            "V1,V2,V3,V4,V5,V6",
            "OZZZZ,ZOZZZ,ZZOZZ,ZZZOZ,ZZZZO,ZZZZZ",
        ),
        (None, "L,R,U,F,D,B", "light blue,b,c,d,e,f"),
    ] {
        // As pandas and R write them.
        for [corner, first, second] in [["", "0", "1"], ["\"\"", "\"1\"", "\"2\""]] {
            let table = format!("{corner},{header}\n{first},{record}\n{second},{record}\n");
            let error = error_of(problem, &table).to_string();
            let question = "; line 2 has seven values: is the first a row number?";
            assert!(error.ends_with(question), "{error}");
        }
        for table in [format!("{record}\n9,{record}\n"), format!("9,9,{record}\n")] {
            let error = error_of(problem, &table).to_string();
            assert!(!error.contains("seven"), "{error}");
        }
    }
}

#[test]
fn a_vision_that_has_lost_any_of_its_spaces_is_no_title() {
    let words = ["ABCOO", "BCAOO", "CABOO", "OOOAB", "OOOBC", "OOOCA"];
    for lost in 1..1 << 5 {
        let mut line = String::new();
        for (gap, word) in words.into_iter().enumerate() {
            line += word;
            line += if lost >> gap & 1 == 1 { "" } else { " " };
        }
        for line in [line.to_lowercase(), line] {
            let found = place(before_a_record(Coloring, &line));
            assert_eq!(found, (0, 1, Cause::Unexpected), "{line}");
        }
    }
}

#[test]
fn words_with_no_record_are_an_error_at_the_first() {
    for &problem in Problem::ALL {
        assert_eq!(
            place(read(problem, "Segmentation fault")),
            (0, 1, Cause::Unexpected)
        );
        assert_eq!(
            place(read(problem, "# log\n\nright\nleft\n\"\"\n")),
            (0, 3, Cause::Unexpected)
        );
        assert_eq!(
            place(read(problem, &"Impossible\n".repeat(99))),
            (0, 1, Cause::Limit)
        );
    }
    assert_eq!(read(Handedness, "# nothing\n#yet\n"), (2, None));
    assert_eq!(read(Coloring, ""), (0, None));
}

#[test]
fn headings_are_few_short_and_first() {
    assert_eq!(before_a_record(Handedness, &"#\n".repeat(8)), (8, None));
    assert_eq!(before_a_record(Handedness, &"#".repeat(1024)), (1, None));
    assert_eq!(
        place(read(Handedness, &"#\n".repeat(9))),
        (0, 9, Cause::Limit)
    );
    assert_eq!(
        place(read(Handedness, &"#".repeat(1025))),
        (0, 1, Cause::Limit)
    );
    let (_, late) = read(Handedness, "162534\n# late\n");
    assert_eq!(
        late.unwrap().to_string(),
        r##"2:1: found "#", expected a digit from 1 to 6"##
    );
}
