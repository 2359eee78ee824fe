//! Reads a vision.

use crate::key::Words;
use crate::model::Vision;
use crate::text::{Cause, Reader, Result};

pub const IMPOSSIBLE: &str = "Impossible";

#[inline]
pub fn read_vision(reader: &mut Reader) -> Result<Vision> {
    let mut words = Words::default();
    // A bit for each letter seen so far: capitals in the low half, small letters in the high half.
    let mut seen = 0_u64;
    for (found, word) in words.iter_mut().enumerate() {
        reader.expect_value(found, "words")?;
        let value = reader.value()?;
        let is_word = |letters: &&[u8; 5]| letters.iter().all(u8::is_ascii_alphabetic);
        let Some(letters) = value.text.try_into().ok().filter(is_word) else {
            return Err(value.mismatch(Cause::Unexpected, "a word of five letters A to Z"));
        };
        for (capital, letter) in word.iter_mut().zip(letters) {
            seen |= 1 << (letter % 64);
            *capital = letter & !(b'a' - b'A');
        }
        let in_both_cases = seen & seen >> 32;
        if in_both_cases != 0 {
            let capital = char::from(64 + in_both_cases.trailing_zeros() as u8);
            let small = capital.to_ascii_lowercase();
            let expected = format_args!("only one of {capital} and {small} in a case");
            return Err(value.mismatch(Cause::MixedCase, expected));
        }
    }
    Ok(Vision(words))
}
