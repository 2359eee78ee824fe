//! Says why a run failed. The checker has given the verdict: this only names the first mistake.

mod coloring;
mod common;
mod handedness;
mod schemes;

use super::execution::{Ending, words};
use super::outcome::Outcome;
use super::task::Task;
use super::trial::Trial;
use crate::problems::{Problem, Record};

pub use common::Reason;

pub fn find(failure: &Trial) -> Reason {
    match (failure.run.peak_mib(), failure.run.ending) {
        (Some(peak), _) if failure.outcome == Outcome::OutOfMemory => {
            format!("it used {peak:.1} MiB, which is over the limit").into()
        }
        (_, ending) if ending.is_success() => {
            let records = failure.task.records(&failure.input);
            let mistake = check(failure.task, &records, &failure.run.text()).err();
            mistake.unwrap_or_else(|| "the checker rejects the output".into())
        }
        (_, ending) if failure.task.accepts(&failure.input, &failure.run.text()) => {
            after_right_output(ending).into()
        }
        (_, ending) => ending.to_string().into(),
    }
}

fn after_right_output(ending: Ending) -> String {
    if let Ending::Exited(status) = ending
        && let Some(code) = status.code()
    {
        return format!("the output is right, but the exit code is {code}");
    }
    format!("the output is right, but {ending}")
}

fn check(task: Task, records: &[Record], output: &str) -> Result<(), Reason> {
    let dice: Vec<_> = records.iter().filter_map(Record::die).collect();
    let visions: Vec<_> = records.iter().filter_map(Record::vision).collect();
    match task.problem {
        _ if words(output).next().is_none() => Err("the output is empty".into()),
        Problem::Handedness => handedness::check(&dice, output),
        Problem::Schemes => schemes::check(&dice, output),
        Problem::Coloring => coloring::check(&visions, output, task.layout()),
    }
}
