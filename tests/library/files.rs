//! Large files, whose work two threads share, give what any other reader does.

use crate::strategies;
use cubetab::Problem::{Coloring, Schemes};
use cubetab::{Generator, Problem, Solver};
use proptest::prelude::*;
use std::io::{Read, Seek, SeekFrom, Write};

/// Large enough to be split, and into many parts.
const BYTES: usize = 7 << 20;

/// Solves `input` as a file that starts with other bytes, and as a slice.
fn assert_same_from_a_file(problem: Problem, input: &[u8]) -> Option<String> {
    let [mut input_file, mut output_file] = [(); 2].map(|()| tempfile::tempfile().unwrap());
    input_file.write_all(&[b"skipped", input].concat()).unwrap();
    input_file.seek(SeekFrom::Start(7)).unwrap();
    let result = Solver::new(problem).solve_file(&input_file, &output_file);
    let mut output = Vec::new();
    output_file.rewind().unwrap();
    output_file.read_to_end(&mut output).unwrap();

    let mut expected = Vec::new();
    let expected_result = problem.solve(input, &mut expected);
    let [error, expected_error] = [result, expected_result].map(|r| r.err().map(|e| e.to_string()));
    assert_eq!(error, expected_error);
    assert!(output == expected, "{problem}: the outputs differ");
    error
}

/// Records without a count.
fn records(problem: Problem) -> String {
    let mut input = Vec::new();
    Generator::new(problem)
        .count(9_973)
        .write(&mut input)
        .unwrap();
    let input = String::from_utf8(input).unwrap();
    let block = String::from_iter(
        input
            .split_inclusive('\n')
            .skip((problem == Schemes).into()),
    );
    block.repeat(BYTES.div_ceil(block.len()))
}

#[test]
fn any_spelling_and_any_damage_give_the_same_answers_and_errors() {
    for &problem in Problem::ALL {
        let clean = records(problem);
        let quoted = format!("\"{}", clean.replace('\n', "\"\n\""));
        let spellings = [
            format!("\u{feff}My title\r\n{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('\n', " "),
            quoted.trim_end_matches('"').into(),
            clean.trim_end().into(),
            clean,
        ];
        for input in &spellings {
            let error = assert_same_from_a_file(problem, input.as_bytes());
            assert!(error.is_none() || problem == Schemes && !input.contains(['\n', '\r']));
        }
        // Near the end of the first buffer or of a part, or anywhere.
        let near =
            (0..6_usize, 0..200_usize).prop_map(|(part, off)| (32 << 10) + (part << 19) - off);
        let places = prop_oneof![near, 0..BYTES - 1];
        let damage = prop::sample::select(vec!["\n", " ", "\r", "7", "1", "\"", "a", "\u{a0}"]);
        let edits = prop::collection::vec((places, damage, any::<bool>()), 1..3);
        proptest!(strategies::seeded(30), |(spelling in 0..spellings.len(), edits in edits)| {
            let mut input = spellings[spelling].clone().into_bytes();
            for (place, text, replaces) in edits {
                input.splice(place..place + usize::from(replaces), text.bytes());
            }
            assert_same_from_a_file(problem, &input);
        });
    }
}

#[test]
fn the_count_of_schemes_ends_the_dice_wherever_it_falls() {
    let dice = records(Schemes);
    let all = dice.lines().count();
    let first_part_ends = ((32 << 10) + (512 << 10)) / 12;
    let near_ends = (2_725..2_735).chain(first_part_ends - 5..first_part_ends + 5);
    for count in near_ends.chain([100_000, all - 1, all, all + 1]) {
        let error = assert_same_from_a_file(Schemes, format!("{count}\n{dice}").as_bytes());
        assert_eq!(error.is_none(), count == all);
    }
}

#[test]
fn utf_16_is_not_taken_for_its_bytes() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let visions = records(Coloring);
    let whole = utf16(&format!("\u{feff}{visions}"));
    assert_eq!(assert_same_from_a_file(Coloring, &whole), None);
    // As UTF-8 appended to such a file is, wherever the reader's buffer ends.
    for in_utf16 in [50, 113, 114, 909, 910, 911] {
        let start = &whole[..2 + 72 * in_utf16];
        assert!(assert_same_from_a_file(Coloring, &[start, visions.as_bytes()].concat()).is_some());
    }
}
