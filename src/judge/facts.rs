//! What a judge needs to know about each problem, besides how to solve it.

use crate::problems::{JUDGES_RECORDS, Problem, SHAPES};

/// Every package's memory limit. With 128 or less, a submission in Java makes DOMjudge disable
/// that language for all problems.
pub const MEBIBYTES: u32 = 256;

pub struct Facts {
    pub title: &'static str,
    pub origin: &'static str,
    /// All but the last digit, which tells the formats apart.
    pub uuid_stem: &'static str,
    pub seconds: u32,
    /// The original judge's memory limit.
    pub original_mebibytes: u64,
    /// Whether the original judge's tests had one case each, although a package's have many.
    pub had_single_cases: bool,
    /// How many records the largest tests of a package have by default.
    pub max_records: u64,
    /// How many tests of that size and of the strong kind a package has.
    pub strong_tests: u64,
    /// What the statement calls the left, front, right and back faces.
    pub side_names: [&'static str; 4],
    pub sample: &'static str,
    /// Inputs that break a rule of this problem's own, by name.
    pub invalid_inputs: &'static [(&'static str, &'static str)],
    /// Wrong outputs for the sample.
    pub invalid_outputs: &'static [(&'static str, &'static str)],
    /// Right outputs for the sample that a solver does not print.
    pub valid_outputs: &'static [(&'static str, &'static str)],
}

pub fn of(problem: Problem) -> Facts {
    match problem {
        Problem::Handedness => Facts {
            title: "Handedness of Dice",
            origin: "After Sicily 1128",
            uuid_stem: "c2bf4282-e51f-41a9-b697-7971856aef3",
            seconds: 1,
            original_mebibytes: 32,
            had_single_cases: false,
            max_records: JUDGES_RECORDS,
            strong_tests: 2,
            side_names: ["west", "south", "east", "north"],
            sample: include_str!("../../samples/handedness.in"),
            invalid_inputs: &[("not-standard", "123456\n"), ("repeated", "161634\n")],
            invalid_outputs: &[
                ("mirrored", "left\nright\nright\n"),
                ("capitals", "RIGHT\nLEFT\nLEFT\n"),
            ],
            valid_outputs: &[("one-line", "right left left")],
        },
        Problem::Schemes => Facts {
            title: "Schemes of Dice",
            origin: "After Timus 1015",
            uuid_stem: "36778a26-3b5c-4693-a6a8-90acb46cfda",
            seconds: 2,
            original_mebibytes: 16,
            had_single_cases: false,
            max_records: JUDGES_RECORDS,
            strong_tests: SHAPES as u64,
            side_names: ["left", "front", "right", "back"],
            sample: include_str!("../../samples/schemes.in"),
            invalid_inputs: &[
                ("no-dice", "0\n"),
                ("leading-zero", "01\n1 2 3 4 5 6\n"),
                ("too-few", "2\n1 2 3 4 5 6\n"),
                ("repeated", "1\n1 2 3 4 5 5\n"),
            ],
            invalid_outputs: &[
                ("same-tokens", "2\n1\n2 3\n"),
                ("lines-swapped", "2\n3\n1 2\n"),
            ],
            valid_outputs: &[("tabs", "2\n1\t2\n3")],
        },
        Problem::Coloring => Facts {
            title: "Cube Coloring",
            origin: "After NEERC Northern Subregional 2011",
            uuid_stem: "2cd93bcf-279f-4836-b90c-c3d4041c681",
            seconds: 2,
            original_mebibytes: 512,
            had_single_cases: true,
            // A round of tricky cases fits, and so does a brute force that is not even optimized.
            max_records: 1_200,
            strong_tests: 15,
            side_names: ["left", "front", "right", "back"],
            sample: include_str!("../../samples/coloring.in"),
            invalid_inputs: &[
                ("lower-case", "aaaaa aaaaa aaaaa aaaaa aaaaa aaaaa\n"),
                ("five-words", "AAAAA AAAAA AAAAA AAAAA AAAAA\n"),
            ],
            invalid_outputs: &[
                ("same-cube-twice", "Impossible\nOZZZZZ\nABCOOO\nBCAOOO\n"),
                ("lower-case", "Impossible\nozzzzz\nabcooo\nacbooo\n"),
            ],
            valid_outputs: &[("rotated", "Impossible\nZOZZZZ\nACBOOO\nBCAOOO\n")],
        },
    }
}
