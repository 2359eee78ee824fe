//! Sicily 1128: is each standard die left- or right-handed?

mod fast;
mod judge;
mod read;

use super::dice;
use super::engine::Engine;
use super::rules::{Record, Rules};
use crate::model::Layout;
use crate::text::{Reader, Result, Spacing, Writer};
use read::read_die;

pub static RULES: Rules = Rules {
    name: "handedness",
    alias: "sicily1128",
    layout: Layout::RLBFUD,
    could_be_record: dice::could_be_record,
    solve,
    read_record: |reader, layout| Ok(Record::Die(read_die(reader, layout)?.0)),
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: judge::generate,
    has_count: false,
};

fn solve(reader: &mut Reader, output: &Writer, layout: Layout, engine: Engine) -> Result<()> {
    while reader.seek_record_after(engine != Engine::General, Spacing::Nothing, |input| {
        fast::answer(input, output)
    })? {
        let (_, handedness) = read_die(reader, layout)?;
        output.line(handedness.word().as_bytes())?;
    }
    Ok(())
}
