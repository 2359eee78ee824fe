//! One record of an input, and how records are written.

use crate::model::{Die, Layout, Vision};

/// One record of a problem's input.
///
/// Needs the feature `std`.
///
/// ```
/// use cubetab::{Problem, Solver};
/// use std::collections::HashSet;
///
/// let solver = Solver::new(Problem::Handedness);
/// let read = |text: &str| solver.read_record(text.as_bytes());
/// let different = HashSet::from([read("162534")?, read("1,6,2,5,3,4")?, read("162543")?]);
/// assert_eq!(different.len(), 2);
/// # Ok::<(), cubetab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Record {
    /// Of `handedness` or `schemes`.
    Die(Die),
    /// Of `coloring`.
    Vision(Vision),
}

impl Record {
    pub(crate) fn die(&self) -> Option<Die> {
        match *self {
            Self::Die(die) => Some(die),
            Self::Vision(_) => None,
        }
    }

    pub(crate) fn vision(&self) -> Option<Vision> {
        match *self {
            Self::Vision(vision) => Some(vision),
            Self::Die(_) => None,
        }
    }

    /// The six values, with `separator` between them.
    pub(crate) fn text(&self, layout: Layout, separator: &str) -> String {
        let digit = |number: u8| &"0123456"[number.into()..=number.into()];
        match self {
            Self::Die(die) => die.labels(layout).map(digit).join(separator),
            Self::Vision(vision) => vision.words().join(separator),
        }
    }
}
