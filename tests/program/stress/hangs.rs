//! One late run of a real program: a hang is a time-out, and a busy machine is not.

use crate::harness::{CC, Outcome, Scratch, side_by_side};
use std::fs;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

const CALLS: [&str; 3] = ["test", "test --each", "bench --count 1 --runs 2"];
const HELD_UP: &str = "longer than the time limit by the clock but did not time out";
const TOO_BUSY: &str = "the machine was too busy to tell";
/// It gets a fifth as much CPU time as a loop of the greatest niceness, however nice the tests are.
const STARVING: &str = "chrt --idle 0 ./late spin";

/// Runs `call` on a right program that does `delay` in its second run. There `./late` is `late_run.c`.
fn with_one_late_run(call: &str, seconds: f64, delay: &str) -> Outcome {
    with_late_runs(call, seconds, &format!("2) {delay};;"))
}

/// The same, where `delays` are the arms of a shell's `case` on the run's number, from 1.
fn with_late_runs(call: &str, seconds: f64, delays: &str) -> Outcome {
    let scratch = Scratch::new();
    let compile = format!("{CC} -pthread -x c - -o late");
    let source = include_str!("late_run.c");
    scratch.shell(&compile, source).success();
    let script = format!(
        "echo >> runs; case $(wc -l < runs) in {delays} esac
        exec cubetab solve handedness"
    );
    scratch.write("program", script);
    let line = format!("cubetab {call} handedness --time-limit {seconds} -- sh program");
    scratch.shell(&line, "")
}

/// Returns all that cubetab said.
#[track_caller]
fn assert_times_out(call: &str, seconds: f64, delay: &str) -> String {
    let outcome = with_one_late_run(call, seconds, delay);
    let code = if call.starts_with("test") { 1 } else { 2 };
    assert_eq!(outcome.code, code, "{delay}: {outcome:?}");
    let said = outcome.stdout + &outcome.stderr;
    assert!(said.contains("it was still running after"), "{said}");
    said
}

#[track_caller]
fn seconds(report: &str, field: &str) -> f64 {
    let report: serde_json::Value = serde_json::from_str(report).unwrap();
    report[field].as_f64().expect("a time")
}

/// Endless loops on one CPU, which are none of the program's. Dropping it ends them.
struct BusyCpu {
    number: String,
    loops: Vec<Child>,
    /// The loops of several tests together could starve a run.
    _turn: MutexGuard<'static, ()>,
}

impl BusyCpu {
    fn new() -> Self {
        Self::with_loops(3, "0")
    }

    fn with_loops(count: usize, added_niceness: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let status = fs::read_to_string("/proc/self/status").unwrap();
        let (_, allowed) = status.split_once("Cpus_allowed_list:\t").unwrap();
        let number = allowed.split(['-', ',', '\n']).next().unwrap().to_owned();
        let mut command = Command::new("taskset");
        command.args(["-c", &number, "nice", "-n", added_niceness]);
        command.args(["sh", "-c", "while :; do :; done"]);
        let loops = (0..count).map(|_| command.spawn().unwrap()).collect();
        Self {
            number,
            loops,
            _turn,
        }
    }

    /// A line of shell that runs `command` there.
    fn running(&self, command: &str) -> String {
        format!("taskset -c {} {command}", self.number)
    }
}

