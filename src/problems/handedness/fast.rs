//! Answers a run of dice, 32 at a time.

use crate::model::{DieClass, Handedness, tables};
use crate::problems::dice;
use crate::simd::LANES;
use crate::text::{Result, Run, Writer};
use fearless_simd::{prelude::*, u8x32};

/// The answers to four dice, by a bit for each that is right-handed; and last, their length.
static ANSWERS: [[u8; 32]; 16] = {
    let (mut answers, mut bits) = ([[b'\n'; 32]; 16], 0);
    while bits < answers.len() {
        let (mut len, mut die) = (0, 0);
        while die < 4 {
            let word = [Handedness::Left, Handedness::Right][bits >> die & 1].word();
            let (_, room) = answers[bits].split_at_mut(len);
            room.split_at_mut(word.len())
                .0
                .copy_from_slice(word.as_bytes());
            (len, die) = (len + word.len() + 1, die + 1);
        }
        answers[bits][31] = len as u8;
        bits += 1;
    }
    answers
};

#[inline(always)]
pub fn answer<S: Simd>(simd: S, run: &Run, output: &Writer) -> Result<usize> {
    let class = |hand| tables::classes().find(|class| class.handedness() == Some(hand));
    let [left, right] = [Handedness::Left, Handedness::Right]
        .map(|hand| class(hand).map(DieClass::number).expect("a standard die"));
    run.in_batches(
        simd,
        #[inline(always)]
        |columns, count| {
            let classes = u8x32::load_array(simd, dice::classes_from_index(run, columns));
            let (lefts, rights) = (
                classes.simd_eq(left).to_bitmask(),
                classes.simd_eq(right).to_bitmask(),
            );
            let count = count.min((lefts | rights).trailing_ones() as usize);
            output.fill(
                LANES * 8,
                #[inline(always)]
                |room| {
                    let mut filled = 0;
                    for four in 0..LANES / 4 {
                        let answers = &ANSWERS[(rights >> (4 * four)) as usize % 16];
                        room[filled..][..32].copy_from_slice(answers);
                        filled += usize::from(answers[31]);
                    }
                    // Keep only the first `count` answers. `right` is one byte longer than `left`.
                    count * "left\n".len() + (rights & ((1 << count) - 1)).count_ones() as usize
                },
            )?;
            Ok(count)
        },
    )
}
