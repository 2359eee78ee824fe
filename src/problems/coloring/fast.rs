//! Answers a run of visions, 32 at a time.
//!
//! Each vision has a vector lane, where all their signatures are computed at once. Transposed
//! back, each answer is a lookup and one byte shuffle.

use super::read::IMPOSSIBLE;
use crate::key::{self, Words};
use crate::lookup::{SIGNATURES, VISION_INDEX};
use crate::model::{Cube, Layout};
use crate::simd::{self, Column, LANES, Row};
use crate::text::{Columns, Result, Run, Writer};
use fearless_simd::{prelude::*, u8x16, u64x2};

/// A vision's summary is 16 bytes: its signature at offset 0, and its sorted colours at this one.
const PALETTE: usize = 8;
/// Marks a byte of an answer that stands for itself, and not for a place in the summary.
const LITERAL: u8 = 0x80;
/// Holds the answers to a batch.
const ROOM: usize = 16 * LANES;
const IMPOSSIBLE_ROW: u8 = 255;
/// No answer at all, for the lanes past the end of a run.
const EMPTY_ROW: u8 = 254;

/// For each signature's row, how to pick its answer from a summary, and how long that is.
pub struct Answers {
    picks: [Row; 256],
    lens: [u8; 256],
}

impl Answers {
    pub fn new(layout: Layout) -> Self {
        let mut picks = [[0; 16]; 256];
        let mut lens = [0; 256];
        let mut add_line = |row: usize, line: &[u8]| {
            for &pick in line.iter().chain(&[LITERAL | b'\n']) {
                picks[row][usize::from(lens[row])] = pick;
                lens[row] += 1;
            }
        };
        let impossible: Vec<_> = IMPOSSIBLE.bytes().map(|byte| LITERAL | byte).collect();
        add_line(IMPOSSIBLE_ROW.into(), &impossible);
        for (row, signature) in SIGNATURES.iter().enumerate() {
            for places in [signature.first].into_iter().chain(signature.second) {
                let places = Cube(places).labels(layout);
                add_line(row, &places.map(|place| PALETTE as u8 + place));
            }
        }
        Self { picks, lens }
    }

    /// Returns how many bytes the answers take.
    #[inline(always)]
    fn write<S: Simd>(
        &self,
        summaries: &[u8x16<S>; LANES],
        rows: &Column,
        room: &mut [u8],
    ) -> usize {
        // The fixed size and the remainder below spare the loop its bounds checks.
        let room = &mut room[..ROOM + 16];
        let mut filled = 0;
        for (summary, &row) in summaries.iter().zip(rows) {
            let picks = u8x16::load_array_ref(summary.simd, &self.picks[usize::from(row)]);
            let answer = summary.swizzle_dyn_precise(picks) | picks.saturating_sub(LITERAL);
            answer.store_slice(&mut room[filled % ROOM..][..16]);
            filled += usize::from(self.lens[usize::from(row)]);
        }
        filled
    }
}

#[inline(always)]
pub fn answer<S: Simd>(simd: S, mut run: Run, answers: &Answers, output: &Writer) -> Result<usize> {
    let mut columns = Columns::EMPTY;
    let mut taken = 0;
    let mut count = LANES;
    while count == LANES {
        count = run.next_batch(simd, &mut columns);
        taken += count;
        let summaries = simd::rows(simd, &summarize(&columns.0, run.starts));
        // All the lookups come first, so that no store waits for one to learn its address.
        let mut rows = [0; LANES];
        for (row, summary) in rows.iter_mut().zip(&summaries) {
            let signature = u64::from_le(summary.bitcast::<u64x2<S>>()[0]);
            *row = VISION_INDEX.get_or(signature, IMPOSSIBLE_ROW);
        }
        if count < LANES {
            rows[count..].fill(EMPTY_ROW);
        }
        output.fill(
            ROOM + 16,
            #[inline(always)]
            |room| answers.write(&summaries, &rows, room),
        )?;
    }
    Ok(taken)
}

/// The columns of the visions' summaries.
#[inline(always)]
fn summarize(text: &[Column], starts: [u8; 6]) -> [Column; 16] {
    let [a, b, c, d, e, f] = starts;
    let word = |start: u8| -> &[Column; 5] { &text[start.into()..][..5].as_chunks().0[0] };
    let (a, b, c, d, e, f) = (word(a), word(b), word(c), word(d), word(e), word(f));
    let mut summaries = [[0; LANES]; 16];
    // The compiler vectorizes this loop, so its body must stay free of branches and calls.
    for lane in 0..LANES {
        let word = |[a, b, c, d, e]: &[Column; 5]| [a[lane], b[lane], c[lane], d[lane], e[lane]];
        let words = [word(a), word(b), word(c), word(d), word(e), word(f)];
        // All letters have the same case, so only those that are printed need converting.
        let palette = key::palette(&words);
        let signature = signature(&words, &palette);
        for i in 0..6 {
            summaries[i][lane] = signature[i];
            summaries[PALETTE + i][lane] = palette[i] & !(b'a' - b'A');
        }
    }
    summaries
}

/// [`key::signature`] without its table of weights, which vector lanes cannot index.
#[inline(always)]
fn signature([a, b, c, d, e, f]: &Words, palette: &[u8; 6]) -> [u8; 6] {
    let byte = |word| word_byte(word, palette);
    key::sorted([byte(a), byte(b), byte(c), byte(d), byte(e), byte(f)])
}

#[inline(always)]
fn word_byte(&[own, a, b, c, d]: &[u8; 5], palette: &[u8; 6]) -> u8 {
    let sum = |colors: &[u8]| colors.iter().fold(0_u8, |sum, &c| sum.wrapping_add(c));
    // The sums only propose the hidden colour; the comparison below proves it.
    let hidden = sum(palette).wrapping_sub(sum(&[own, a, b, c, d]));
    let whole = key::sorted([own, a, b, c, d, hidden]);
    let difference = (0..6).fold(0, |bits, i| bits | (whole[i] ^ palette[i]));
    let own = key::place(own, palette);
    let hidden = key::place(hidden, palette);
    key::word_byte(own, hidden, difference == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_to_a_signature_agree_on_every_word_for_every_palette() {
        for signature_row in &SIGNATURES {
            let mut words = signature_row.words;
            let palette = key::palette(&words);
            for n in 0..8_u16.pow(4) {
                words[0][1..].copy_from_slice(
                    &[0, 3, 6, 9].map(|bit| b"ABCDEFGZ"[usize::from(n >> bit & 7)]),
                );
                assert_eq!(
                    signature(&words, &palette),
                    key::signature(&words, &palette)
                );
            }
        }
    }
}
