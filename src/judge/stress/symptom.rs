//! Ways in which a failing output comes close to a right one. They are the evidence for hints.

use super::execution::words;
use super::outcome::Outcome;
use super::trial::Trial;
use crate::model::{Cube, Layout, Rotation};
use crate::problems::{IMPOSSIBLE, Problem};

impl Trial {
    pub fn answers_only_the_first_case(&self) -> bool {
        let first = self.task.lines(&self.input).next().unwrap_or_default();
        self.task.accepts(first, &self.run.text())
    }

    /// Whether it printed all the right answers, and then printed another, hung or crashed.
    pub fn goes_on(&self) -> bool {
        let output = self.run.text();
        let mut rest = &output[..];
        for word in words(&output).take(self.right_word_lengths().len()) {
            rest = rest.split_once(word).map_or("", |(_, after)| after);
        }
        let is_answer = |word| is_answer(self.task.problem, word);
        let has_another = words(rest).next().is_some_and(is_answer);
        let answers = &output[..output.len() - rest.len()];
        (has_another || !self.run.ending.is_success()) && self.task.accepts(&self.input, answers)
    }

    /// Whether it exited with 0 after printing the start of a right output, but not all of it.
    pub fn stops_short(&self) -> bool {
        let output = self.run.text();
        let printed: usize = words(&output).map(str::len).sum();
        let completes = |right: &String| {
            let mut visible = right.match_indices(|c: char| !c.is_ascii_whitespace());
            let rest = visible
                .nth(printed - 1)
                .map_or("", |(last, _)| &right[last + 1..]);
            self.task.accepts(&self.input, &(output.clone() + rest))
        };
        let has_failed_cleanly = self.run.ending.is_success() && !self.outcome.is_over_a_limit();
        has_failed_cleanly && printed > 0 && self.right_outputs().iter().any(completes)
    }

    /// The solver's output. For `coloring`, that with its cubes in each orientation, and mirrored,
    /// which exchanges the two of a pair.
    fn right_outputs(&self) -> Vec<String> {
        let right = self.task.solve(&self.input).unwrap_or_default();
        if self.task.problem != Problem::Coloring {
            return vec![right];
        }
        let layout = self.task.layout();
        let both = Rotation::ALL.into_iter().flat_map(|rotation| {
            [
                with_cubes(&right, layout, |cube| cube.rotated(rotation)),
                with_cubes(&right, layout, |cube| cube.rotated(rotation).mirror()),
            ]
        });
        both.collect()
    }

    /// Whether the output is right, but for the space between its words.
    pub fn has_joined_answers(&self) -> bool {
        let mut letters = String::from_iter(words(&self.run.text())).into_bytes();
        let mut spaced = Vec::new();
        for length in self.right_word_lengths() {
            spaced.extend(letters.drain(..length.min(letters.len())));
            spaced.push(b'\n');
        }
        let spaced = String::from_utf8_lossy(&spaced);
        self.run.ending.is_success()
            && letters.is_empty()
            && self.task.accepts(&self.input, &spaced)
    }

    /// The lengths of a right output's words. Right outputs may differ, but never in these.
    fn right_word_lengths(&self) -> Vec<usize> {
        let right = self.task.solve(&self.input).unwrap_or_default();
        words(&right).map(str::len).collect()
    }

    /// Whether the output has the right groups, and only the order of lines or numbers is wrong.
    pub fn is_misordered(&self) -> bool {
        let is_right_when_sorted = |right: String| {
            let output = self.run.text();
            // Sorting the words is slow, and most wrong groups have other sizes.
            line_sizes(&right) == line_sizes(&output) && sorted(&right) == sorted(&output)
        };
        self.task.problem.is_one_case()
            && self.outcome == Outcome::Wrong
            && self.task.solve(&self.input).is_ok_and(is_right_when_sorted)
    }
}

/// An output of `coloring`, with `change` made to each of its cubes.
fn with_cubes(output: &str, layout: Layout, change: impl Fn(Cube<u8>) -> Cube<u8>) -> String {
    let changed = |line: &str| match line.as_bytes().try_into() {
        Ok(colors) => {
            let colors = change(Cube::new(colors, layout)).labels(layout);
            String::from_iter(colors.map(char::from))
        }
        Err(_) => line.into(),
    };
    output.lines().map(|line| changed(line) + "\n").collect()
}

/// Whether `word` has the form of an answer, unlike a stray print.
fn is_answer(problem: Problem, word: &str) -> bool {
    let is_cube = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    match problem {
        Problem::Handedness => matches!(word, "left" | "right"),
        Problem::Schemes => word.bytes().all(|byte| byte.is_ascii_digit()),
        Problem::Coloring => is_cube || word == IMPOSSIBLE,
    }
}

/// How many digits each line has that has any, ascending.
fn line_sizes(output: &str) -> Vec<usize> {
    let digits = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
    let mut sizes: Vec<_> = output
        .lines()
        .map(digits)
        .filter(|&size| size > 0)
        .collect();
    sizes.sort_unstable();
    sizes
}

fn sorted(output: &str) -> Vec<Vec<&str>> {
    let mut lines: Vec<_> = output
        .lines()
        .map(|line| words(line).collect::<Vec<_>>())
        .collect();
    lines.retain(|line| !line.is_empty());
    for line in &mut lines {
        line.sort_unstable();
    }
    lines.sort_unstable();
    lines
}
