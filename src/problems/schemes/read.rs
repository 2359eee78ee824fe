//! Reads the count and the dice, and holds one to the other.

use super::fast;
use super::groups::Groups;
use crate::model::{Die, Layout};
use crate::problems::dice::die_at;
use crate::problems::engine::Engine;
use crate::text::{Cause, Error, Position, Reader, Result, Run, Spacing, Value, counted};

const MAX_DICE: u64 = 4_000_000_000;

pub fn groups(reader: &mut Reader, layout: Layout, engine: Engine) -> Result<Groups> {
    let mut dice = Groups::new();
    let (count, first_die) = read_start(reader, layout)?;
    let limit = count.unwrap_or(MAX_DICE);
    let mut next = first_die;
    loop {
        if let Some((position, die)) = next {
            if dice.len() == limit {
                let found = limit + 1 + count_remaining(reader, layout)?;
                return Err(miscount(position, found, count));
            }
            dice.extend([die.class().number()], 1)?;
        }
        let fast_path = |input: &[u8]| {
            if !fast::is_worth_trying(input) {
                return Ok(Run::default());
            }
            let dice = &mut dice;
            engine.run(fast::CleanLines { input, dice, limit })
        };
        if !reader.seek_record_after(engine != Engine::General, Spacing::OneSpace, fast_path)? {
            break;
        }
        next = Some((reader.position(), read_die(reader, layout)?));
    }
    if count.is_some_and(|count| count != dice.len()) {
        return Err(miscount(reader.position(), dice.len(), count));
    }
    Ok(dice)
}

type Start = (Option<u64>, Option<(Position, Die)>);

/// Reads the count, unless the first line is exactly a die, and any die that telling so took.
fn read_start(reader: &mut Reader, layout: Layout) -> Result<Start> {
    let expected = format_args!("the number of dice, from 0 to {MAX_DICE}");
    if !reader.seek_record()? {
        return Err(reader
            .position()
            .mismatch(Cause::Count, "the end of the input", expected));
    }
    let mut values = Vec::new();
    // A value that is no number may be endless, and is an error either way.
    while values.len() < 7 && values.iter().all(is_number) && reader.seek_value()? {
        values.push(reader.value()?);
    }
    let (count, faces) = match &values[..] {
        [first, faces @ ..] if faces.len() != 5 => {
            let count = first.number().filter(|&count| count <= MAX_DICE);
            (
                Some(count.ok_or_else(|| first.mismatch(Cause::Count, expected))?),
                faces,
            )
        }
        faces => (None, faces),
    };
    let Some(first) = faces.first() else {
        return Ok((count, None));
    };
    let face = |found: usize| match faces.get(found) {
        Some(value) => Ok(*value),
        None => read_value(reader, found),
    };
    Ok((count, Some((first.position, die_of(face, layout)?))))
}

fn is_number(value: &Value) -> bool {
    value.number().is_some()
}

pub fn read_die(reader: &mut Reader, layout: Layout) -> Result<Die> {
    die_of(|found| read_value(reader, found), layout)
}

#[inline]
fn read_value(reader: &mut Reader, found: usize) -> Result<Value> {
    reader.expect_value(found, "numbers")?;
    reader.value()
}

#[inline]
fn die_of(mut value: impl FnMut(usize) -> Result<Value>, layout: Layout) -> Result<Die> {
    let (mut numbers, mut positions) = ([0; 6], [Position::START; 6]);
    for found in 0..6 {
        let value = value(found)?;
        positions[found] = value.position;
        numbers[found] = match value.number() {
            Some(number @ 1..=6) => number as u8,
            Some(_) => return Err(value.mismatch(Cause::NotADie, "a number from 1 to 6")),
            None => return Err(value.mismatch(Cause::Unexpected, "a number from 1 to 6")),
        };
    }
    die_at(numbers, &positions, layout)
}

fn count_remaining(reader: &mut Reader, layout: Layout) -> Result<u64> {
    let mut remaining = 0;
    while reader.seek_record()? {
        read_die(reader, layout)?;
        remaining += 1;
    }
    Ok(remaining)
}

pub fn miscount(position: Position, found: u64, count: Option<u64>) -> Error {
    let expected = match count {
        Some(count) => format!("{count}, as the count says"),
        None => format!("at most {MAX_DICE}"),
    };
    position.mismatch(Cause::Count, counted(found, "die", "dice"), expected)
}
