//! What may lie behind a failure. A hint states only what a run has shown, and asks the rest.

use super::execution::Ending;

use super::outcome::Outcome;
use super::reason::words;
use super::shrink::Extent;
use super::subject::Trial;
use super::task::Task;
use crate::judge::wording::{records, with_commas};

const EACH: &str = "does it take one case a run? If so, pass --each";
const ARRAY: &str = "is an array too small, or the type of a number?";
/// A failure that needs more records than this is hardly about what they hold.
const HANDFUL: usize = 10;

/// From the `first` failure and the `smallest` that it shrank to. A program that `has_passed` an
/// input was called in the right way.
pub fn find(
    task: Task,
    [first, smallest]: [&Trial; 2],
    extent: Extent,
    has_passed: bool,
) -> Option<String> {
    let (count, has_cases) = (smallest.records.len(), !task.problem.is_one_case());
    let is_silent = !has_passed && smallest.run.output.is_empty();
    if extent == Extent::Unrepeatable && !smallest.outcome.is_over_a_limit() {
        Some("does it read uninitialised memory, or past the end of an array?".into())
    } else if has_cases && has_one_answer(task, first) {
        Some(format!("it gave one answer for several cases: {EACH}"))
    } else if has_cases && count > 1 && (is_silent || smallest.outcome == Outcome::TimedOut) {
        Some(EACH.into())
    } else if is_silent {
        about_files(task, smallest).map(String::from)
    } else if count > HANDFUL && matches!(extent, Extent::Minimal | Extent::Boundary) {
        let (passing, failing) = (records(task.problem, count - 1), with_commas(count));
        Some(format!(
            "it passes with {passing} and fails with {failing}\n{ARRAY}"
        ))
    } else {
        None
    }
}

fn has_one_answer(task: Task, failure: &Trial) -> bool {
    let outcome = task.judge(&task.input(&failure.records[..1]), &failure.run);
    let is_one_word = words(&failure.run.text()).count() == 1;
    failure.records.len() > 1
        && matches!(
            (outcome, is_one_word),
            (Ok(Outcome::Accepted), _) | (Ok(Outcome::Wrong), true)
        )
}

/// For a program that gave no output for the sample.
fn about_files(task: Task, Trial { run, outcome, .. }: &Trial) -> Option<&'static str> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let has_said_why = *outcome == Outcome::Crashed && !stderr.is_empty();
    Some(match run.ending {
        _ if *outcome == Outcome::OutOfMemory => return None,
        _ if has_said_why && !stderr.contains("No such file") => return None,
        Ending::NoOutputFile => "does it print to standard output, or give OUT another name?",
        _ if task.uses_files => "does it open IN by that name, write to OUT, and close it?",
        _ => "does it read and write files? If so, name them with --files IN OUT",
    })
}
