//! One record of an input, and how records are written.

use crate::model::{Die, Layout, Vision};
use crate::text::{Result, Writer};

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

    /// Writes a line of the six values, with `separator` between them.
    pub(crate) fn write(&self, layout: Layout, separator: &str, output: &Writer) -> Result<()> {
        match self {
            Self::Die(die) => {
                let digits = die.labels(layout).map(|number| [b'0' + number]);
                write_line(&digits, separator, output)
            }
            Self::Vision(vision) => write_line(&vision.0, separator, output),
        }
    }
}

fn write_line<const N: usize>(
    values: &[[u8; N]; 6],
    separator: &str,
    output: &Writer,
) -> Result<()> {
    let [values @ .., last] = values;
    for value in values {
        output.write(value)?;
        // Copying a slice of unknown length is a call, which costs more than a byte or none does.
        separator
            .bytes()
            .try_for_each(|byte| output.write(&[byte]))?;
    }
    output.line(last)
}
