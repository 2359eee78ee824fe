//! What a report adds to its verdict, whether the program passed or not.

use super::history::History;
use super::outcome::Outcome;
use super::trial::Figures;
use crate::judge::facts;
use crate::text::counted;

/// `run` is the failing run, or else the slowest.
pub fn find(history: &History, run: Figures) -> Vec<String> {
    let mut notes = Vec::new();
    if history.excused > 0 {
        let runs = counted(history.excused as u64, "run", "runs");
        notes.push(format!("{runs} timed out, but not when repeated"));
    }
    let limit = facts::of(run.task.problem).original_mebibytes;
    if history.needed_mib() > Some(limit as f64) {
        notes.push(format!(
            "its memory is over the original judge's limit of {limit} MB"
        ));
    }
    let was_mostly_idle = run.cpu_time.is_some_and(|cpu| cpu < run.time / 2);
    if run.outcome == Outcome::TimedOut && was_mostly_idle {
        let note =
            "it had a CPU for under half of its time: it was waiting, or the machine was busy";
        notes.push(note.into());
    }
    if run.outcome == Outcome::Accepted && run.task.each {
        notes.push("it was not tried on many cases in a run, as a package's tests have".into());
    }
    notes
}
