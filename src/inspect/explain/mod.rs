//! Explains the answer to one record, or compares two dice.

mod die;
mod vision;

use super::styled::StyledText;
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver};
use crate::text::Error;

/// Explains the answer to the record in `text`: its key, its row in the tables and the result. Of
/// two dice, it says whether they are the same, mirror images or different.
///
/// # Errors
///
/// If `text` is neither one record of `problem` nor two of its dice.
pub fn explain(problem: Problem, layout: Layout, text: &[u8]) -> Result<StyledText, Error> {
    let read = |text: &[u8]| {
        // Dumps write a die without spaces, so accept that for `schemes` too.
        let digits = text.trim_ascii();
        let spaced = Vec::from_iter(digits.iter().flat_map(|&digit| [digit, b' ']));
        let is_compact = problem == Problem::Schemes
            && digits.len() == 6
            && digits.iter().all(u8::is_ascii_digit);
        let text = if is_compact { &spaced } else { text };
        Solver::new(problem).layout(layout).read_record(text)
    };
    let (first, second) = match gap_between_dice(text) {
        Some(gap) => {
            // Spaces in place of the first die keep the column of an error.
            let second = [&vec![b' '; gap + 1], &text[gap + 1..]].concat();
            (read(&text[..gap])?, Some(read(&second)?))
        }
        None => (read(text)?, None),
    };
    Ok(StyledText(match (first, second) {
        (Record::Die(first), Some(Record::Die(second))) => die::compare([first, second], layout),
        (Record::Die(record), _) => die::explain(problem, record, layout),
        (Record::Vision(record), _) => vision::explain(record, layout),
    }))
}

/// The place of a separator between the sixth number in `text` and the seventh.
fn gap_between_dice(text: &[u8]) -> Option<usize> {
    let mut numbers = (0..text.len()).filter(|&i| matches!(text[i], b'1'..=b'9'));
    (numbers.nth(5)?..numbers.next()?).find(|&i| b" \t\n,;".contains(&text[i]))
}
