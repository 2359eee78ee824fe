//! Which inputs a validator accepts, and what it says of the rest.

use super::{generate, solved};
use crate::{oracle, strategies};
use cubetab::Problem::{Coloring, Handedness, Schemes};
use cubetab::{Error, Generator};
use proptest::prelude::*;

#[test]
fn validate_names_the_place_and_the_rule() {
    let words = "OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ";
    for (problem, input, message) in [
        (
            Handedness,
            "",
            "1:1: found the end of the input, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534",
            "1:7: found the end of the input, expected a line feed to end the line",
        ),
        (
            Handedness,
            "\u{feff}162534\n",
            "1:1: found a byte-order mark, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534\n\n",
            "2:1: found a blank line, expected a digit from 1 to 6",
        ),
        (
            Handedness,
            "162534 \n",
            "1:7: found a space, expected a line feed to end the line",
        ),
        (
            Handedness,
            "123456\n",
            "1:1: found 1 opposite 2, expected a standard die, whose opposite faces sum to 7",
        ),
        (
            Schemes,
            "0\n",
            "1:1: found \"0\", expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "01\n",
            "1:1: found \"0\", expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "100001\n",
            "1:1: found a larger count, expected a count from 1 to 100000, with no leading zero",
        ),
        (
            Schemes,
            "1\n1  2 3 4 5 6\n",
            "2:3: found a space, expected a digit from 1 to 6",
        ),
        (
            Schemes,
            "1\n1\t2 3 4 5 6\n",
            "2:2: found \"\\t\", expected a single space",
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 1\n",
            "2:11: found a second 1, expected each of 1 to 6 once",
        ),
        (
            Schemes,
            "2\n1 2 3 4 5 6\n",
            "3:1: found 1 die, expected 2, as the count says",
        ),
        (
            Schemes,
            "1\n1 2 3 4 5 6\n1",
            "3:1: found \"1\", expected the end of the input after the count's 1 die",
        ),
        (
            Coloring,
            &words.to_lowercase(),
            "1:1: found \"o\", expected a capital letter",
        ),
        (
            Coloring,
            &format!("{words}\r\n"),
            "1:36: found a carriage return, expected a line feed to end the line",
        ),
        (
            Coloring,
            "OZZZZ\n",
            "1:6: found the end of the line, expected a single space",
        ),
    ] {
        assert_eq!(
            problem.validate(input.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
    Schemes
        .validate(generate(Generator::new(Schemes).count(100_000)).as_bytes())
        .unwrap();
}

proptest! {
    #![proptest_config(strategies::seeded(600))]

    #[test]
    fn validate_accepts_only_what_is_written_in_the_one_right_way(
        (problem, bytes) in solved().prop_flat_map(|(p, input, _)| (Just(p), strategies::mangled(input.into(), 1))),
    ) {
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = Vec::from_iter(text.split('\n'));
        let is_framed = lines.pop() == Some("") && !lines.is_empty()
            && (problem != Schemes || lines.remove(0) == lines.len().to_string() && !lines.is_empty());
        let is_record = |line: &&str| match problem {
            Handedness => oracle::dice().any(|d| oracle::digits(d, "") == *line && oracle::handedness(d, "RLBFUD").is_some()),
            Schemes => oracle::dice().any(|d| oracle::digits(d, " ") == *line),
            _ => line.len() == 35 && line.split(' ').all(|w| w.len() == 5 && w.bytes().all(|c| c.is_ascii_uppercase())),
        };
        let result = problem.validate(&bytes[..]);
        prop_assert!(matches!(result, Ok(()) | Err(Error::Input(_))));
        prop_assert_eq!(result.is_ok(), is_framed && lines.iter().all(is_record));
    }
}
