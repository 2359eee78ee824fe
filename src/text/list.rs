//! The rule that tells a list in brackets from a line of labels. `docs/problems.md` states it.

use super::error::{Cause, Error, Position};

const BRACKETS: [[u8; 2]; 3] = [*b"[]", *b"()", *b"{}"];

/// Whether the first of `count` labels opens a bracket that only the last closes. `unquoted` gives
/// each by its index, unless it is in quotes.
#[inline]
pub fn is_bracketed<'a>(count: usize, unquoted: impl Fn(usize) -> Option<&'a [u8]>) -> bool {
    // A bracket alone may be one of six faces.
    let label = |index| unquoted(index).filter(|text| text.len() > 1 || count > 6);
    let label = |index| label(index).unwrap_or_default();
    if count < 2 || !label(0).iter().any(is_opening) {
        return false;
    }
    BRACKETS.into_iter().any(|[open, close]| {
        // For each open bracket, the label that has it.
        let mut openers = Vec::new();
        for index in 0..count {
            for &byte in label(index) {
                if byte == open {
                    openers.push(index);
                } else if byte == close && openers.pop() == Some(0) && index == count - 1 {
                    return true;
                }
            }
        }
        false
    })
}

#[inline]
pub fn is_opening(byte: &u8) -> bool {
    BRACKETS.iter().any(|[open, _]| open == byte)
}

#[cold]
pub fn refusal(position: Position) -> Error {
    let expected =
        "six labels; remove the brackets, or put quotes around the labels that have them";
    position.mismatch(Cause::Unexpected, "a list in brackets", expected)
}
