//! What the two problems about dice have in common.

use crate::error::{Cause, Position, Result};
use crate::input::is_capitalized;
use crate::{Die, DieError, Layout};

/// The die of six numbers, or an error at the position of the wrong one.
#[inline]
pub fn die_at(numbers: [u8; 6], positions: &[Position; 6], layout: Layout) -> Result<Die> {
    Die::new(numbers, layout).map_err(|error| {
        let (DieError::OutOfRange { index, .. } | DieError::Repeated { index, .. }) = error;
        positions[index].error(Cause::NotADie, error)
    })
}

/// Prose is mostly letters, does not begin with a digit, and has no die hidden in it.
pub fn could_be_record(words: &[&str]) -> bool {
    let count = |is: fn(&u8) -> bool| words.concat().bytes().filter(is).count();
    let faces: usize = words.iter().map(|word| face_digits(word)).sum();
    let has_a_dies_shape = matches!(words, [word] if word.len() == 6 && !is_capitalized(word));
    count(u8::is_ascii_digit) >= count(u8::is_ascii_alphabetic)
        || words[0].starts_with(|c: char| c.is_ascii_digit())
        || faces >= 4
        || has_a_dies_shape
}

/// How many of the digits 1 to 6 `word` has. A column's name, such as `face1`, has none.
fn face_digits(word: &str) -> usize {
    match word.as_bytes() {
        [name @ .., _] if !name.is_empty() && !name.iter().any(u8::is_ascii_digit) => 0,
        bytes => bytes.iter().filter(|b| (b'1'..=b'6').contains(b)).count(),
    }
}
