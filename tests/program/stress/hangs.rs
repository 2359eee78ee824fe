//! One late run of a real program: a hang is a time-out, and a busy machine is not.

use super::support::with_program;
use crate::harness::{Outcome, side_by_side};
use std::fs;
use std::process::{Child, Command};

const CALLS: [&str; 3] = ["test", "test --each", "bench --count 1 --runs 2"];

/// Runs `call` on a right program that does `delay` in its second run.
fn with_one_late_run(call: &str, delay: &str) -> Outcome {
    let scratch = with_program(&format!(
        "echo >> runs; test $(wc -l < runs) = 2 && {{ {delay}; }}
        exec cubetab solve handedness"
    ));
    let line = format!("cubetab {call} handedness --time-limit 3 -- sh program");
    scratch.shell(&line, "")
}

#[test]
fn a_program_that_blocks_in_one_run_has_timed_out() {
    side_by_side(CALLS, |call| {
        side_by_side(["sleep 999", "mkfifo pipe; read line < pipe"], |delay| {
            let outcome = with_one_late_run(call, delay);
            let code = if call.starts_with("test") { 1 } else { 2 };
            assert_eq!(outcome.code, code, "{outcome:?}");
            let said = outcome.stdout + &outcome.stderr;
            assert!(said.contains("it was still running after 3s"), "{said}");
        });
    });
}

/// An endless loop that is none of the program's. Dropping it ends it.
struct Hog(Child);

impl Drop for Hog {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_run_that_is_starved_of_cpu_is_excused() {
    const LOOP: &str = "while :; do :; done";
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, allowed) = status.split_once("Cpus_allowed_list:\t").unwrap();
    let cpu = allowed.split(['-', ',', '\n']).next().unwrap();
    let hog = Command::new("taskset")
        .args(["-c", cpu, "sh", "-c", LOOP])
        .spawn();
    let _hog = Hog(hog.unwrap());
    side_by_side(CALLS, |call| {
        let starved = format!("taskset -c {cpu} nice -n 19 sh -c '{LOOP}'");
        let said = with_one_late_run(call, &starved).success();
        assert!(said.contains("1 run timed out, but not when repeated"));
    });
}
