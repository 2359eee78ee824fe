//! Says why a run failed. The checker has given the verdict: this only names the first mistake.

mod coloring;
mod common;
mod handedness;
mod schemes;

use super::execution::Ending;
use super::task::{Task, Trial};
use crate::problems::{Problem, Record};

pub use common::{Reason, words};

pub fn find(task: Task, failure: &Trial) -> Reason {
    match failure.run.ending {
        Ending::Exited(status) if status.success() => {
            let mistake = check(task, &failure.records, &failure.run.text()).err();
            mistake.unwrap_or_else(|| "the checker rejects the output".into())
        }
        Ending::Exited(status) => format!("it ended with {status}").into(),
        Ending::TimedOut(limit) => format!("it was still running after {limit:?}").into(),
        Ending::Flooded(limit) => format!("it printed more than {limit} bytes").into(),
        Ending::Crashed => "it crashed".into(),
        Ending::NoOutputFile => "it did not create its output file".into(),
    }
}

fn check(task: Task, records: &[Record], output: &str) -> Result<(), Reason> {
    let dice = Vec::from_iter(records.iter().filter_map(Record::die));
    let visions = Vec::from_iter(records.iter().filter_map(Record::vision));
    match task.problem {
        _ if words(output).next().is_none() => Err("the output is empty".into()),
        Problem::Handedness => handedness::check(&dice, output),
        Problem::Schemes => schemes::check(&dice, output),
        Problem::Coloring => coloring::check(&visions, output, task.layout),
    }
}
