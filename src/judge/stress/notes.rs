//! What a report adds to its verdict, whether the program passed or not.

use super::history::History;
use super::outcome::Outcome;
use super::task::Task;
use super::trial::Trial;
use crate::judge::facts;
use crate::text::counted;

pub fn find(task: Task, history: &History, failure: Option<&Trial>) -> Vec<String> {
    let mut notes = Vec::new();
    if history.excused > 0 {
        let runs = counted(history.excused as u64, "run", "runs");
        notes.push(format!("{runs} timed out, but not when repeated"));
    }
    let limit = facts::of(task.problem).original_mebibytes;
    if history.needed_mib() > Some(limit as f64) {
        notes.push(format!(
            "its memory is over the original judge's limit of {limit} MB"
        ));
    }
    if failure.is_some_and(was_mostly_idle) {
        let note =
            "it had a CPU for under half of its time: it was waiting, or the machine was busy";
        notes.push(note.into());
    }
    if failure.is_none() && task.each {
        notes.push("it was not tried on many cases in a run, as a package's tests have".into());
    }
    notes
}

fn was_mostly_idle(Trial { run, outcome, .. }: &Trial) -> bool {
    *outcome == Outcome::TimedOut && run.cpu_time().is_some_and(|cpu| cpu < run.time / 2)
}
