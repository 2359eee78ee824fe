//! Clean lines of `handedness`, four at a time: a load and a multiplication for each, then one
//! branch and one store for all.

use crate::lookup::STANDARD_INDEX;
use crate::model::Handedness;
use crate::problems::batch::line_end;
use crate::text::{Result, Run, Writer};

const TEXT_BYTES: usize = 6;
const LINES: usize = 4;
const BATCH_BYTES: usize = LINES * 8;

/// The answers to four dice, by a bit for each with the first highest; and last, their length.
static ANSWERS: [[u8; BATCH_BYTES]; 1 << LINES] = {
    let (mut answers, mut bits) = ([[b'\n'; BATCH_BYTES]; 1 << LINES], 0);
    while bits < answers.len() {
        let (mut len, mut line) = (0, LINES);
        while line > 0 {
            line -= 1;
            let word = [Handedness::Left, Handedness::Right][bits >> line & 1].word();
            let (_, room) = answers[bits].split_at_mut(len);
            room.split_at_mut(word.len())
                .0
                .copy_from_slice(word.as_bytes());
            len += word.len() + 1;
        }
        answers[bits][BATCH_BYTES - 1] = len as u8;
        bits += 1;
    }
    answers
};

/// Answers the clean lines at the start of `input`, but for the last few.
#[inline]
pub fn answer(input: &[u8], output: &Writer) -> Result<Run> {
    let answer_lines = match input.get(TEXT_BYTES) {
        Some(b'\n') => answer_lines::<{ TEXT_BYTES + 1 }>,
        Some(b'\r') => answer_lines::<{ TEXT_BYTES + 2 }>,
        _ => return Ok(Run::default()),
    };
    output.fill(input.len(), |room| answer_lines(input, room))
}

fn answer_lines<const LINE_BYTES: usize>(input: &[u8], room: &mut [u8]) -> (usize, Run) {
    // A line as a word, without its digits; and which of the word's bits are the line's.
    let mut end = [0; 8];
    end[TEXT_BYTES..LINE_BYTES].copy_from_slice(line_end(TEXT_BYTES, LINE_BYTES));
    let (end, line_bits) = (u64::from_le_bytes(end), u64::MAX >> (64 - 8 * LINE_BYTES));

    let (mut unread, mut filled) = (input, 0);
    while let Some(batch) = unread.first_chunk::<BATCH_BYTES>() {
        let (mut rights, mut faults) = (0, 0);
        for line in 0..LINES {
            let word = u64::from_le_bytes(batch[line * LINE_BYTES..].as_chunks().0[0]);
            let (difference, is_right) = STANDARD_INDEX.probe(word);
            rights = 2 * rights + usize::from(is_right);
            faults |= difference ^ end;
        }
        if faults & line_bits != 0 {
            break;
        }
        let answer = &ANSWERS[rights % ANSWERS.len()];
        room[filled..][..BATCH_BYTES].copy_from_slice(answer);
        filled += usize::from(answer[BATCH_BYTES - 1]);
        unread = &unread[LINES * LINE_BYTES..];
    }
    let lines = (input.len() - unread.len()) / LINE_BYTES;
    (
        filled,
        Run {
            lines,
            line_bytes: LINE_BYTES,
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fast path that declined everything would still give the right answers.
    #[test]
    fn clean_lines_are_taken() {
        let lines = |input: String| {
            let mut run = Run::default();
            let answer = |output: &Writer| answer(input.as_bytes(), output).map(|r| run = r);
            Writer::scope(&mut std::io::sink(), answer).unwrap();
            run.lines
        };
        assert_eq!(lines("162534\n".repeat(41)), 40);
        assert_eq!(lines("162543\r\n".repeat(41)), 40);
    }
}
