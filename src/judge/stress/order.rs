//! Looks for a face order that explains a failure.

use super::outcome::Outcome;
use super::stage::Stage;
use super::subject::Subject;
use super::task::Task;
use super::trial::Trial;
use crate::model::{Cube, Face, Layout, tables};
use std::collections::HashSet;
use std::io;

const ACTIVITY: &str = "trying other face orders";

/// An order in which the program's failing output is right, and it passes the exhaustive stage.
pub fn find(subject: &mut Subject, failure: &Trial) -> io::Result<Option<Layout>> {
    if subject.history.has_read_stdin == Some(false) {
        return Ok(None);
    }
    let task = failure.task;
    let mut latest = failure.clone();
    let mut may_misread = None;
    for layout in distinct_layouts(task.layout()) {
        // No order explains a limit, and waiting for one in each would take too long.
        if latest.outcome.is_over_a_limit() {
            break;
        }
        let other = task.in_layout(layout);
        let judge = |trial: &Trial| other.judge(&trial.input, &trial.run).ok();
        let explains = match (judge(failure), may_misread) {
            (Some(outcome), _) => outcome == Outcome::Accepted,
            // Read in this order, the die is not a standard one, so no output would be right.
            (None, Some(known)) => known,
            (None, None) => *may_misread.insert(seems_to_misread(subject, failure)?),
        };
        if explains && judge(&latest).is_none_or(|outcome| outcome == Outcome::Accepted) {
            match subject.first_failure(other, &other.inputs(Stage::Exhaustive), ACTIVITY)? {
                Some(trial) => latest = trial,
                None => return Ok(Some(layout)),
            }
        }
    }
    Ok(None)
}

/// A program that reads the wrong faces fails on many records, each alone.
fn seems_to_misread(subject: &mut Subject, failure: &Trial) -> io::Result<bool> {
    let task = failure.task;
    let mut inputs = Task { each: true, ..task }.inputs(Stage::Exhaustive);
    inputs.retain(|input| *input != failure.input);
    let mut failures = 0;
    for input in &inputs {
        let trial = subject.try_on(task, input, ACTIVITY)?;
        failures += usize::from(trial.fails());
        if trial.outcome.is_over_a_limit() {
            break;
        } else if failures > inputs.len() / 8 {
            return Ok(true);
        }
    }
    Ok(false)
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

pub fn hint(task: Task, layout: Layout) -> String {
    let domain = task.problem.rules().domain;
    let [found, usual] = [layout, task.layout()].map(opposites);
    // Only `handedness` can tell an order from its mirror image.
    let hint = if found == usual {
        format!(
            "it gives the other hand for {domain}\n\
             are left and right exchanged, or does it use the face order {layout}, the mirror image of {}?",
            task.layout()
        )
    } else {
        format!(
            "in the face order {layout} it passes {domain}\n\
             does it take the positions {found} for opposite faces, and not {usual}?"
        )
    };
    format!("{hint}\nto test it in that order, pass --layout {layout}")
}

/// Such as `1-6 2-4 3-5`.
fn opposites(layout: Layout) -> String {
    let positions = Cube::new([1, 2, 3, 4, 5, 6], layout);
    let pair = |face: Face| (positions[face], positions[face.opposite()]);
    let ascending = layout.faces().into_iter().map(pair).filter(|(a, b)| a < b);
    ascending
        .map(|(a, b)| format!("{a}-{b}"))
        .collect::<Vec<_>>()
        .join(" ")
}
