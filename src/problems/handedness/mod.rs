//! Sicily 1128: is each standard die left- or right-handed?

mod fast;
mod judge;

use super::{Rules, dice};
use crate::error::{Cause, Position, Result};
use crate::input::{Reader, Spacing};
use crate::output::Output;
use crate::{Die, Engine, Face, Handedness, Layout, Record};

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

fn solve(reader: &mut Reader, output: &Output, layout: Layout, engine: Engine) -> Result<()> {
    while reader.seek_record_after(engine, Spacing::Nothing, |input| {
        fast::answer(input, output)
    })? {
        let (_, handedness) = read_die(reader, layout)?;
        output.line(handedness.word().as_bytes())?;
    }
    Ok(())
}

fn read_die(reader: &mut Reader, layout: Layout) -> Result<(Die, Handedness)> {
    let (mut numbers, mut positions) = ([0; 6], [Position::START; 6]);
    for found in 0..6 {
        reader.expect_value(found, "digits")?;
        positions[found] = reader.position();
        let Some(digit) = reader.digit()? else {
            return Err(reader
                .value()?
                .mismatch(Cause::Unexpected, "a digit from 1 to 6"));
        };
        numbers[found] = digit;
    }
    let die = dice::die_at(numbers, &positions, layout)?;
    Ok((die, handedness_at(die, positions[0])?))
}

fn handedness_at(die: Die, position: Position) -> Result<Handedness> {
    die.class().handedness().ok_or_else(|| {
        let pairs = [Face::Right, Face::Back, Face::Up].map(|f| (die[f], die[f.opposite()]));
        let (a, b) = pairs
            .into_iter()
            .find(|(a, b)| a + b != 7)
            .unwrap_or(pairs[0]);
        let expected = "a standard die, whose opposite faces sum to 7";
        position.mismatch(
            Cause::NotStandard,
            format_args!("{a} opposite {b}"),
            expected,
        )
    })
}
