//! What may lie behind a failure. A hint states what the runs showed, which is true whatever the
//! cause is, and asks the rest. None depends on the words in a program's standard error.

use super::execution::{Ending, words};
use super::history::History;
use super::outcome::Outcome;
use super::shrink::{Extent, FEW_RECORDS, Shrunk};
use super::trial::Trial;
use crate::judge::facts;
use crate::judge::wording::{records, with_commas};

/// A failure that needs more records than this is hardly about what they hold.
const HANDFUL: usize = 10;

/// The first hint that the history supports, those with the most direct evidence first.
pub fn find(history: &History, failure: &Shrunk) -> Option<String> {
    let trial = &failure.trial;
    // A pipe takes only so much at once, so what a program loses by exiting early depends on the
    // size, and on chance.
    let flushing = || about_flushing(trial);
    about_ending(history, trial)
        .or_else(|| about_order(history, trial))
        .or_else(|| about_chance(history).map(|chance| lines([flushing(), Some(chance)])))
        .or_else(|| about_time(history, trial))
        .or_else(|| about_each(history, trial))
        .or_else(|| about_state(history, failure))
        .or_else(|| about_size(history, failure).map(|size| lines([Some(size), flushing()])))
        .or_else(|| about_files(history, trial))
        .or_else(|| flushing().filter(|_| trial.size > HANDFUL))
}

/// Those of the `parts` that are there, one below the other.
fn lines<const N: usize>(parts: [Option<String>; N]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join("\n")
}

fn about_ending(history: &History, failure: &Trial) -> Option<String> {
    let seen = "in every run it printed all the right answers, but did not end cleanly there";
    let question = match failure.outcome {
        Outcome::Crashed => "does main return 0, and does it stop at the end of the input?",
        _ => "does it stop at the end of the input?",
    };
    let hint = format!("{seen}\n{question}");
    history.always_goes_on.then_some(hint)
}

fn about_order(history: &History, failure: &Trial) -> Option<String> {
    let hint = "only the order is wrong, and it differs between runs on the same input\n\
                does it print from an unordered container, such as a hash map or a set?";
    (failure.is_misordered() && history.varies_in_order()).then(|| hint.into())
}

fn about_chance(history: &History) -> Option<String> {
    let seen = "it has both passed and failed the same input";
    let question = "does it read uninitialised memory, or past the end of an array?";
    match history.computes_erratically() {
        true => Some(format!("{seen}\n{question}")),
        false => history.is_erratic().then(|| seen.into()),
    }
}

fn about_time(history: &History, failure: &Trial) -> Option<String> {
    if !matches!(failure.run.ending, Ending::TimedOut(_)) {
        return None;
    }
    let failing = failure.run.times();
    if let Some(passing) = history.pass_on(&failure.input) {
        return Some(format!(
            "it passed this same input in {passing}, but in another run did not finish it in {failing}\n\
             is it near its time limit?"
        ));
    }
    let (size, passing) = history.largest_pass?;
    let facts = facts::of(failure.task.problem);
    let records = |size| records(failure.task.problem, size);
    let mut hint = format!(
        "it passed an input of {} in {passing}, but did not finish one of {} in {failing}\n",
        records(size),
        records(failure.size)
    );
    if failure.size <= FEW_RECORDS {
        hint += "does it loop without end on this input?";
    } else {
        let most = records(facts.max_records as usize);
        hint += &format!("is it too slow? The largest tests have {most}");
    }
    if facts.had_single_cases && !history.has_failed_a_single_record {
        hint += "\nthe original contest's tests had one case each, and --each tests it so";
    }
    Some(hint)
}

