//! What can go wrong between a reader and a writer.

use super::printable::printable;
use std::fmt::{self, Write};
use std::io;
use std::str::Utf8Error;

/// Why a run stopped.
///
/// Needs the feature `std`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is bad.
    #[error(transparent)]
    Input(#[from] InputError),
    /// Reading failed.
    #[error("cannot read: {0}")]
    Read(#[source] io::Error),
    /// Writing failed.
    #[error("cannot write: {0}")]
    Write(#[source] io::Error),
    /// There is no memory left for the dice of `schemes`.
    #[error("out of memory: schemes holds five bits for each die, and reserves up to twice that")]
    OutOfMemory,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault in the input, and its place.
///
/// It displays as one line: `LINE:COLUMN: found this, expected that`.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{}: {}", self.line(), self.column(), self.message())]
pub struct InputError(Box<Fault>);

/// Boxed, so that the results on a solver's hot path stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    position: Position,
    cause: Cause,
    message: String,
}

impl InputError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.position.line
    }

    /// The column, in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.position.column
    }

    /// The kind of fault.
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// What was found and what was expected. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn add_hint(&mut self, hint: &str) {
        self.0.message += hint;
    }
}

/// The kinds of [`InputError`].
///
/// Needs the feature `std`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Text that is not valid in its encoding.
    Encoding,
    /// A character or value that does not belong where it stands.
    Unexpected,
    /// A line or the input ends before its record does.
    Incomplete,
    /// A die has a number twice, or one outside 1 to 6.
    NotADie,
    /// A die's opposite faces do not sum to 7.
    NotStandard,
    /// One case uses a letter in both upper and lower case.
    MixedCase,
    /// The count of dice is missing, out of range, or not the number of dice.
    Count,
    /// There are too many headings, or a heading or label is too long.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    #[cold]
    pub fn error(self, cause: Cause, message: impl fmt::Display) -> Error {
        let fault = Fault {
            position: self,
            cause,
            message: message.to_string(),
        };
        InputError(Box::new(fault)).into()
    }

    #[cold]
    pub fn mismatch(
        self,
        cause: Cause,
        found: impl fmt::Display,
        expected: impl fmt::Display,
    ) -> Error {
        self.error(cause, format_args!("found {found}, expected {expected}"))
    }
}

/// A user's bytes as they may appear in a message: quoted and cut short, with all but printable
/// text escaped. The alternate form `{:#}` escapes everything outside ASCII too.
pub struct Excerpt<'a>(pub &'a [u8]);

impl Excerpt<'_> {
    pub const MAX_BYTES: usize = 24;
}

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shown, rest) = self.0.split_at(self.0.len().min(Self::MAX_BYTES));
        let ellipsis = if rest.is_empty() { "" } else { "..." };
        if f.alternate() {
            return write!(f, "\"{}\"{ellipsis}", shown.escape_ascii());
        }
        let is_cut = |error: &Utf8Error| error.error_len().is_none() && !rest.is_empty();
        let cut_character = str::from_utf8(shown).err().filter(is_cut);
        f.write_char('"')?;
        for chunk in shown[..cut_character.map_or(shown.len(), |e| e.valid_up_to())].utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    // Byte for byte as the exported checker, which is in C, escapes them.
                    ..='\x7F' => (character as u8).escape_ascii().fmt(f)?,
                    _ => printable(&character.to_string()).fmt(f)?,
                }
            }
            chunk.invalid().escape_ascii().fmt(f)?;
        }
        write!(f, "\"{ellipsis}")
    }
}

/// A number and its noun: `1 die`, `2 dice`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
