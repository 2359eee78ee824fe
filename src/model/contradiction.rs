//! The reason why a vision has no row.

use crate::key::{self, Words};
use core::fmt;

/// Why no cube fits a [`Vision`](crate::Vision). It displays as a sentence that counts words
/// from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contradiction {
    /// A word sees a colour that no face has.
    #[non_exhaustive]
    UnknownColor {
        /// The word's place among the six, from 0.
        index: usize,
        /// The colour.
        color: char,
    },
    /// A word sees a colour more often than the other five faces have it.
    #[non_exhaustive]
    SeenTooOften {
        /// The word's place among the six, from 0.
        index: usize,
        /// The colour.
        color: char,
        /// How often the word sees it.
        seen: usize,
        /// How many other faces have it.
        available: usize,
    },
    /// The faces do not pair up. The one face that a word does not see lies opposite it, and must
    /// see the same four neighbours.
    #[non_exhaustive]
    Unpaired {
        /// The place, from 0, of a word that is left over when as many as possible are paired.
        index: usize,
        /// That word's own colour.
        color: char,
        /// The colour that it does not see.
        hidden: char,
    },
}

pub(crate) fn find(words: &Words) -> Option<Contradiction> {
    let palette = key::palette(words);
    let count = |colors: &[u8], color: u8| colors.iter().filter(|&&c| c == color).count();
    let mut needs = [(0, 0); 6];
    for (index, word) in words.iter().enumerate() {
        for &letter in &word[1..] {
            let color = char::from(letter);
            let seen = count(&word[1..], letter);
            let available = count(&palette, letter) - usize::from(letter == word[0]);
            if !palette.contains(&letter) {
                return Some(Contradiction::UnknownColor { index, color });
            } else if seen > available {
                return Some(Contradiction::SeenTooOften {
                    index,
                    color,
                    seen,
                    available,
                });
            }
        }
        let is_hidden = |&color: &u8| count(word, color) < count(&palette, color);
        needs[index] = (word[0], palette.into_iter().find(is_hidden)?);
    }

    let mut paired = [false; 6];
    for (index, (color, hidden)) in needs.into_iter().enumerate() {
        if paired[index] {
            continue;
        }
        match (index + 1..6).find(|&other| !paired[other] && needs[other] == (hidden, color)) {
            Some(other) => paired[other] = true,
            None => {
                return Some(Contradiction::Unpaired {
                    index,
                    color: color.into(),
                    hidden: hidden.into(),
                });
            }
        }
    }
    None
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownColor { index, color } => {
                let word = index + 1;
                write!(f, "word {word} sees {color}, which is no face's colour")
            }
            Self::SeenTooOften {
                index,
                color,
                seen,
                available,
            } => {
                let word = index + 1;
                write!(f, "word {word} sees {color} on {seen} of its sides, ")?;
                match available {
                    0 => write!(f, "but no other face is {color}"),
                    1 => write!(f, "but only 1 other face is {color}"),
                    _ => write!(f, "but only {available} other faces are {color}"),
                }
            }
            Self::Unpaired {
                index,
                color,
                hidden,
            } => write!(
                f,
                "opposite faces see the same four neighbours, so the {color} of word {} needs \
                 another word that starts with {hidden} and sees the same, and there are too few",
                index + 1
            ),
        }
    }
}
