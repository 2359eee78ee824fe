//! The fast path changes nothing but the speed.

use crate::{agreement, oracle, strategies};
use cubetab::{Generator, Layout, Problem};
use proptest::prelude::*;
use proptest::{collection, sample};

/// Random records, each split into its six values.
fn records(problem: Problem, seed: u64, count: u64) -> Vec<Vec<String>> {
    let mut text = Vec::new();
    Generator::new(problem)
        .seed(seed)
        .count(count)
        .write(&mut text)
        .unwrap();
    let values = |line: &str| match problem {
        Problem::Handedness => line.chars().map(String::from).collect(),
        _ => line.split(' ').map(String::from).collect(),
    };
    oracle::text(&text)
        .lines()
        .skip((problem == Problem::Schemes).into())
        .map(values)
        .collect()
}

/// What comes before a record, between its values and after it. `_` is one to three spaces.
const SPELLINGS: [[&str; 3]; 14] = [
    ["", " ", "\n"],
    ["", " ", "\r\n"],
    ["", " ", "\r"],
    ["", "\t", "\r\r\n"],
    ["", ",", ",\r\n\r\n"],
    ["", " ", " "],
    ["\"", "\",\"", "\"\n"],
    ["\"", " ", "\" "],
    ["", "\u{a0}", "\u{3000}"],
    ["", "            ", "\n"],
    ["", "_", "_\n"],
    ["_", ",_", "\r\n_\n"],
    ["", "_", "_"],
    ["", "_", "\r"],
];

fn spelled(records: &[Vec<String>], [before, between, after]: [&str; 3]) -> Vec<u8> {
    let text = String::from_iter(
        records
            .iter()
            .map(|values| [before, &values.join(between), after].concat()),
    );
    let pad =
        |(i, piece): (usize, &str)| " ".repeat(usize::from(i > 0) * (1 + (i * i / 7) % 3)) + piece;
    String::from_iter(text.split('_').enumerate().map(pad)).into()
}

/// `schemes` has no count here, so its first line must be one die.
fn input(problem: Problem, records: &[Vec<String>], spelling: [&str; 3]) -> Vec<u8> {
    let (first, rest) = records.split_at((problem == Problem::Schemes).into());
    [spelled(first, SPELLINGS[0]), spelled(rest, spelling)].concat()
}

#[test]
fn every_spelling_gives_the_same_answers_and_the_place_of_a_late_error() {
    for &problem in Problem::ALL {
        let (records, layout) = (records(problem, 1, 12_000), problem.layout());
        let clean = agreement::solve(
            problem,
            layout,
            &input(problem, &records, SPELLINGS[0]),
            4096,
        );
        assert_eq!(clean.1, None);
        for spelling in SPELLINGS {
            let mut input = input(problem, &records, spelling);
            assert!(
                agreement::solve(problem, layout, &input, 999) == clean,
                "{spelling:?}"
            );
            assert!(agreement::check(problem, layout, &input, &clean.0).is_accepted());
            if problem == Problem::Coloring {
                assert!(
                    agreement::solve(problem, layout, &input.to_ascii_lowercase(), 999) == clean
                );
            }
            input.push(b'?');
            assert!(agreement::solve(problem, layout, &input, 999).1.is_some());
        }
    }
}

/// Squeezing reads a fixed number of bytes at a time, so a gap or a CRLF can lie across two reads.
#[test]
fn gaps_of_any_length_and_grouping_keep_the_answers_and_the_place_of_an_error() {
    for &problem in Problem::ALL {
        let (records, layout) = (records(problem, 3, 600), problem.layout());
        let solve = |input: &[u8]| agreement::solve(problem, layout, input, 5000);
        let clean = solve(&input(problem, &records, SPELLINGS[0]));
        for width in 0..140 {
            let pad = " ".repeat(width);
            let last = format!("{pad}\r\n{pad}\n");
            for other in [" ", "\n", &format!("\n{pad}")] {
                let mut text = input(problem, &records[..1], SPELLINGS[0]);
                for group in records[1..].chunks(1 + width % 7) {
                    let (most, end) = group.split_at(group.len() - 1);
                    text.extend(spelled(most, ["", " ", other]));
                    text.extend(spelled(end, ["", " ", &last]));
                }
                assert!(solve(&text) == clean, "{problem}, {width} spaces");
                let place = text.len() - 1 - width * 3;
                text[place] = b'?';
                assert!(solve(&text).1.is_some(), "{problem}, {width} spaces");
            }
        }
    }
}

