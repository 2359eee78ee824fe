//! NEERC's "Cube Coloring": find the cubes that fit what six faces see.

mod fast;
mod generate;
mod judge;

use super::Rules;
use crate::error::{Cause, Result};
use crate::input::{Reader, Run, Spacing, is_capitalized};
use crate::key::Words;
use crate::output::Output;
use crate::{Colorings, Engine, Layout, Record, Vision};

pub static RULES: Rules = Rules {
    name: "coloring",
    alias: "cube-coloring",
    layout: Layout::UFRBLD,
    could_be_record,
    solve,
    read_record: |reader, _| read_vision(reader).map(Record::Vision),
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: generate::round,
    has_count: false,
};

const IMPOSSIBLE: &str = "Impossible";

fn solve(reader: &mut Reader, output: &Output, layout: Layout, engine: Engine) -> Result<()> {
    let fast_path = |input: &[u8]| {
        if !fast::is_worth_trying(input) {
            return Ok(Run::default());
        }
        output.fill(input.len(), |room| {
            engine.run(fast::CleanLines { input, room })
        })
    };
    while reader.seek_record_after(engine, Spacing::OneSpace, fast_path)? {
        let colorings = read_vision(reader)?.colorings();
        if colorings == Colorings::None {
            output.line(IMPOSSIBLE.as_bytes())?;
        }
        for cube in colorings.as_slice() {
            output.line(&cube.labels(layout).map(|color| color as u8))?;
        }
    }
    Ok(())
}

fn read_vision(reader: &mut Reader) -> Result<Vision> {
    let mut words = Words::default();
    // A bit for each letter seen so far, at its code less 64: capitals low, small letters high.
    let mut seen = 0_u64;
    for (found, word) in words.iter_mut().enumerate() {
        reader.expect_value(found, "words")?;
        let value = reader.value()?;
        let is_word = |letters: &&[u8; 5]| letters.iter().all(u8::is_ascii_alphabetic);
        let Some(letters) = value.text[..].try_into().ok().filter(is_word) else {
            return Err(value.mismatch(Cause::Unexpected, "a word of five letters A to Z"));
        };
        for (capital, letter) in word.iter_mut().zip(letters) {
            seen |= 1 << (letter % 64);
            *capital = letter & !(b'a' - b'A');
        }
        let in_both_cases = seen & seen >> 32;
        if in_both_cases != 0 {
            let capital = char::from(64 + in_both_cases.trailing_zeros() as u8);
            let small = capital.to_ascii_lowercase();
            let expected = format_args!("only one of {capital} and {small} in a case");
            return Err(value.mismatch(Cause::MixedCase, expected));
        }
    }
    Ok(Vision(words))
}

/// Records are letters too, so prose must also differ from them in its case and its words' lengths.
fn could_be_record(words: &[&str]) -> bool {
    let lengths = || words.iter().map(|word| word.len());
    !words.concat().contains(|c: char| c.is_ascii_lowercase())
        || words[0].len() == 5 && !is_capitalized(words[0])
        || lengths().filter(|&len| len == 5).count() >= 3
        || words
            .iter()
            .any(|word| word.len() == 5 && word.bytes().all(|c| c.is_ascii_uppercase()))
        || words.len() >= 3
            && !is_capitalized(words[1])
            && lengths().all(|len| len.abs_diff(5) <= 1)
        || lengths().any(|len| len >= 25)
}
