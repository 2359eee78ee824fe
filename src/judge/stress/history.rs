//! What a program has been seen to do, over all its runs. Every hint is drawn from it.

use super::execution::{Ending, Times};
use super::outcome::Outcome;
use super::task::Task;
use super::trial::Trial;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

pub struct History {
    task: Task,
    /// By a hash of the input, which may be megabytes.
    results: HashMap<u64, Results>,
    pub peak_mib: Option<f64>,
    pub has_printed: bool,
    /// Whether any run read its standard input, if that is known.
    pub has_read_stdin: Option<bool>,
    /// The slowest run that passed.
    pub slowest: Option<Trial>,
    /// The size of the largest input that it passed, and the time that took.
    pub largest_pass: Option<(usize, Times)>,
    has_passed_a_single_record: bool,
    pub has_failed_a_single_record: bool,
    /// Whether every run so far [went on](Trial::goes_on) after the right answers.
    pub always_goes_on: bool,
    /// Whether every output so far is just a right answer to its input's first case.
    pub always_stops_after_one_case: bool,
}

/// What the runs on one input gave.
#[derive(Default)]
struct Results {
    /// The time of the latest pass.
    pass: Option<Times>,
    /// Within the limits, which vary by nature.
    has_failed: bool,
    /// The limit, if a run reached it.
    time_out: Option<Duration>,
    /// Whether such a run may have been computing, and not waiting.
    has_timed_out_busy: bool,
    /// The orders in which it printed the right groups: `None`, or the hash of a wrong one.
    orders: HashSet<Option<u64>>,
}

impl History {
    pub fn new(task: Task) -> Self {
        Self {
            task,
            results: HashMap::new(),
            peak_mib: None,
            has_printed: false,
            has_read_stdin: None,
            slowest: None,
            largest_pass: None,
            has_passed_a_single_record: false,
            has_failed_a_single_record: false,
            always_goes_on: true,
            always_stops_after_one_case: !task.problem.is_one_case(),
        }
    }

    pub fn add(&mut self, trial: &Trial) {
        let run = &trial.run;
        if run.peak_mib() > self.peak_mib {
            self.peak_mib = run.peak_mib();
        }
        self.has_printed |= !run.output.is_empty();
        self.has_read_stdin = self.has_read_stdin.max(run.has_read_stdin());
        // A verdict in another face order says nothing about this task.
        if trial.task != self.task {
            return;
        }
        let results = self.results.entry(hash(&trial.input));
        results.or_default().add(trial);
        self.always_goes_on = self.always_goes_on && trial.goes_on();
        self.always_stops_after_one_case =
            self.always_stops_after_one_case && trial.answers_only_the_first_case();
        if trial.fails() {
            self.has_failed_a_single_record |= trial.size == 1;
            return;
        }
        self.has_passed_a_single_record |= trial.size == 1;
        self.largest_pass = self.largest_pass.max(Some((trial.size, run.times())));
        let is_slower = |slowest: &Trial| run.time >= slowest.run.time;
        if self.slowest.as_ref().is_none_or(is_slower) {
            self.slowest = Some(trial.clone());
        }
    }

    /// The time of its latest pass on `input`, if it has passed that.
    pub fn pass_on(&self, input: &str) -> Option<Times> {
        self.results.get(&hash(input))?.pass
    }

    /// Whether it was given a record alone and passed, and never failed on one.
    pub fn passes_single_records(&self) -> bool {
        self.has_passed_a_single_record && !self.has_failed_a_single_record
    }

    /// Whether it has both passed and failed one input, other than by coming near a limit.
    pub fn is_erratic(&self) -> bool {
        self.results.values().any(Results::is_erratic)
    }

    /// Whether it is erratic other than by waiting until its time was up.
    pub fn computes_erratically(&self) -> bool {
        let mut erratic = self.results.values().filter(|results| results.is_erratic());
        erratic.any(|results| results.has_failed || results.has_timed_out_busy)
    }

    /// Whether it has printed the right groups for one input in two orders.
    pub fn varies_in_order(&self) -> bool {
        self.results.values().any(|seen| seen.orders.len() > 1)
    }
}

impl Results {
    fn is_erratic(&self) -> bool {
        match self.pass {
            Some(pass) => self.has_failed || self.time_out >= Some(pass.clock.saturating_mul(2)),
            None => false,
        }
    }

    fn add(&mut self, trial: &Trial) {
        match (trial.outcome, trial.run.ending) {
            (Outcome::Accepted, _) => self.pass = Some(trial.run.times()),
            (Outcome::OutOfMemory, _) => {}
            (_, Ending::TimedOut(limit)) => {
                self.time_out = Some(limit);
                self.has_timed_out_busy |= !trial.run.timed_out_waiting();
            }
            _ => self.has_failed = true,
        }
        if !trial.fails() || trial.is_misordered() {
            self.orders
                .insert(trial.fails().then(|| hash(&trial.run.output)));
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