fn about_each(history: &History, failure: &Trial) -> Option<String> {
    let hint = "it passed single cases, but of several it answered only the first\n\
                does it take one case a run? If so, pass --each";
    let fits = !failure.outcome.is_over_a_limit()
        && history.passes_single_records()
        && history.always_stops_after_one_case;
    fits.then(|| hint.into())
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

fn about_state(history: &History, failure: &Shrunk) -> Option<String> {
    if !may_be_about_state(failure) || !history.passes_single_records() {
        return None;
    }
    let trial = &failure.trial;
    let has_too_few = words(&trial.run.text()).count() < trial.size;
    let question = if trial.has_joined_answers() {
        "does it end each answer with a line end?"
    } else if has_too_few && history.largest_pass?.0 == 1 {
        "does it expect just one case, or is something not reset between cases?"
    } else {
        "what is not reset between cases?"
    };
    let cases = records(trial.task.problem, trial.size);
    let seen = format!("it passes each of these {cases} alone, but not together");
    Some(format!("{seen}\n{question}"))
}

fn about_size(history: &History, Shrunk { trial, extent }: &Shrunk) -> Option<String> {
    let is_exact = matches!(extent, Extent::Minimal | Extent::Boundary);
    if !is_exact || trial.size <= HANDFUL || trial.outcome.is_over_a_limit() {
        return None;
    }
    let (largest, _) = history.largest_pass?;
    let passing = records(trial.task.problem, trial.size - 1);
    let [failing, another] = [trial.size, largest].map(with_commas);
    let mut hint = format!("it passes with {passing} and fails with {failing}");
    if largest >= trial.size {
        hint += &format!(", though it passed another input of {another}");
    }
    Some(hint + "\nis an array too small, or the type of a number, or does it recurse too deeply?")
}

fn about_flushing(failure: &Trial) -> Option<String> {
    let hint = "its output is the start of a right one, but stops short\n\
                does it exit before flushing its output?";
    failure.stops_short().then(|| hint.into())
}

fn about_files(history: &History, failure: &Trial) -> Option<String> {
    let questions = match (failure.task.reads_file, failure.task.writes_file) {
        (false, false) => return about_standard_streams(history, failure),
        (true, true) => {
            "does it work from there, open IN and OUT as --files names them, and close its output?\n\
             if it uses standard input or standard output, --files takes - in that place"
        }
        (true, false) => {
            "does it work from there, open IN as --files names it, and flush its standard output?\n\
             if it reads standard input or writes a file, --files must say so"
        }
        (false, true) => {
            "does it work from there, open OUT as --files names it, and close it?\n\
             if it reads a file or prints its answers, --files must say so"
        }
    };
    let done = match failure.task.writes_file {
        true => "wrote nothing to OUT",
        false => "printed nothing",
    };
    let seen = format!("it {done} in any run, each made in a new temporary directory");
    let hint = [
        Some(seen),
        about_last_words(failure),
        about_slow_start(history, failure),
        Some(questions.into()),
    ];
    (!history.has_printed).then(|| lines(hint))
}

fn about_standard_streams(history: &History, failure: &Trial) -> Option<String> {
    let any_files = "a program that uses files needs --files IN OUT";
    let input_file = "a program that reads a file needs --files IN -";
    let output_file = "does it flush its output? A program that writes a file needs --files - OUT";
    let has_crashed = failure.outcome == Outcome::Crashed;
    let (seen, advice) = match (history.has_read_stdin, history.has_printed) {
        (Some(false), false) if has_crashed => {
            return Some(early_crash(failure, "read or printed"));
        }
        (None, false) if has_crashed => return Some(early_crash(failure, "printed")),
        (Some(false), false) => ("read and printed nothing", any_files),
        (None, false) => ("printed nothing", any_files),
        (Some(false), true) => ("read no standard input", input_file),
        (Some(true), false) if failure.run.ending.is_success() => ("printed nothing", output_file),
        _ => return None,
    };
    Some(match about_slow_start(history, failure) {
        Some(question) => format!("it {seen} in any run\n{question}\n{advice}"),
        None => format!("it {seen} in any run; {advice}"),
    })
}

fn about_slow_start(history: &History, failure: &Trial) -> Option<String> {
    let question = "does it take too long before it reads, as in building a table, \
                    or loop or wait without end?";
    let fits = failure.outcome == Outcome::TimedOut && history.has_read_stdin != Some(true);
    fits.then(|| question.into())
}

/// Most such programs have a syntax error or a missing module, and open no file.
fn early_crash(failure: &Trial, done: &str) -> String {
    let seen = format!("it failed before it {done} anything");
    let advice = "only a program that opens files needs --files IN OUT";
    lines([Some(seen), about_last_words(failure), Some(advice.into())])
}

fn about_last_words(failure: &Trial) -> Option<String> {
    let has_some = failure.outcome == Outcome::Crashed && !failure.run.last_words().is_empty();
    has_some.then(|| "do its last words on standard error say why?".into())
}
