//! NEERC's "Cube Coloring": find the cubes that fit what six faces see.

mod fast;
mod generate;
mod judge;
mod read;

use super::engine::Engine;
use super::rules::{Record, Rules};
use crate::model::{Colorings, Layout};
use crate::text::{Reader, Result, Run, Spacing, Writer, is_capitalized};
use read::{IMPOSSIBLE, read_vision};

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

fn solve(reader: &mut Reader, output: &Writer, layout: Layout, engine: Engine) -> Result<()> {
    let fast_path = |input: &[u8]| {
        if !fast::is_worth_trying(input) {
            return Ok(Run::default());
        }
        output.fill(input.len(), |room| {
            engine.run(fast::CleanLines { input, room })
        })
    };
    while reader.seek_record_after(engine != Engine::General, Spacing::OneSpace, fast_path)? {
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
