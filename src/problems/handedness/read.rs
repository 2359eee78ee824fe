//! Reads a standard die.

use crate::model::{Die, Face, Handedness, Layout};
use crate::problems::dice;
use crate::text::{Cause, Position, Reader, Result};

pub fn read_die(reader: &mut Reader, layout: Layout) -> Result<(Die, Handedness)> {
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

pub fn handedness_at(die: Die, position: Position) -> Result<Handedness> {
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
