//! The one record of what a program has been seen to do. Every hint and note is drawn from it.

use super::outcome::Outcome;
use super::stack;
use super::task::Task;
use super::trial::Trial;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

/// What is kept of a run. Its input and output may be megabytes, so they are kept as hashes.
pub struct Run {
    pub size: usize,
    pub time: Duration,
    /// `None` if that says nothing about the task: the run was in another face order, or was a
    /// time-out that did not repeat.
    outcome: Option<Outcome>,
    input: u64,
    output: u64,
    has_printed: bool,
    has_read_stdin: bool,
    is_misordered: bool,
    has_overflowed: bool,
    peak_mib: Option<f64>,
}

pub struct History {
    task: Task,
    runs: Vec<Run>,
    /// How many time-outs did not repeat.
    pub excused: usize,
    /// The slowest run that passed.
    pub slowest: Option<Trial>,
    /// Whether every run so far [went on](Trial::goes_on) after the right answers.
    pub always_goes_on: bool,
    /// Whether every output so far is just a right answer to its input's first case.
    pub always_stops_after_one_case: bool,
}

impl History {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            runs: Vec::new(),
            excused: 0,
            slowest: None,
            always_goes_on: true,
            always_stops_after_one_case: !task.problem.is_one_case(),
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        if trial.task != self.task {
            return self.push(trial, None);
        }
        self.push(trial, Some(trial.outcome));
        self.always_goes_on = self.always_goes_on && trial.goes_on();
        self.always_stops_after_one_case =
            self.always_stops_after_one_case && trial.answers_only_the_first_case();
        let is_slower = |slowest: &Trial| trial.run.time >= slowest.run.time;
        if !trial.fails() && self.slowest.as_ref().is_none_or(is_slower) {
            self.slowest = Some(trial.clone());
        }
    }

    /// Adds a time-out that did not repeat.
    pub fn add_excused(&mut self, trial: &Trial) {
        self.push(trial, None);
        self.excused += 1;
    }

    fn push(&mut self, trial: &Trial, outcome: Option<Outcome>) {
        let run = &trial.run;
        self.runs.push(Run {
            size: trial.size,
            time: run.time,
            outcome,
            input: hash(&trial.input),
            output: hash(&run.output),
            has_printed: !run.output.is_empty(),
            has_read_stdin: run.has_read_stdin(),
            is_misordered: trial.is_misordered(),
            has_overflowed: stack::overflow(run).is_some(),
            peak_mib: run.peak_mib(),
        });
    }

    pub fn has_timed_out(&self) -> bool {
        self.outcomes().any(|outcome| outcome == Outcome::TimedOut)
    }

    pub fn largest_pass(&self) -> Option<&Run> {
        let passes = self.runs.iter().filter(|run| run.passed());
        passes.max_by_key(|run| (run.size, run.time))
    }

    /// Whether it was given a record alone and passed, and never failed on one.
    pub fn passes_single_records(&self) -> bool {
        let has_passed = self.runs.iter().any(|run| run.size == 1 && run.passed());
        has_passed && !self.has_failed_a_single_record()
    }

    pub fn has_failed_a_single_record(&self) -> bool {
        self.runs.iter().any(|run| run.size == 1 && run.failed())
    }

    /// Whether anything shows that the program and its input and output were connected. It printed
    /// something, or read its input, or did not fail in the same way on all inputs.
    pub fn seems_connected(&self) -> bool {
        let first = self.outcomes().next();
        self.runs
            .iter()
            .any(|run| run.has_printed || run.has_read_stdin)
            || self.outcomes().any(|outcome| Some(outcome) != first)
    }

    /// Whether it has both passed and failed one input. Limits do not count: they vary by nature.
    pub fn is_erratic(&self) -> bool {
        let is_clear = |run: &Run| {
            run.outcome
                .is_some_and(|outcome| !outcome.is_over_a_limit())
        };
        self.differs_on_one_input(is_clear, Run::passed)
    }

    /// Whether it has printed the right groups for one input in two orders, at least one wrong.
    pub fn varies_in_order(&self) -> bool {
        let has_right_groups = |run: &Run| run.passed() || run.is_misordered;
        self.differs_on_one_input(has_right_groups, |run| run.failed().then_some(run.output))
    }

    pub fn peak_mib(&self) -> Option<f64> {
        peak_mib(self.runs.iter())
    }

    /// The peak without the runs that filled their stack, which shows a fault and not a need.
    pub fn needed_mib(&self) -> Option<f64> {
        peak_mib(self.runs.iter().filter(|run| !run.has_overflowed))
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.runs.iter().filter_map(|run| run.outcome)
    }

    /// Whether two of the runs that `count` have the same input, but not the same `result`.
    fn differs_on_one_input<T: PartialEq>(
        &self,
        count: impl Fn(&Run) -> bool,
        result: impl Fn(&Run) -> T,
    ) -> bool {
        let mut firsts = HashMap::new();
        let mut runs = self.runs.iter().filter(|run| count(run));
        runs.any(|run| *firsts.entry(run.input).or_insert(result(run)) != result(run))
    }
}

impl Run {
    fn passed(&self) -> bool {
        self.outcome == Some(Outcome::Accepted)
    }

    fn failed(&self) -> bool {
        self.outcome.is_some() && !self.passed()
    }
}

fn peak_mib<'a>(runs: impl Iterator<Item = &'a Run>) -> Option<f64> {
    runs.filter_map(|run| run.peak_mib).reduce(f64::max)
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
