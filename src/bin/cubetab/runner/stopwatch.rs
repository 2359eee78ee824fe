//! Whether a run has kept its time limit.
//!
//! Waiting for a CPU or for the disk does not count. So a run has timed out when the clock has
//! passed the limit, and its CPU time plus the time in which it slept or blocked has too.

use super::activity::Activity;
use super::process::Usage;
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// The system keeps no sum of a program's sleep, so we look whether it sleeps.
const LOOKS_PER_LIMIT: u32 = 100;
/// After this many limits by the clock a run ends, however little of that time counts.
const MOST_LIMITS: u32 = 20;

/// How a run stands to its limit.
#[derive(Clone, Copy)]
pub enum Pace {
    InTime,
    OverTheLimit,
    /// The run is over the limit by the clock alone.
    HeldUp,
    /// The run was held up for so long that we gave up.
    Starved,
}

pub struct Stopwatch {
    limit: Duration,
    pub start: Instant,
    last_look: Duration,
    /// For how long none of the program's threads was runnable.
    sleep_time: Duration,
    cpu_time: Duration,
    /// The CPU time of each process, as last seen. The system adds up only children that were
    /// waited for, and a program that ignores `SIGCHLD` waits for none.
    own_cpu_times: HashMap<u32, Duration>,
}

impl Stopwatch {
    pub fn new(limit: Duration) -> Self {
        Self {
            limit,
            start: Instant::now(),
            last_look: Duration::ZERO,
            sleep_time: Duration::ZERO,
            cpu_time: Duration::ZERO,
            own_cpu_times: HashMap::new(),
        }
    }

    /// The pace so far of the program that `launcher` runs. Call it often.
    pub fn look(&mut self, launcher: u32) -> Pace {
        let time = self.start.elapsed();
        let interval = time - self.last_look;
        if time > self.limit || interval > self.limit / LOOKS_PER_LIMIT {
            let activity = Activity::of(launcher);
            if !activity.is_runnable {
                self.sleep_time += interval;
            }
            self.own_cpu_times.extend(activity.own_cpu_times);
            // Each sum may miss some time, but neither counts any twice.
            let sum_of_own = self.own_cpu_times.values().sum();
            self.cpu_time = self.cpu_time.max(activity.cpu_time).max(sum_of_own);
            self.last_look = time;
        }
        self.pace(time)
    }

    /// `usage` with any CPU time that the launcher has missed, and the pace of the whole run.
    pub fn stop(mut self, mut usage: Usage) -> (Usage, Pace) {
        self.cpu_time = self.cpu_time.max(usage.cpu_time.unwrap_or_default());
        usage.cpu_time = usage.cpu_time.and(Some(self.cpu_time));
        let pace = match usage.status {
            Some(_) => self.pace(usage.time),
            // The launcher's clock starts after ours, and may not have reached the limit.
            None => self.pace(self.last_look),
        };
        (usage, pace)
    }

    fn pace(&self, time: Duration) -> Pace {
        if time <= self.limit {
            Pace::InTime
        } else if self.cpu_time + self.sleep_time > self.limit || !Activity::is_visible() {
            Pace::OverTheLimit
        } else if time > self.limit.saturating_mul(MOST_LIMITS) {
            Pace::Starved
        } else {
            Pace::HeldUp
        }
    }
}

impl Pace {
    pub fn has_timed_out(self) -> bool {
        matches!(self, Self::OverTheLimit | Self::Starved)
    }

    /// What a report that shows the time of such a run says of it, if the machine had a part in it.
    pub fn note(self) -> Option<String> {
        match self {
            Self::InTime | Self::OverTheLimit => None,
            Self::HeldUp => Some(
                "a run took longer than the time limit by the clock but did not time out, since \
                 waiting for a CPU or the disk does not count"
                    .into(),
            ),
            Self::Starved => Some(format!(
                "a run timed out at {MOST_LIMITS} times the time limit by the clock; the machine \
                 was too busy to tell whether the program is fast enough"
            )),
        }
    }
}
