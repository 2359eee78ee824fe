//! Writes the groups. A number is its block's digits, made once, and its offset's four digits,
//! made for many offsets at a time.

use super::groups::{BLOCK_DICE, BitSet, Group};
use crate::text::{Result, Writer};
use fearless_simd::{Level, dispatch};

/// Small enough that the output buffer is nearly full whenever it is flushed.
const NUMBERS_AT_ONCE: usize = 512;
/// A space and the ten digits of four billion.
const MAX_WIDTH: usize = 11;
/// Of 64 random dice, two are in a given class on average, and seldom more than this.
const BITS_AT_ONCE: usize = 5;

type Offsets = [u16; BLOCK_DICE + BITS_AT_ONCE];

pub fn groups(groups: &[Group], output: &Writer, level: Level) -> Result<()> {
    output.write(groups.len().to_string().as_bytes())?;
    let offsets = &mut [0; BLOCK_DICE + BITS_AT_ONCE];
    for &group in groups {
        dispatch!(level, _ => line(group, offsets, output))?;
    }
    output.write(b"\n")
}

#[inline(always)]
fn line(group: Group, offsets: &mut Offsets, output: &Writer) -> Result<()> {
    // Each number follows a space, except the first, which follows a line end.
    let mut separator = b'\n';
    let mut digits = [0; NUMBERS_AT_ONCE];
    for (block, bits) in (0..).zip(group.blocks) {
        for offsets in list(&group.members(bits), offsets).chunks(NUMBERS_AT_ONCE) {
            let digits = &mut digits[..offsets.len()];
            for (digits, &offset) in digits.iter_mut().zip(offsets) {
                *digits = four_digits(offset);
            }
            output.fill(
                digits.len() * MAX_WIDTH,
                #[inline(always)]
                |room| {
                    let filled = numbers(block, digits, room);
                    room[0] = std::mem::replace(&mut separator, b' ');
                    filled
                },
            )?;
        }
    }
    Ok(())
}

/// Lists the set bits. Writing a few too many is faster than a mispredicted branch for each word.
#[inline(always)]
fn list<'a>(members: &BitSet, offsets: &'a mut Offsets) -> &'a [u16] {
    let mut len = 0;
    for (word, mut bits) in members.iter().copied().enumerate() {
        let first = 64 * word as u16;
        let mut next = len;
        len += bits.count_ones() as usize;
        loop {
            for offset in &mut offsets[next..next + BITS_AT_ONCE] {
                *offset = first + bits.trailing_zeros() as u16;
                bits &= bits.wrapping_sub(1);
            }
            next += BITS_AT_ONCE;
            if bits == 0 {
                break;
            }
        }
    }
    &offsets[..len]
}

const ZEROS: u32 = u32::from_le_bytes(*b"0000");

/// The ASCII digits, the first lowest. All arithmetic is in 16 bits, which vectorizes well.
#[inline(always)]
fn four_digits(offset: u16) -> u32 {
    let two_digits = |n: u16| {
        let tens = (n * 103) >> 10; // `n / 10`, for `n` below 100
        u32::from(tens | (n - 10 * tens) << 8)
    };
    two_digits(offset / 100) | two_digits(offset % 100) << 16 | ZEROS
}

fn numbers(block: u64, digits: &[u32], room: &mut [u8]) -> usize {
    match block.checked_ilog10() {
        None => without_leading_zeros(digits, room),
        Some(0) => of_width::<6>(block, digits, room),
        Some(1) => of_width::<7>(block, digits, room),
        Some(2) => of_width::<8>(block, digits, room),
        Some(3) => of_width::<9>(block, digits, room),
        Some(4) => of_width::<10>(block, digits, room),
        Some(_) => of_width::<MAX_WIDTH>(block, digits, room),
    }
}

fn without_leading_zeros(digits: &[u32], room: &mut [u8]) -> usize {
    let mut filled = 0;
    for digits in digits {
        let zeros = (digits ^ ZEROS).trailing_zeros() / 8;
        let number = &mut room[filled..][..5];
        number[0] = b' ';
        number[1..].copy_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
        filled += 5 - zeros as usize;
    }
    filled
}

fn of_width<const WIDTH: usize>(block: u64, digits: &[u32], room: &mut [u8]) -> usize {
    let mut template = [b' '; WIDTH];
    let mut rest = block;
    for digit in template[1..WIDTH - 4].iter_mut().rev() {
        *digit = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    for (number, digits) in room.as_chunks_mut::<WIDTH>().0.iter_mut().zip(digits) {
        *number = template;
        number[WIDTH - 4..].copy_from_slice(&digits.to_le_bytes());
    }
    digits.len() * WIDTH
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No test could afford the billions of dice that reach the widest numbers.
    #[test]
    fn numbers_of_every_width_are_decimal() {
        for block in [
            0, 1, 9, 10, 99, 100, 999, 1_000, 9_999, 10_000, 99_999, 100_000, 400_000,
        ] {
            let offsets = u16::from(block == 0)..10_000;
            let digits: Vec<_> = offsets.clone().map(four_digits).collect();
            let mut room = vec![0; digits.len() * MAX_WIDTH];
            let filled = numbers(block, &digits, &mut room);
            let expected = offsets.map(|offset| format!(" {}", block * 10_000 + u64::from(offset)));
            assert_eq!(room[..filled], *expected.collect::<String>().as_bytes());
        }
    }
}
