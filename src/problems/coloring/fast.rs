//! Clean lines of `coloring`, 32 at a time.
//!
//! The lines are transposed so that each has a vector lane. There all their signatures are
//! computed at once. Transposed back, each line is a lookup and one byte shuffle.

use crate::key::{self, Words};
use crate::lookup::{SIGNATURES, VISION_INDEX};
use crate::model::Layout;
use crate::problems::batch;
use crate::simd::{Column, Kernel, LANES, Row, Vectors};
use crate::text::Run;
use std::hint;

/// Six words and the spaces between them.
const TEXT_BYTES: usize = 35;
/// The last line of a batch is loaded as three rows.
const BATCH_BYTES: usize = (LANES - 1) * (TEXT_BYTES + 2) + 48;
/// A line's row has its signature at 0, its palette here, and last a byte that is 0 if it is clean.
const PALETTE: usize = 8;
const UNCLEAN: usize = 15;

/// Marks a character for [`Vectors::pick`].
const LITERAL: u8 = 0x80;
const IMPOSSIBLE_ROW: u8 = 255;

/// For each signature's row, how to pick its answer from a line's row; and last, its length.
static ANSWERS: [Row; 256] = {
    let mut impossible = [0; 16];
    let (word, mut i) = (super::read::IMPOSSIBLE.as_bytes(), 0);
    while i < word.len() {
        impossible[i] = LITERAL | word[i];
        i += 1;
    }
    (impossible[i], impossible[15]) = (LITERAL | b'\n', i as u8 + 1);

    let (mut answers, mut row) = ([impossible; 256], 0);
    while row < SIGNATURES.len() {
        answers[row][15] = 0;
        append_line(&mut answers[row], SIGNATURES[row].first);
        if let Some(second) = SIGNATURES[row].second {
            append_line(&mut answers[row], second);
        }
        row += 1;
    }
    answers
};

const fn append_line(answer: &mut Row, places: [u8; 6]) {
    let (start, mut i) = (answer[15] as usize, 0);
    while i < 6 {
        answer[start + i] = PALETTE as u8 + places[Layout::UFRBLD.faces()[i] as usize];
        i += 1;
    }
    answer[start + 6] = LITERAL | b'\n';
    answer[15] += 7;
}

/// A glance at the first line, which spares a file of odd lines a whole batch for each.
#[inline]
pub fn is_worth_trying(input: &[u8]) -> bool {
    batch::is_line_end_at(input, TEXT_BYTES) && input[0].is_ascii_uppercase() && input[5] == b' '
}

/// Answers the clean lines at the start of `input`, given as much room as that is long.
pub struct CleanLines<'a> {
    pub input: &'a [u8],
    pub room: &'a mut [u8],
}

impl Kernel for CleanLines<'_> {
    type Output = (usize, Run);

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> (usize, Run) {
        match self.input.get(TEXT_BYTES) {
            Some(b'\r') => self.answer::<{ TEXT_BYTES + 2 }>(vectors),
            _ => self.answer::<{ TEXT_BYTES + 1 }>(vectors),
        }
    }
}

impl CleanLines<'_> {
    #[inline(always)]
    fn answer<const LINE_BYTES: usize>(self, vectors: impl Vectors) -> (usize, Run) {
        let mut filled = 0;
        let run = batch::take_lines(
            self.input,
            LINE_BYTES,
            #[inline(always)]
            |batch| {
                for (lane, row) in summarize::<LINE_BYTES>(batch, vectors).iter().enumerate() {
                    if row[UNCLEAN] != 0 {
                        return lane;
                    }
                    let signature = u64::from_le_bytes(row.as_chunks().0[0]);
                    let (difference, found) = VISION_INDEX.probe(signature);
                    let found = hint::select_unpredictable(difference == 0, found, IMPOSSIBLE_ROW);
                    let answer = &ANSWERS[usize::from(found)];
                    self.room[filled..filled + 16].copy_from_slice(&vectors.pick(row, answer));
                    filled += usize::from(answer[15]);
                }
                LANES
            },
        );
        (filled, run)
    }
}

/// Each line's row.
#[inline(always)]
fn summarize<const LINE_BYTES: usize>(
    batch: &[u8; BATCH_BYTES],
    vectors: impl Vectors,
) -> [Row; LANES] {
    let text = [
        vectors.columns(batch, LINE_BYTES),
        vectors.columns(&batch[16..], LINE_BYTES),
        vectors.columns(&batch[32..], LINE_BYTES),
    ];
    let text: &[Column] = text.as_flattened();
    let mut summary = [[0; LANES]; 16];
    // The compiler vectorizes this loop, so its body must stay free of branches and calls.
    for lane in 0..LANES {
        let (mut words, mut unclean) = (Words::default(), 0);
        let mut farthest_from_a = 0;
        for (w, word) in words.iter_mut().enumerate() {
            for (i, letter) in word.iter_mut().enumerate() {
                *letter = text[6 * w + i][lane];
                farthest_from_a = letter.wrapping_sub(b'A').max(farthest_from_a);
            }
        }
        for w in 0..5 {
            unclean |= text[6 * w + 5][lane] ^ b' ';
        }
        for (i, byte) in batch::line_end(TEXT_BYTES, LINE_BYTES).iter().enumerate() {
            unclean |= text[TEXT_BYTES + i][lane] ^ byte;
        }
        summary[UNCLEAN][lane] = unclean | farthest_from_a.saturating_sub(b'Z' - b'A');

        let palette = key::palette(&words);
        let signature = signature(&words, &palette);
        for i in 0..6 {
            summary[i][lane] = signature[i];
            summary[PALETTE + i][lane] = palette[i];
        }
    }
    vectors.rows(&summary)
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
    key::word_byte(
        key::place(own, palette),
        key::place(hidden, palette),
        difference == 0,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::engine::Engine;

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

    /// A fast path that declined everything would still give the right answers.
    #[test]
    fn clean_lines_are_taken() {
        for engine in [Engine::Fast, Engine::Portable] {
            for end in ["\n", "\r\n"] {
                let input = &format!("AZZZZ ZAZZZ ZZAZZ ZZZAZ ZZZZA ZZZZZ{end}").repeat(70);
                let (input, room) = (input.as_bytes(), &mut [0; 4096]);
                assert!(is_worth_trying(input));
                assert_eq!(engine.run(CleanLines { input, room }).1.lines, 70);
            }
        }
    }
}
