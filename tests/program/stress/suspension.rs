//! Ctrl-Z and `fg`, as a shell sends them to a job's process group.

use super::support::with_program;
use crate::harness::{CUBETAB, Scratch, side_by_side};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const CALLS: [&str; 2] = [
    "test handedness --each",
    "bench handedness --count 1 --runs 25",
];

/// cubetab in a group of its own, on the script `program`. Dropping it kills it.
struct Job(Child);

impl Job {
    fn start(scratch: &Scratch, call: &str) -> Self {
        let line = format!("JOB=$$ exec \"$CUBETAB\" {call} --time-limit 200 -- sh program");
        let mut command = Command::new("sh");
        command.args(["-c", &line]).current_dir(scratch.path("."));
        command.env("CUBETAB", CUBETAB).env("TMPDIR", ".");
        Self(
            command
                .stdout(Stdio::null())
                .process_group(0)
                .spawn()
                .unwrap(),
        )
    }

    fn signal(&self, name: &str) {
        let line = format!("kill -{name} -{}", self.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &line])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits until a shell would give its prompt. Returns whether the job has stopped, or else ended.
    fn has_stopped(&self) -> bool {
        let start = Instant::now();
        loop {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
            match stat.split(' ').nth(2).unwrap() {
                "T" => return true,
                "Z" => return false,
                _ => assert!(start.elapsed() < Duration::from_secs(100), "frozen: {stat}"),
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_run_that_was_stopped_counts_for_nothing() {
    side_by_side(CALLS, |call| {
        for stop in ["kill -TSTP -$JOB; sleep 999", "kill -STOP -$JOB; exit 1"] {
            let scratch = with_program(&format!(
                "echo $$ >> runs; test $(wc -l < runs) -le 3 && {{ {stop}; }}
                exec \"$CUBETAB\" solve handedness"
            ));
            let mut job = Job::start(&scratch, call);
            for _ in 0..3 {
                assert!(job.has_stopped());
                let runs = scratch.read("runs");
                let is_running = |pid| fs::exists(format!("/proc/{pid}")).unwrap();
                assert!(stop.contains("STOP") || !runs.lines().any(is_running));
                job.signal("CONT");
            }
            assert!(!job.has_stopped() && job.0.wait().unwrap().success());
            assert_eq!(scratch.names(), ["program", "runs"]);
        }
    });
}

#[test]
fn a_stop_at_any_moment_gives_the_prompt_and_changes_nothing() {
    side_by_side(CALLS, |call| {
        let scratch = with_program("exec \"$CUBETAB\" solve handedness");
        let mut job = Job::start(&scratch, call);
        let mut stops = 0;
        for delay in 0..150 {
            thread::sleep(Duration::from_micros(20 * delay));
            job.signal("TSTP");
            if !job.has_stopped() {
                break;
            }
            stops += 1;
            // The other signal to stop cannot be held back.
            for name in ["CONT", "STOP", "CONT"] {
                job.signal(name);
            }
        }
        assert!(stops > 0, "it ended before any stop");
        assert!(!job.has_stopped() && job.0.wait().unwrap().success());
        assert_eq!(scratch.names(), ["program"]);
    });
}
