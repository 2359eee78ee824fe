//! Explains the answer to one record, or compares two dice.

mod die;
mod vision;

use crate::display::styled::{StyledText, fact};
use crate::model::Layout;
use crate::problems::{Problem, Record, Solver};
use crate::text::{Error, Values};

/// Explains the answer to the record in `text`: its key, its row in the tables and the result. Of
/// two dice, it says whether they are the same, mirror images or different.
///
/// # Errors
///
/// If `text` is neither one record of `problem` nor two of its dice.
pub fn explain(problem: Problem, layout: Layout, text: &[u8]) -> Result<StyledText, Error> {
    let rules = problem.rules();
    let read = |text: &[u8]| {
        // Dumps write a die without spaces, so accept that even where the statement has them.
        let digits = text.trim_ascii();
        let is_compact = rules.values == Values::Digits
            && digits.len() == 6
            && digits.iter().all(u8::is_ascii_digit);
        let pieces = Vec::from_iter(text.split_inclusive(u8::is_ascii_digit));
        let separator = if is_compact { rules.separator } else { "" };
        let text = pieces.join(separator.as_bytes());
        Solver::new(problem).layout(layout).read_record(&text[..])
    };
    let (first, second) = match gap_between_dice(text) {
        Some(gap) => {
            // Spaces in place of the first die keep the column of an error.
            let second = [&vec![b' '; gap + 1], &text[gap + 1..]].concat();
            (read(&text[..gap])?, Some(read(&second)?))
        }
        None => (read(text)?, None),
    };
    let answer = (rules.describe_answer)(first, layout).expect("the problem's own record");
    let answer = fact("answer", answer);
    Ok(StyledText(match (first, second) {
        (Record::Die(first), Some(Record::Die(second))) => die::compare([first, second], layout),
        (Record::Die(record), _) => die::explain(record, layout) + &answer,
        (Record::Vision(record), _) => vision::explain(record) + &answer,
    }))
}

/// The place of a separator between the sixth number in `text` and the seventh.
fn gap_between_dice(text: &[u8]) -> Option<usize> {
    let mut numbers = (0..text.len()).filter(|&i| matches!(text[i], b'1'..=b'9'));
    (numbers.nth(5)?..numbers.next()?).find(|&i| b" \t\n,;".contains(&text[i]))
}
