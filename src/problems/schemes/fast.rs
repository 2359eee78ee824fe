//! Clean lines of `schemes`, 32 at a time: checked and packed in vector lanes, then looked up.

use super::groups::Groups;
use crate::key;
use crate::lookup::LABELING_INDEX;
use crate::model::DieClass;
use crate::problems::batch;
use crate::simd::{Kernel, LANES, Vectors};
use crate::text::{Result, Run};

/// Six digits and the spaces between them.
const TEXT_BYTES: usize = 11;
const BATCH_BYTES: usize = LANES * 16;

/// A glance at the first line, which spares a file of odd lines a whole batch for each.
#[inline]
pub fn is_worth_trying(input: &[u8]) -> bool {
    batch::is_line_end_at(input, TEXT_BYTES) && input[1] == b' '
}

/// Adds the clean lines at the start of `input` to `dice`, until there are `limit` dice.
pub struct CleanLines<'a> {
    pub input: &'a [u8],
    pub dice: &'a mut Groups,
    pub limit: u64,
}

impl Kernel for CleanLines<'_> {
    type Output = Result<Run>;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> Result<Run> {
        match self.input.get(TEXT_BYTES) {
            Some(b'\r') => self.classify::<{ TEXT_BYTES + 2 }>(vectors),
            _ => self.classify::<{ TEXT_BYTES + 1 }>(vectors),
        }
    }
}

impl CleanLines<'_> {
    #[inline(always)]
    fn classify<const LINE_BYTES: usize>(self, vectors: impl Vectors) -> Result<Run> {
        let mut added = Ok(());
        let run = batch::take_lines(
            self.input,
            LINE_BYTES,
            #[inline(always)]
            |batch| {
                let (slots, checks) = addresses::<LINE_BYTES>(batch, vectors);
                let classes: [u8; LANES] =
                    std::array::from_fn(|lane| LABELING_INDEX.entry(slots[lane]) ^ checks[lane]);
                let dice = classes
                    .iter()
                    .take_while(|&&class| usize::from(class) < DieClass::COUNT)
                    .count();
                let dice = (self.limit - self.dice.len()).min(dice as u64) as usize;
                added = self.dice.extend(classes, dice);
                if added.is_ok() { dice } else { 0 }
            },
        );
        added.map(|()| run)
    }
}

/// Each line's [`key::labeling_slot`]. An unclean line gets that of six zeros, which are no die.
#[inline(always)]
fn addresses<const LINE_BYTES: usize>(
    batch: &[u8; BATCH_BYTES],
    vectors: impl Vectors,
) -> ([u16; LANES], [u8; LANES]) {
    let text = vectors.columns(batch, LINE_BYTES);
    let (mut slots, mut checks) = ([0; LANES], [0; LANES]);
    // The compiler vectorizes this loop, so its body must stay free of branches and calls.
    for lane in 0..LANES {
        let (mut digits, mut stray_bits) = ([0; 6], 0);
        for (i, digit) in digits.iter_mut().enumerate() {
            *digit = text[2 * i][lane] ^ b'0';
            stray_bits |= *digit;
        }
        stray_bits &= !7;
        for i in 0..5 {
            stray_bits |= text[2 * i + 1][lane] ^ b' ';
        }
        for (i, byte) in batch::line_end(TEXT_BYTES, LINE_BYTES).iter().enumerate() {
            stray_bits |= text[TEXT_BYTES + i][lane] ^ byte;
        }
        let kept_bits = if stray_bits == 0 { 7 } else { 0 };
        (slots[lane], checks[lane]) = key::labeling_slot(digits.map(|digit| digit & kept_bits));
    }
    (slots, checks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::engine::Engine;

    /// A fast path that declined everything would still give the right answers.
    #[test]
    fn clean_lines_are_taken() {
        for engine in [Engine::Fast, Engine::Portable] {
            for line in ["1 6 2 5 4 3\n", "1 6 2 5 4 3\r\n"] {
                let (input, dice, limit) = (&line.repeat(70).into_bytes(), &mut Groups::new(), 99);
                assert!(is_worth_trying(input));
                assert_eq!(
                    engine.run(CleanLines { input, dice, limit }).unwrap().lines,
                    70
                );
            }
        }
    }
}
