//! Signs that a failing program solves the problem under other conventions.

use super::execution::Ending;
use super::outcome::Outcome;
use super::reason::words;
use super::stage::Stage;
use super::task::{Program, Task, Trial};
use crate::model::{Cube, Face, Layout, tables};
use crate::problems::Record;
use std::collections::HashSet;
use std::io;

#[derive(Clone, Debug)]
pub struct Hint {
    pub text: String,
    /// The face order in which the program is right.
    pub layout: Option<Layout>,
}

/// Suggests `--each` or `--files`, from the `first` failure and the `smallest` that it shrank to.
pub fn other_call(task: Task, stage: Stage, first: &Trial, smallest: &Trial) -> Option<Hint> {
    let has_cases = !task.problem.is_one_case();
    // A program that passed the sample was called in the right way.
    let is_silent = stage == Stage::Sample && smallest.run.output.is_empty();
    let text = match (smallest.outcome, smallest.records.len()) {
        _ if has_cases && has_one_answer(task, first) => {
            "it answered only the first case: to give it one case a run, pass --each"
        }
        (_, 2) if is_silent && has_cases => "if it takes one case a run, pass --each",
        _ if is_silent && smallest.run.ending == Ending::NoOutputFile => {
            "with --files, what it prints to standard output is not read"
        }
        (Outcome::Malformed, 1) if is_silent => {
            "if it reads and writes files, name them with --files IN OUT"
        }
        _ => return None,
    };
    let (text, layout) = (text.into(), None);
    Some(Hint { text, layout })
}

/// Whether `failure` has several cases and one answer.
fn has_one_answer(task: Task, failure: &Trial) -> bool {
    let [first, _, ..] = failure.records[..] else {
        return false;
    };
    match task.judge(&task.input(&[first]), &failure.run) {
        Ok(Outcome::Wrong) => words(&failure.run.text()).count() == 1,
        outcome => matches!(outcome, Ok(Outcome::Accepted)),
    }
}

/// Looks for a face order in which the program is right on `domain`.
pub fn other_layout(
    task: Task,
    program: &mut Program,
    failure: &Trial,
    domain: &[Vec<Record>],
) -> io::Result<Option<Hint>> {
    let mut latest = failure.clone();
    for layout in distinct_layouts(task.layout) {
        // Waiting for the time limit in each order would take too long.
        if let Ending::TimedOut(_) = latest.run.ending {
            break;
        }
        // Runs already made rule out most orders.
        let other = Task { layout, ..task };
        let fails_too = |trial: &Trial| {
            other
                .judge(&trial.input, &trial.run)
                .is_ok_and(|outcome| outcome != Outcome::Accepted)
        };
        if fails_too(failure) || fails_too(&latest) {
            continue;
        }
        latest = other.worst_of(program, domain.iter().cloned(), "trying other face orders")?;
        if !latest.fails() {
            let difference = difference(layout, task.layout);
            let text = format!(
                "it is right on the whole domain in the face order {layout},\n{difference}\n\
                 to test it in that order, pass --layout {layout}"
            );
            let layout = Some(layout);
            return Ok(Some(Hint { text, layout }));
        }
    }
    Ok(None)
}

/// Orders that differ by a rotation give the same answers. These are one of each of the 30 kinds,
/// with those most like `usual` first.
fn distinct_layouts(usual: Layout) -> Vec<Layout> {
    let layout = |places: Cube<u8>| {
        let mut faces = Face::ALL;
        faces.sort_by_key(|&face| places[face]);
        faces.map(|face| face.to_string()).concat().parse().ok()
    };
    let rows = tables::labelings().filter_map(|row| Some((layout(*row.labeling)?, row.class)));
    let mut rows: Vec<(Layout, _)> = rows.collect();
    rows.sort_by_cached_key(|&(layout, _)| {
        let is_moved = [0, 1, 2, 3, 4, 5].map(|i| layout.faces()[i] != usual.faces()[i]);
        let moved = is_moved.iter().filter(|&&is_moved| is_moved).count();
        (opposites(layout) != opposites(usual), moved, is_moved)
    });
    let mut classes = HashSet::new();
    rows.retain(|&(_, class)| classes.insert(class));
    rows.into_iter().map(|(layout, _)| layout).collect()
}

fn difference(layout: Layout, usual: Layout) -> String {
    match [layout, usual].map(opposites) {
        [found, expected] if found == expected => format!("which is a mirror image of {usual}"),
        [found, expected] => format!("where the opposite positions are {found}, not {expected}"),
    }
}

/// Such as `1-6 2-4 3-5`.
fn opposites(layout: Layout) -> String {
    let positions = Cube::new([1, 2, 3, 4, 5, 6], layout);
    let pairs = layout
        .faces()
        .map(|f| (positions[f], positions[f.opposite()]));
    let ascending = pairs.iter().filter(|(a, b)| a < b);
    Vec::from_iter(ascending.map(|(a, b)| format!("{a}-{b}"))).join(" ")
}
