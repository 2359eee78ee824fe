// Sicily 1128, by table lookup: is each die left- or right-handed?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    while let Some(text) = input.seek_record() {
        let mut hand = handedness(&text[..6]);
        let mut len = 6;
        if hand == 0 {
            // There may be spaces between the digits.
            let mut digits = [0; 6];
            len = 0;
            for digit in &mut digits {
                len = skip_blanks(text, len) + 1;
                *digit = text[len - 1];
            }
            hand = handedness(&digits);
            if hand == 0 {
                return Err("the six digits of a standard die");
            }
        }
        input.next += len;
        // Copying a fixed size and cutting it back is faster than choosing a size.
        let end = output.len() + 4 + hand;
        output.extend_from_slice([b"left\n   ", b"right\n  "][hand - 1]);
        output.truncate(end);
        if end >= BLOCK {
            flush(output);
        }
    }
    Ok(())
}

/// 1 for left, 2 for right, and 0 if the six bytes are no standard die.
#[inline(always)]
fn handedness(digits: &[u8]) -> usize {
    let (a, b, c) = (digits[0], digits[1], digits[2]);
    let key = u64::from_le_bytes([a, b, c, digits[3], digits[4], digits[5], 0, 0]);
    let (die, hand) = &DICE[(key.wrapping_mul(MULTIPLIER) >> 56) as usize];
    usize::from(*hand) * usize::from(die[..] == digits[..6])
}

#[rustfmt::skip]
const MULTIPLIER: u64 =
    include!("rows/standard_multiplier");

/// A perfect hash of the 48 standard dice: their east, west, north, south, top and bottom faces.
#[rustfmt::skip]
static DICE: [([u8; 6], u8); 256] = [
    include!("rows/standard_dice.rs"),
];
