//! What the two problems about dice have in common.

use super::random::Random;
use super::record::Record;
use crate::key;
use crate::lookup::LABELINGS;
use crate::model::tables::{self, LabelingRow};
use crate::model::{Cube, Die, DieClass, DieError, Layout};
use crate::text::{Cause, Position, Reader, Result, Strict};
use std::sync::LazyLock;

/// Reads a die, whose numbers `read` returns one by one, each with its position. The class is
/// from the `phf` map, so that this path is a check on the fast index.
#[inline(always)]
pub fn read_die(
    layout: Layout,
    mut read: impl FnMut(usize) -> Result<(u8, Position)>,
) -> Result<ReadDie> {
    // Packed, since loading an array that was just stored byte by byte stalls the CPU.
    let mut packed = 0_u64;
    let mut columns = [0; 6];
    let mut line = 0;
    for (found, column) in columns.iter_mut().enumerate() {
        let (number, position) = read(found)?;
        packed |= u64::from(number) << (8 * found);
        line = position.line;
        *column = position.column;
    }
    let [numbers @ .., _, _] = packed.to_le_bytes();
    let stored = layout.to_stored(numbers);
    let position = |index: usize| Position {
        line,
        column: columns[index],
    };
    if packed & !key::packed([7; 6]) == 0
        && let Some(class) = find_class(stored)
    {
        let die = Die(Cube(stored));
        let position = position(0);
        return Ok(ReadDie {
            die,
            class,
            position,
        });
    }
    let (index, error) = DieError::first_in(numbers);
    Err(position(index).error(Cause::NotADie, error))
}

/// Reads a die of six digits, with or without gaps.
#[inline(always)]
pub fn read_digits(reader: &mut Reader, layout: Layout) -> Result<ReadDie> {
    read_die(
        layout,
        #[inline(always)]
        |found| {
            reader.expect_value(found, "digits")?;
            let position = reader.position();
            let Some(digit) = reader.digit() else {
                let value = reader.value()?;
                return Err(value.not_whole(Cause::Unexpected, "a digit from 1 to 6"));
            };
            Ok((digit, position))
        },
    )
}

#[derive(Clone, Copy)]
pub struct ReadDie {
    pub die: Die,
    pub class: DieClass,
    pub position: Position,
}

/// The class of six numbers below 8 from the `phf` map, if they are a die.
#[inline(always)]
pub fn find_class(numbers: [u8; 6]) -> Option<DieClass> {
    Some(DieClass(*LABELINGS.map.get(&key::octal(numbers))?))
}

/// Reads a die in the strict format, with or without spaces.
pub fn validate(strict: &mut Strict, has_spaces: bool, layout: Layout) -> Result<ReadDie> {
    read_die(layout, |found| {
        if has_spaces && found > 0 {
            strict.space()?;
        }
        let position = strict.position();
        let number = strict.byte(b'1'..=b'6', "a digit from 1 to 6")? - b'0';
        if found == 5 {
            strict.line_end()?;
        }
        Ok((number, position))
    })
}

/// All the dice of the classes that `is_wanted`, shuffled.
pub fn shuffled(random: &mut Random, is_wanted: impl Fn(DieClass) -> bool) -> Vec<Cube<u8>> {
    // A strong round asks for each of the 30 classes, and hashing all rows every time would be slow.
    static ROWS: LazyLock<Vec<LabelingRow>> = LazyLock::new(|| tables::labelings().collect());
    let rows = ROWS.iter().filter(|row| is_wanted(row.class));
    random.shuffled(rows.map(|row| *row.labeling).collect())
}

pub fn records(dice: Vec<Cube<u8>>) -> Vec<Record> {
    dice.into_iter()
        .map(|cube| Record::Die(Die(cube)))
        .collect()
}
