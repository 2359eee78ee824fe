//! Reads a standard die.

use crate::model::{Face, Handedness, Layout};
use crate::problems::dice::{self, ReadDie};
use crate::text::{Cause, Error, Reader, Result};

#[inline(always)]
pub fn read_die(reader: &mut Reader, layout: Layout) -> Result<ReadDie> {
    dice::read_die(
        layout,
        #[inline(always)]
        |found| {
            reader.expect_value(found, "digits")?;
            let position = reader.position();
            let Some(digit) = reader.digit() else {
                let value = reader.value()?;
                return Err(value.mismatch(Cause::Unexpected, "a digit from 1 to 6"));
            };
            Ok((digit, position))
        },
    )
}

#[inline(always)]
pub fn handedness(die: ReadDie) -> Result<Handedness> {
    die.class.handedness().ok_or_else(|| not_standard(die))
}

#[cold]
fn not_standard(ReadDie { die, position, .. }: ReadDie) -> Error {
    let pairs = [Face::Right, Face::Back, Face::Up].map(|face| (die[face], die[face.opposite()]));
    let (a, b) = pairs[pairs.iter().position(|(a, b)| a + b != 7).unwrap_or(0)];
    let expected = "a standard die, whose opposite faces sum to 7";
    position.mismatch(Cause::NotStandard, format!("{a} opposite {b}"), expected)
}
