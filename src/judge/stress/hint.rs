//! What may lie behind a failure. A hint states only what the history shows, and asks the rest.

use super::execution::{Ending, Execution, words};
use super::history::History;
use super::outcome::Outcome;
use super::shrink::{Extent, FEW_RECORDS, Shrunk};
use super::stack;
use super::trial::Trial;
use crate::judge::facts;
use crate::judge::wording::{records, with_commas};

/// A failure that needs more records than this is hardly about what they hold.
const HANDFUL: usize = 10;

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: String,
    /// For those who see only the verdict, if another option may change it.
    pub note: Option<String>,
}

impl Hint {
    /// `how` follows "test it", as `with --each` does.
    pub fn with_option(text: String, how: &str) -> Self {
        let note = Some(format!("it may be right; to find out, test it {how}"));
        Self { text, note }
    }

    fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { text, note: None }
    }
}

/// The first hint that the history supports, those with the most direct evidence first.
pub fn find(history: &History, failure: &Shrunk) -> Option<Hint> {
    let trial = &failure.trial;
    about_end_of_input(history)
        .or_else(|| about_stack(failure))
        .or_else(|| about_time(history, trial))
        .or_else(|| about_order(history, trial))
        .or_else(|| about_chance(history, trial))
        .or_else(|| about_each(history, trial))
        .or_else(|| about_state(history, failure))
        .or_else(|| about_files(history, trial))
        .or_else(|| about_size(history, failure))
}

fn about_end_of_input(history: &History) -> Option<Hint> {
    let hint = "in every run it printed all the right answers, and then went on\n\
                does it stop at the end of the input?";
    history.always_goes_on.then(|| Hint::new(hint))
}

fn about_stack(failure: &Shrunk) -> Option<Hint> {
    let overflow = stack::overflow(&failure.trial.run)?;
    Some(Hint::new(match boundary(failure) {
        Some(boundary) => format!("{overflow}\n{boundary}\ndoes it recurse once for each of them?"),
        None => format!("{overflow}\ndoes it recurse without end, or too deeply?"),
    }))
}

fn about_time(history: &History, failure: &Trial) -> Option<Hint> {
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
        return Some(Hint::with_option(hint, "with --each"));
    }
    Some(Hint::new(hint))
}

fn about_order(history: &History, failure: &Trial) -> Option<Hint> {
    let hint = "only the order is wrong, and it differs between runs on the same input\n\
                does it print from an unordered container, such as a hash map or a set?";
    (failure.is_misordered() && history.varies_in_order()).then(|| Hint::new(hint))
}

fn about_chance(history: &History, failure: &Trial) -> Option<Hint> {
    let hint = "it has both passed and failed the same input\n\
                does it read uninitialised memory, or past the end of an array?";
    (!failure.outcome.is_over_a_limit() && history.is_erratic()).then(|| Hint::new(hint))
}

fn about_each(history: &History, failure: &Trial) -> Option<Hint> {
    let hint = "it passed single cases, but of several it answered only the first\n\
                does it take one case a run? If so, pass --each";
    let fits = !failure.outcome.is_over_a_limit()
        && history.passes_single_records()
        && history.always_stops_after_one_case;
    fits.then(|| Hint::with_option(hint.into(), "with --each"))
}

/// Whether it is worth trying each case of the failure alone.
pub fn may_be_about_state(Shrunk { trial, extent }: &Shrunk) -> bool {
    // Nothing that a case leaves behind explains why even the first has no answer.
    let is_silent = trial.run.ending.is_success() && trial.run.output.is_empty();
    !trial.task.problem.is_one_case()
        && *extent == Extent::Minimal
        && (2..=HANDFUL).contains(&trial.size)
        && !trial.outcome.is_over_a_limit()
        && !is_silent
}

fn about_state(history: &History, failure: &Shrunk) -> Option<Hint> {
    if !may_be_about_state(failure) || !history.passes_single_records() {
        return None;
    }
    let trial = &failure.trial;
    let has_too_few = words(&trial.run.text()).count() < trial.size;
    let question = if trial.has_joined_answers() {
        "does it end each answer with a line end?"
    } else if has_too_few && history.largest_pass()?.size == 1 {
        "does it expect just one case, or is something not reset between cases?"
    } else {
        "what is not reset between cases?"
    };
    let cases = records(trial.task.problem, trial.size);
    Some(Hint::new(format!(
        "it passes each of these {cases} alone, but not together\n{question}"
    )))
}

fn about_files(history: &History, failure: &Trial) -> Option<Hint> {
    let has_other_cause = match failure.outcome {
        Outcome::Crashed => !may_miss_its_input(&failure.run),
        outcome => outcome == Outcome::OutOfMemory,
    };
    if has_other_cause || history.seems_connected() {
        return None;
    }
    let hint = |question| format!("it gave no output in any run\n{question}");
    Some(match failure.run.ending {
        Ending::NoOutputFile => Hint::with_option(
            hint("does it print to standard output, or give OUT another name?"),
            "without --files, or with other names",
        ),
        _ if failure.task.uses_files => Hint::new(hint(
            "does it open IN by that name, write to OUT, and close it?",
        )),
        _ => Hint::with_option(
            hint("does it read and write files? If so, name them with --files IN OUT"),
            "with --files IN OUT",
        ),
    })
}

/// Whether a crash gave no other cause than an input file that is not there.
fn may_miss_its_input(crash: &Execution) -> bool {
    let stderr = String::from_utf8_lossy(&crash.stderr).to_lowercase();
    let misses_a_file = stderr.contains("no such file");
    stderr.is_empty() || misses_a_file && !crash.lacks_its_program
}

fn about_size(history: &History, failure: &Shrunk) -> Option<Hint> {
    let mut hint = boundary(failure)?;
    let largest = history.largest_pass()?.size;
    if largest >= failure.trial.size {
        let largest = with_commas(largest);
        hint += &format!(", though it passed another input of {largest}");
    }
    hint += "\nis an array too small, or the type of a number, or does it recurse too deeply?";
    Some(Hint::new(hint))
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
