//! Answers a run of dice, 32 at a time.

use crate::model::{DieClass, Handedness, Layout, tables};
use crate::problems::classify;
use crate::simd::LANES;
use crate::text::{Result, Run, Writer};
use fearless_simd::prelude::*;

/// The answers to eight dice, by a bit for each that is right-handed.
static ANSWERS: [[u8; 48]; 256] = {
    let mut answers = [[b'\n'; 48]; 256];
    let mut bits = 0;
    while bits < answers.len() {
        let mut len = 0;
        let mut die = 0;
        while die < 8 {
            let word = Handedness::ALL[bits >> die & 1].word();
            let (_, room) = answers[bits].split_at_mut(len);
            let (room, _) = room.split_at_mut(word.len());
            room.copy_from_slice(word.as_bytes());
            len += word.len() + 1;
            die += 1;
        }
        bits += 1;
    }
    answers
};

#[inline(always)]
pub fn answer<S: Simd>(simd: S, run: Run, layout: Layout, output: &Writer) -> Result<usize> {
    let class = |hand| tables::classes().find(|class| class.handedness() == Some(hand));
    let number = |hand| class(hand).map(DieClass::number).expect("a standard die");
    let left = number(Handedness::Left);
    let right = number(Handedness::Right);
    classify::from_index(
        simd,
        run,
        layout,
        #[inline(always)]
        |classes, count| {
            let lefts = classes.simd_eq(left).to_bitmask();
            let rights = classes.simd_eq(right).to_bitmask();
            let count = count.min((lefts | rights).trailing_ones() as usize);
            output.fill(
                8 * LANES,
                #[inline(always)]
                |room| write(rights, count, &mut room[..8 * LANES]),
            )?;
            Ok(count)
        },
    )
}

/// Writes the answers to a whole batch, and returns the length of the first `count`.
#[inline(always)]
fn write(rights: u64, count: usize, room: &mut [u8]) -> usize {
    // `right` is one byte longer than `left`.
    let len =
        |dice: usize| dice * "left\n".len() + (rights & ((1 << dice) - 1)).count_ones() as usize;
    for (eight, bits) in (rights as u32).to_le_bytes().into_iter().enumerate() {
        room[len(8 * eight)..][..48].copy_from_slice(&ANSWERS[usize::from(bits)]);
    }
    len(count)
}
