//! What the two problems about dice have in common.

use super::random::Random;
use crate::model::{Cube, Die, DieClass, DieError, Layout, tables};
use crate::text::{Cause, Position, Result, Strict, is_capitalized};

/// The die of six numbers, or an error at the position of the wrong one.
#[inline]
pub fn die_at(numbers: [u8; 6], positions: &[Position; 6], layout: Layout) -> Result<Die> {
    Die::new(numbers, layout).map_err(|error| {
        let index = match error {
            DieError::OutOfRange { index, .. } | DieError::Repeated { index, .. } => index,
            _ => 0,
        };
        positions[index].error(Cause::NotADie, error)
    })
}

/// Reads a die in the strict format, with or without spaces.
pub fn validate(strict: &mut Strict, has_spaces: bool, layout: Layout) -> Result<Die> {
    let (mut numbers, mut positions) = ([0; 6], [Position::START; 6]);
    for i in 0..6 {
        if has_spaces && i > 0 {
            strict.space()?;
        }
        positions[i] = strict.position();
        numbers[i] = strict.byte(b'1'..=b'6', "a digit from 1 to 6")? - b'0';
    }
    strict.line_end()?;
    die_at(numbers, &positions, layout)
}

/// All the dice of the classes that `is_wanted`, shuffled.
pub fn shuffled(random: &mut Random, is_wanted: impl Fn(DieClass) -> bool) -> Vec<Cube<u8>> {
    let rows = tables::labelings().filter(|row| is_wanted(row.class));
    random.shuffled(rows.map(|row| *row.labeling).collect())
}

pub fn text(die: &Cube<u8>, layout: Layout, separator: &str) -> String {
    let digit = |number: u8| &"0123456"[number.into()..=number.into()];
    die.labels(layout).map(digit).join(separator)
}

/// Prose is mostly letters, does not begin with a digit, and has no die hidden in it.
pub fn could_be_record(words: &[&str]) -> bool {
    let count = |is: fn(&u8) -> bool| words.concat().bytes().filter(is).count();
    let faces: usize = words.iter().map(|word| face_digits(word)).sum();
    let has_a_dies_shape = matches!(words, [word] if word.len() == 6 && !is_capitalized(word));
    count(u8::is_ascii_digit) >= count(u8::is_ascii_alphabetic)
        || words[0].starts_with(|c: char| c.is_ascii_digit())
        || faces >= if words.len() == 6 { 1 } else { 4 }
        || has_a_dies_shape
}

/// How many of the digits 1 to 6 `word` has. A column's name, such as `face1`, has none.
fn face_digits(word: &str) -> usize {
    match word.as_bytes() {
        [name @ .., _] if !name.is_empty() && !name.iter().any(u8::is_ascii_digit) => 0,
        bytes => bytes.iter().filter(|b| (b'1'..=b'6').contains(b)).count(),
    }
}
