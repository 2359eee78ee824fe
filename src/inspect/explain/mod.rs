//! Explains the answer to one record.

mod die;
mod vision;

use super::styled::StyledText;
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver};
use crate::text::Error;

/// Explains the answer to the record in `text`: its key, its row in the tables and the result.
///
/// # Errors
///
/// If `text` is not exactly one record of `problem`.
pub fn explain(problem: Problem, layout: Layout, text: &[u8]) -> Result<StyledText, Error> {
    // Dumps write a die without spaces, so accept that for `schemes` too.
    let spaced = Vec::from_iter(text.iter().flat_map(|&digit| [digit, b' ']));
    let is_compact =
        problem == Problem::Schemes && text.len() == 6 && text.iter().all(u8::is_ascii_digit);
    let text = if is_compact { &spaced } else { text };
    let record = Solver::new(problem).layout(layout).read_record(text)?;
    Ok(StyledText(match record {
        Record::Die(record) => die::explain(problem, record, layout),
        Record::Vision(record) => vision::explain(record, layout),
    }))
}
