//! What may lie behind a failure. A hint states only what the history shows, and asks the rest.

use super::execution::Ending;
use super::history::History;
use super::outcome::Outcome;
use super::shrink::{Extent, FEW_RECORDS, Shrunk};
use super::stack;
use super::trial::Trial;
use crate::judge::facts;
use crate::judge::wording::{records, with_commas};

/// A failure that needs more records than this is hardly about what they hold.
const HANDFUL: usize = 10;

/// The first hint that the history supports, those with the most direct evidence first.
pub fn find(history: &History, failure: &Shrunk) -> Option<String> {
    let trial = &failure.trial;
    about_stack(failure)
        .or_else(|| about_time(history, trial))
        .or_else(|| about_order(history, trial))
        .or_else(|| about_chance(history, trial))
        .or_else(|| about_each(history, trial))
        .or_else(|| about_files(history, trial))
        .or_else(|| about_size(history, failure))
}

fn about_stack(failure: &Shrunk) -> Option<String> {
    let overflow = stack::overflow(&failure.trial.run)?;
    Some(match boundary(failure) {
        Some(boundary) => format!("{overflow}\n{boundary}\ndoes it recurse once for each of them?"),
        None => format!("{overflow}\ndoes it recurse without end, or too deeply?"),
    })
}

fn about_time(history: &History, failure: &Trial) -> Option<String> {
    let Ending::TimedOut(limit) = failure.run.ending else {
        return None;
    };
    let largest = history.largest_pass()?;
    let problem = failure.task.problem;
    let passed = format!("{} in {:.1?}", records(problem, largest.size), largest.time);
    let failed = format!("{} in {limit:.1?}", records(problem, failure.size));
    let is_small = failure.size <= FEW_RECORDS;
    // Near the limit, it is chance which of two inputs of one size passes.
    let is_a_matter_of_size = largest.size < failure.size || largest.time > limit / 2;
    let mut hint = match (is_a_matter_of_size, is_small) {
        (true, _) => format!("it is too slow: it passed {passed}, but did not finish {failed}"),
        (false, false) => format!(
            "it is too slow on some inputs: it passed {passed}, but did not finish these {failed}"
        ),
        (false, true) => format!("it passed another input of {passed}"),
    };
    if is_small {
        hint += "\ndoes it loop without end on this input?";
    } else {
        let most = records(problem, facts::of(problem).max_records as usize);
        hint += &format!("\nthe largest tests have {most}");
    }
    if facts::of(problem).had_single_cases && !history.has_failed_a_single_record() {
        hint += "\nthe original contest's tests had one case each, and --each tests it so";
    }
    Some(hint)
}

fn about_order(history: &History, failure: &Trial) -> Option<String> {
    let hint = "only the order is wrong, and it differs between runs on the same input\n\
                does it print from an unordered container, such as a hash map or a set?";
    (failure.is_misordered() && history.varies_in_order()).then(|| hint.into())
}

fn about_chance(history: &History, failure: &Trial) -> Option<String> {
    let hint = "it has both passed and failed the same input\n\
                does it read uninitialised memory, or past the end of an array?";
    (!failure.outcome.is_over_a_limit() && history.is_erratic()).then(|| hint.into())
}

fn about_each(history: &History, failure: &Trial) -> Option<String> {
    let hint = "it passed single cases, but never answered more than one\n\
                does it take one case a run? If so, pass --each";
    let fits = !failure.task.problem.is_one_case()
        && !failure.outcome.is_over_a_limit()
        && history.passes_single_records()
        && !history.has_answered_several_cases();
    fits.then(|| hint.into())
}

fn about_files(history: &History, failure: &Trial) -> Option<String> {
    let stderr = String::from_utf8_lossy(&failure.run.stderr);
    let has_other_cause = match failure.outcome {
        Outcome::Crashed => !stderr.is_empty() && !stderr.contains("No such file"),
        outcome => outcome == Outcome::OutOfMemory,
    };
    if has_other_cause || history.seems_connected() {
        return None;
    }
    let question = match failure.run.ending {
        Ending::NoOutputFile => "does it print to standard output, or give OUT another name?",
        _ if failure.task.uses_files => "does it open IN by that name, write to OUT, and close it?",
        _ => "does it read and write files? If so, name them with --files IN OUT",
    };
    Some(format!("it gave no output in any run\n{question}"))
}

fn about_size(history: &History, failure: &Shrunk) -> Option<String> {
    let mut hint = boundary(failure)?;
    let largest = history.largest_pass()?.size;
    if largest >= failure.trial.size {
        let largest = with_commas(largest);
        hint += &format!(", though it passed another input of {largest}");
    }
    Some(hint + "\nis an array too small, or the type of a number?")
}

/// For a failure that needs many records, and passes with one less.
fn boundary(failure: &Shrunk) -> Option<String> {
    let Trial { task, size, .. } = failure.trial;
    let is_exact = matches!(failure.extent, Extent::Minimal | Extent::Boundary);
    if !is_exact || size <= HANDFUL || failure.trial.outcome.is_over_a_limit() {
        return None;
    }
    let passing = records(task.problem, size - 1);
    let failing = with_commas(size);
    Some(format!("it passes with {passing} and fails with {failing}"))
}
