//! Finds the classes of the dice in a run.

use super::dice::find_class;
use crate::key;
use crate::lookup::LABELING_INDEX;
use crate::model::{DieClass, Layout};
use crate::simd::{Column, LANES};
use crate::text::{Columns, Result, Run};
use fearless_simd::{prelude::*, u8x32};

fn in_stored_order(run: Run, layout: Layout) -> Run {
    run.reordered(|starts| layout.to_stored(starts))
}

/// The classes of a run's dice from the `phf` map, up to the first record that is no die.
pub fn from_map(run: Run, layout: Layout) -> impl Iterator<Item = DieClass> {
    let records = in_stored_order(run, layout).records();
    records.map_while(|digits| find_class(digits.map(|[digit]| digit - b'0')))
}

/// How many batches are classified at a time. Each step below is done for all of them before the
/// next, so that the CPU need not wait for one batch's lookups before it starts on another.
const BATCHES: usize = 16;

/// Calls `take` with the classes of [`LANES`] dice from the fast index, 30 or more where there is no
/// die, and with how many are in the run. It stops when `take` returns fewer than [`LANES`].
/// Returns how many were taken in all.
#[inline(always)]
pub fn from_index<S: Simd>(
    simd: S,
    run: Run,
    layout: Layout,
    mut take: impl FnMut(u8x32<S>, usize) -> Result<usize>,
) -> Result<usize> {
    let mut run = in_stored_order(run, layout);
    let mut columns = Columns::EMPTY;
    let mut taken = 0;
    let mut slots = [[0; LANES]; BATCHES];
    let mut checks = [[0; LANES]; BATCHES];
    let mut entries = [[0; LANES]; BATCHES];
    loop {
        let mut len = 0;
        for batch in 0..BATCHES {
            len += run.next_batch(simd, &mut columns);
            (slots[batch], checks[batch]) = slots_and_checks(&columns, run.starts);
            if len < (batch + 1) * LANES {
                break;
            }
        }
        let slots = &slots.as_flattened()[..len];
        for (entry, &slot) in entries.as_flattened_mut().iter_mut().zip(slots) {
            *entry = LABELING_INDEX.entry(slot);
        }
        for (batch, (entries, checks)) in entries.iter().zip(&checks).enumerate() {
            let classes =
                u8x32::load_array_ref(simd, entries) ^ u8x32::load_array_ref(simd, checks);
            let count = take(classes, LANES.min(len - batch * LANES))?;
            taken += count;
            if count < LANES {
                return Ok(taken);
            }
        }
    }
}

/// Each lane's [`key::labeling_slot`].
#[inline(always)]
fn slots_and_checks(columns: &Columns, [a, b, c, d, e, f]: [u8; 6]) -> ([u16; LANES], Column) {
    let column = |start: u8| &columns.0[usize::from(start) % columns.0.len()];
    let (a, b, c) = (column(a), column(b), column(c));
    let (d, e, f) = (column(d), column(e), column(f));
    let mut slots = [0; LANES];
    let mut checks = [0; LANES];
    // The compiler vectorizes this loop, so its body must stay free of branches and calls.
    for lane in 0..LANES {
        let n = |column: &Column| column[lane] & 7;
        let numbers = [n(a), n(b), n(c), n(d), n(e), n(f)];
        (slots[lane], checks[lane]) = key::labeling_slot(numbers);
    }
    (slots, checks)
}
