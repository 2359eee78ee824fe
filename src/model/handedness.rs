//! The two standard dice.

use crate::choice::{NameError, place_among};
use core::fmt;
use core::str::FromStr;

/// Which of the two standard dice a die is. It displays as `left` or `right`, and parses from those in
/// any case.
///
/// ```
/// use cubetab::Handedness;
///
/// assert_eq!("Left".parse(), Ok(Handedness::Left));
/// assert_eq!(Handedness::ALL.map(|hand| hand.to_string()), ["left", "right"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Handedness {
    /// It can show 1 east, 2 north and 3 down.
    Left,
    /// It can show 1 east, 2 north and 3 up.
    Right,
}

impl Handedness {
    /// Both hands.
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Handedness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Handedness {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        const NAMES: &[&str] = &[Handedness::Left.word(), Handedness::Right.word()];
        Ok(Self::ALL[place_among(NAMES, text)?])
    }
}