#[test]
fn engines_agree_on_every_byte_in_every_place_of_a_record() {
    for &problem in Problem::ALL {
        // The record comes after enough others for squeezing to begin, and before more.
        let records = records(problem, 2, 24);
        for spelling in [SPELLINGS[1], SPELLINGS[6], SPELLINGS[10]] {
            let [start, end] =
                [15, 16].map(|count| input(problem, &records[..count], spelling).len());
            let clean = input(problem, &records, spelling);
            for (place, byte) in (start..end).flat_map(|place| (0..=255).map(move |b| (place, b))) {
                let mut input = clean.clone();
                input[place] = byte;
                let (_, error) = agreement::solve(problem, problem.layout(), &input, 300);
                let is_foreign = !byte.is_ascii_alphanumeric() && !b" \t,;\r\n\"".contains(&byte);
                assert!(
                    !is_foreign || error.is_some(),
                    "{problem} took {byte} at {place}"
                );
            }
        }
    }
}

#[test]
#[cfg(target_arch = "aarch64")]
fn arm_has_vector_instructions() {
    assert_eq!(cubetab::Engine::Fast.vector_instructions(), Some("NEON"));
}

fn layout() -> impl Strategy<Value = Layout> {
    Just(Vec::from(*b"LRUFDB"))
        .prop_shuffle()
        .prop_map(|initials| oracle::text(&initials).parse().unwrap())
}

/// Records in one spelling, with a few edits, sometimes in UTF-16.
fn rough_input() -> impl Strategy<Value = (Problem, Vec<u8>)> {
    let form = (
        sample::select(Problem::ALL),
        0..4_usize,
        1..80_usize,
        sample::select(&SPELLINGS),
        0..4,
    );
    let all = Vec::from_iter(Problem::ALL.iter().map(|&problem| records(problem, 3, 90)));
    form.prop_flat_map(move |(problem, skip, count, spelling, encoding)| {
        let clean = input(problem, &all[problem as usize][skip..][..count], spelling);
        strategies::mangled(clean, 3).prop_map(move |bytes| {
            let text = format!("\u{feff}{}", String::from_utf8_lossy(&bytes));
            let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes);
            (
                problem,
                if encoding == 0 {
                    utf16.collect()
                } else {
                    bytes
                },
            )
        })
    })
}

proptest! {
    #![proptest_config(strategies::seeded(2000))]

    #[test]
    fn arbitrary_bytes_get_at_most_one_short_line(
        problem in sample::select(Problem::ALL),
        start in sample::select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF", b"1\n"]),
        bytes in collection::vec(any::<u8>(), 0..100),
    ) {
        agreement::solve(problem, problem.layout(), &[start, &bytes].concat(), 1);
    }

    #[test]
    fn engines_agree_on_rough_input(
        (problem, bytes) in rough_input(),
        layout in proptest::option::of(layout()),
        size in prop_oneof![Just(1), 1..700_usize],
    ) {
        let layout = layout.unwrap_or(problem.layout());
        let (output, error) = agreement::solve(problem, layout, &bytes, size);
        prop_assert!(!agreement::check(problem, layout, &bytes, &output).is_accepted() || error.is_none());
    }

    #[test]
    fn canon_reads_its_own_output_back(
        text in "(([#.a-fé]{6}|[a-c]{6}|\"[#ab]{6}\"|((\"[# ,a]{0,3}\"|#?[a-f]{0,3})[ ,]){6})\n){1,8}",
        layout in layout(),
    ) {
        agreement::canon(layout, text.as_bytes());
    }
}

#[test]
fn canon_reads_back_a_first_label_that_looks_like_something_else() {
    let long = ["#", &"1".repeat(255)].concat();
    for label in [
        &b"\xFE\xFF"[..],
        b"\xFF\xFEx",
        "#\u{2003}x".as_bytes(),
        long.as_bytes(),
    ] {
        let input = [b"aaaaaa\n", &[label; 6].join(&b' ')[..]].concat();
        let (output, error) = agreement::canon(Layout::LRUFDB, &input);
        let second_line = &output["aaaaaa\n".len()..];
        assert_eq!(
            (error, agreement::canon(Layout::LRUFDB, second_line).0),
            (None, second_line.into())
        );
    }
}
