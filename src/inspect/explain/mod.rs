//! Explains the answer to one record, or a cube, or compares two dice or cubes.

mod cube;
mod die;
mod read;
mod vision;

use crate::display::styled::{StyledText, fact};
use crate::model::Layout;
use crate::problems::{Problem, Record};
use crate::text::Error;
use read::Question;

/// Explains the answer to the record in `text`: its key, its row in the tables and the result.
///
/// For `coloring`, a word of six letters is a cube, and is followed through the table of patterns.
/// Of two dice or two cubes, it says whether they are the same, mirror images or different.
///
/// ```
/// use cubetab::{Layout, Problem, inspect};
///
/// let text = inspect::explain(Problem::Coloring, Layout::UFRBLD, b"ABCOOO ACBOOO")?;
/// assert!(text.to_string().contains("mirror images"));
/// # Ok::<(), cubetab::Error>(())
/// ```
///
/// # Errors
///
/// If `text` is none of these.
pub fn explain(problem: Problem, layout: Layout, text: &[u8]) -> Result<StyledText, Error> {
    Ok(StyledText(match read::question(problem, layout, text)? {
        Question::Record(record) => {
            let steps = match record {
                Record::Die(die) => die::explain(die, layout),
                Record::Vision(vision) => vision::explain(vision),
            };
            let answer = (problem.rules().describe_answer)(record, layout);
            steps + &fact("answer", answer.expect("the problem's own record"))
        }
        Question::Dice(dice) => die::compare(dice, layout),
        Question::Cube(cube) => cube::explain(cube, layout),
        Question::Cubes(cubes) => cube::compare(cubes, layout),
    }))
}
