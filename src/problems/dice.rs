//! What the two problems about dice have in common.

use super::random::Random;
use crate::key;
use crate::lookup::{LABELING_INDEX, LABELINGS};
use crate::model::{Cube, Die, DieClass, DieError, Layout, tables};
use crate::simd::{Column, LANES};
use crate::text::{Cause, Position, Result, Run, Strict};

/// Reads a die, whose numbers `read` returns one by one, each with its position. The class is
/// from the `phf` map, so that this path is a check on the fast index.
#[inline(always)]
pub fn read_die(
    layout: Layout,
    mut read: impl FnMut(usize) -> Result<(u8, Position)>,
) -> Result<ReadDie> {
    // Packed, since loading an array that was just stored byte by byte stalls the CPU.
    let (mut packed, mut columns, mut line) = (0_u64, [0; 6], 0);
    for (found, column) in columns.iter_mut().enumerate() {
        let (number, position) = read(found)?;
        packed |= u64::from(number) << (8 * found);
        (line, *column) = (position.line, position.column);
    }
    let [numbers @ .., _, _] = packed.to_le_bytes();
    let (stored, position) = (layout.to_stored(numbers), |index: usize| Position {
        line,
        column: columns[index],
    });
    if packed & !key::packed([7; 6]) == 0
        && let Some(class) = find_class(stored)
    {
        return Ok(ReadDie {
            die: Die(Cube(stored)),
            class,
            position: position(0),
        });
    }
    let (index, error) = DieError::first_in(numbers);
    Err(position(index).error(Cause::NotADie, error))
}

#[derive(Clone, Copy)]
pub struct ReadDie {
    pub die: Die,
    pub class: DieClass,
    pub position: Position,
}

/// The class of six numbers below 8 from the `phf` map, if they are a die.
#[inline(always)]
fn find_class(numbers: [u8; 6]) -> Option<DieClass> {
    LABELINGS
        .map
        .get(&key::octal(numbers))
        .copied()
        .map(DieClass)
}

/// Makes `run` give each die's digits in the order in which the tables store them.
pub fn in_stored_order(run: &mut Run, layout: Layout) {
    run.starts = layout.to_stored(run.starts);
}

/// The classes of a run's dice from the `phf` map, up to the first record that is no die.
pub fn classes_from_map(run: &Run) -> impl Iterator<Item = DieClass> {
    run.records()
        .map_while(|digits| find_class(digits.map(|[digit]| digit - b'0')))
}

/// The classes of a batch of dice from the fast index: 30 or more where there is no die.
#[inline(always)]
pub fn classes_from_index(run: &Run, columns: &[Column]) -> Column {
    let [a, b, c, d, e, f] = run.starts;
    let column = |start: u8| &columns[usize::from(start)];
    let (a, b, c, d, e, f) = (
        column(a),
        column(b),
        column(c),
        column(d),
        column(e),
        column(f),
    );
    let (mut slots, mut classes) = ([0; LANES], [0; LANES]);
    // The compiler vectorizes this loop, so its body must stay free of branches and calls.
    for lane in 0..LANES {
        let number = |column: &Column| column[lane] & 7;
        let numbers = [
            number(a),
            number(b),
            number(c),
            number(d),
            number(e),
            number(f),
        ];
        (slots[lane], classes[lane]) = key::labeling_slot(numbers);
    }
    for (class, slot) in classes.iter_mut().zip(slots) {
        *class ^= LABELING_INDEX.entry(slot);
    }
    classes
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
    let rows = tables::labelings().filter(|row| is_wanted(row.class));
    random.shuffled(rows.map(|row| *row.labeling).collect())
}

pub fn text(die: &Cube<u8>, layout: Layout, separator: &str) -> String {
    let digit = |number: u8| &"0123456"[number.into()..=number.into()];
    die.labels(layout).map(digit).join(separator)
}
