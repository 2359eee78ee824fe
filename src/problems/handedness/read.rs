//! The hand of a die that was read, which must be a standard one.

use crate::model::{Face, Handedness};
use crate::problems::dice::ReadDie;
use crate::text::{Cause, Error, Result};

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