impl Drop for BusyCpu {
    fn drop(&mut self) {
        for child in &mut self.loops {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

#[test]
fn a_program_that_blocks_in_one_run_has_timed_out() {
    side_by_side(CALLS, |call| {
        side_by_side(["sleep 999", "mkfifo pipe; read line < pipe"], |delay| {
            let said = assert_times_out(call, 3.0, delay);
            assert!(!said.contains("busy") && !said.contains(HELD_UP), "{said}");
        });
    });
}

#[test]
fn waiting_for_a_cpu_does_not_count() {
    let cpu = BusyCpu::new();
    // Each takes at least 1.6 s by the clock.
    for (call, steps) in CALLS.iter().zip(["work=400", "threads=200", "work=400"]) {
        let delay = cpu.running(&format!("./late {steps}"));
        let said = with_one_late_run(call, 1.0, &delay).success();
        assert_eq!(said.matches(HELD_UP).count(), 1, "{said}");
    }
}

#[test]
fn only_a_run_whose_time_is_shown_gets_a_note() {
    let cpu = BusyCpu::new();
    let held_up = cpu.running("./late work=400");
    for (call, delays, said, is_noted) in [
        (
            "test",
            format!("1) {held_up};; 2) sleep 999;;"),
            "timed-out",
            false,
        ),
        (
            "test",
            format!("1) {held_up};; 2) exit 3;;"),
            "crashed",
            false,
        ),
        ("test", format!("2) {held_up}; exit 3;;"), "crashed", true),
        // The first run only warms up.
        (
            CALLS[2],
            format!("1) {held_up};;"),
            "answers checked",
            false,
        ),
    ] {
        let text = with_late_runs(call, 1.0, &delays).stdout;
        assert!(text.contains(said), "{text}");
        assert_eq!(text.contains(HELD_UP), is_noted, "{text}");
    }
}

#[test]
fn a_run_within_the_limit_by_the_clock_gets_no_note() {
    side_by_side(CALLS, |call| {
        let said = with_one_late_run(call, 200.0, "./late work=20 sleep=20").success();
        assert!(!said.contains("time limit"), "{said}");
    });
}

#[test]
fn a_hang_on_a_busy_machine_has_timed_out() {
    let cpu = BusyCpu::new();
    side_by_side(CALLS, |call| {
        side_by_side(["spin", "yield", "poll", "block"], |hang| {
            assert_times_out(call, 0.3, &cpu.running(&format!("./late {hang}")));
        });
    });
}

#[test]
fn cpu_time_and_sleep_add_up_over_all_threads_and_descendants() {
    let cpu = BusyCpu::new();
    let commands = [
        "./late work=650",
        "./late sleep=750",
        "./late work=350 sleep=350",
        "./late threads=350",
        "sh -c './late work=350; ./late work=350; true'",
        "sh -c '(./late spin &); sleep 999'",
    ];
    side_by_side(commands, |command| {
        assert_times_out("test", 0.5, &cpu.running(command));
    });
}

#[test]
fn children_count_even_if_nobody_waits_for_them() {
    // The second kind ends before it has used a tick of `/proc`.
    for children in ["6x100", "400x8"] {
        let delay = format!("./late ignore children={children}");
        let report = assert_times_out("test --format json", 0.2, &delay);
        assert!(seconds(&report, "cpu_seconds") > 0.1, "{report}");
        assert!(report.contains(r#""notes":[]"#), "{report}");
    }
}

#[test]
fn no_child_counts_twice() {
    let cpu = BusyCpu::new();
    for steps in ["children=7x100", "ignore children=7x100"] {
        let delay = cpu.running(&format!("sh -c './late {steps}; true'"));
        let report = with_one_late_run("test --format json", 1.0, &delay).success();
        let cpu_seconds = seconds(&report, "cpu_seconds");
        assert!((0.35..1.0).contains(&cpu_seconds), "{report}");
    }
}

#[test]
fn an_endless_loop_gets_no_more_cpu_time_than_the_limit() {
    let cpu = BusyCpu::new();
    let endless = cpu.running("./late spin");
    let report = assert_times_out("test --format json", 0.5, &endless);
    // At twenty times the limit it would have had up to 2.5 s.
    assert!(seconds(&report, "cpu_seconds") < 1.0, "{report}");
    assert!(seconds(&report, "seconds") > 1.0, "{report}");
}

#[test]
fn a_starved_run_ends_and_the_report_blames_the_machine() {
    let cpu = BusyCpu::with_loops(8, "19");
    side_by_side(CALLS, |call| {
        let said = assert_times_out(call, 0.3, &cpu.running(STARVING));
        assert_eq!(said.matches(TOO_BUSY).count(), 1, "{said}");
    });
}

#[test]
fn a_starved_run_does_not_excuse_the_failure_that_is_shown() {
    let cpu = BusyCpu::with_loops(8, "19");
    let delays = format!("1) exit 3;; 2) {};; *) exit 3;;", cpu.running(STARVING));
    let text = with_late_runs("test", 0.3, &delays).stdout;
    assert!(
        text.contains("crashed") && !text.contains(TOO_BUSY),
        "{text}"
    );
}
