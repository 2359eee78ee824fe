//! Time, stack and memory.

use super::support::{field, printing, right, test_command, tester, timing_out, with_program};
use crate::harness::{Scratch, side_by_side};
use cubetab::Problem::Handedness;
use cubetab::judge::stress::{Ending, Execution, Outcome};
use std::process::ExitStatus;
use std::time::Duration;

#[test]
fn a_time_out_is_final_and_is_confirmed_like_any_other_failure() {
    for each in [false, true] {
        for cpu_milliseconds in [None, Some(20), Some(1990)] {
            let late = timing_out().with_cpu_time(cpu_milliseconds.map(Duration::from_millis));
            let mut activities = Vec::new();
            let report = tester(Handedness).each(each).test(|input, activity| {
                activities.push(activity.to_owned());
                Ok(match activities.len() {
                    5 => late.clone(),
                    _ => printing(right(Handedness, input)),
                })
            });
            let report = report.unwrap();
            assert_eq!(
                (report.verdict(), report.is_repeatable()),
                (Outcome::TimedOut, Some(false))
            );
            assert_eq!(activities[5..], ["confirming a failure"]);
        }
    }
}

#[test]
fn a_report_has_the_note_of_the_run_that_it_shows_and_no_other() {
    for (noted_input, is_shown) in [("162543\n", true), ("162534\n162543\n526134\n", false)] {
        // All runs take the same time, so that cannot tell them apart.
        let report = tester(Handedness).test(|input, _| {
            let run = printing("right\n".repeat(input.lines().count()));
            Ok(run.with_note((input == noted_input).then(|| "held up".into())))
        });
        let report = report.unwrap();
        assert_eq!(report.failing_input(), Some("162543\n"));
        assert_eq!(
            report.notes(),
            Vec::from_iter(is_shown.then_some("held up"))
        );
    }
}

#[test]
fn a_referee_gives_the_verdict_on_one_run() {
    let referee = tester(Handedness).referee();
    for (run, verdict) in [
        (timing_out(), Outcome::TimedOut),
        (printing("right".into()), Outcome::Accepted),
        (printing("left".into()), Outcome::Wrong),
    ] {
        let ruling = referee.run("162534\n", || Ok(run.clone()));
        assert_eq!(ruling.unwrap(), (verdict, run));
    }
}

#[test]
fn a_referee_does_not_guess_the_order_under_unknown_names() {
    let input = "oben;unten;vorne;hinten;links;rechts\n1;6;2;5;3;4\n";
    let run = || Ok(printing("left".into()));
    let error = tester(Handedness).referee().run(input, run).unwrap_err();
    assert!(error.to_string().contains("pass --layout"), "{error}");
    let told = tester(Handedness).layout("UDFBLR".parse().unwrap());
    assert_eq!(told.referee().run(input, run).unwrap().0, Outcome::Accepted);
}

#[test]
fn a_program_that_hangs_by_chance_is_never_accepted() {
    for (period, first) in (2..8).flat_map(|period| (0..period).map(move |first| (period, first))) {
        let mut runs = 0..;
        let spinning = timing_out().with_cpu_time(Some(Duration::from_secs(2)));
        let report = tester(Handedness).test(|input, _| {
            Ok(match runs.next().unwrap() % period == first {
                true => spinning.clone(),
                false => printing(right(Handedness, input)),
            })
        });
        let report = report.unwrap();
        assert_eq!(
            (report.verdict(), report.is_repeatable()),
            (Outcome::TimedOut, Some(false))
        );
        assert!(report.hint().unwrap().contains("uninitialised"));
    }
}

#[test]
fn a_script_that_hangs_in_every_other_run_times_out() {
    let calls = [
        ("test --format json", 1, r#""repeatable":false"#),
        (
            "bench --count 1",
            2,
            "was not timed at size 1: it was still running",
        ),
    ];
    side_by_side(calls, |(command, code, said)| {
        let scratch =
            with_program("mkdir odd 2>&- && sleep 999; rmdir odd; cubetab solve handedness");
        let outcome = scratch.shell(
            &format!("cubetab {command} handedness --time-limit 1 -- sh program"),
            "",
        );
        assert_eq!(outcome.code, code);
        assert!((outcome.stdout + &outcome.stderr).contains(said));
    });
}

#[test]
fn the_text_has_one_time_and_points_to_bench() {
    let report = tester(Handedness)
        .each(true)
        .test(|input, _| Ok(printing(right(Handedness, input))));
    let (text, json) = report
        .map(|report| (report.text().to_string(), report.json()))
        .unwrap();
    assert!(
        text.contains("cubetab bench") && !text.contains("cubetab's"),
        "{text}"
    );
    assert!(json.contains("\"cubetab_seconds\":") && json.contains("\"peak_mib\":null"));
}

#[test]
fn a_time_out_with_little_cpu_time_is_noted() {
    // On a busy machine, a run that computes all the time takes far longer than its limit.
    let [limit, time] = [2, 12].map(Duration::from_secs);
    let run = Execution::new(Ending::TimedOut(limit), vec![], vec![], time);
    for (cpu_milliseconds, is_noted) in [(Some(900), true), (Some(1900), false), (None, false)] {
        let cpu_time = cpu_milliseconds.map(Duration::from_millis);
        let report = tester(Handedness).test(|_, _| Ok(run.clone().with_cpu_time(cpu_time)));
        let report = report.unwrap();
        let text = report.text().to_string();
        assert_eq!(report.verdict(), Outcome::TimedOut);
        assert_eq!(text.contains("and spent the rest waiting"), is_noted);
        assert_eq!(text.contains("12.0s (900.0ms of CPU)"), is_noted);
    }
}

#[test]
fn a_hint_gives_its_times_by_the_clock_and_with_the_cpu_time() {
    let [limit, passing, failing] = [2, 3, 12].map(Duration::from_secs);
    let report = tester(Handedness).test(|input, _| {
        let (ending, output, time) = match input.lines().count() {
            1 => (Ending::Exited(ExitStatus::default()), input, passing),
            _ => (Ending::TimedOut(limit), "", failing),
        };
        let output = right(Handedness, output).into();
        Ok(Execution::new(ending, output, vec![], time).with_cpu_time(Some(time / 6)))
    });
    let said = "it passed an input of 1 die in 3.0s (500.0ms of CPU), \
                but did not finish one of 2 dice in 12.0s (2.0s of CPU)";
    assert!(report.unwrap().hint().unwrap().starts_with(said));
}

#[test]
#[cfg(target_os = "linux")]
fn the_json_has_both_times_and_the_stage() {
    let options = "handedness --time-limit 0.3 -- sh program";
    let late = test_command(&with_program("sleep 999"), options);
    let seconds = late["seconds"].as_f64().unwrap();
    // It is null if a busy machine had not started the program by the limit.
    let cpu_seconds = late.get("cpu_seconds").unwrap().as_f64();
    assert!(cpu_seconds.is_none_or(|cpu| cpu > 0.0 && cpu < seconds));
    assert_eq!(late["failed_in"], "the sample");

    // A program that is stopped for its output has surely started.
    let stopped = test_command(&Scratch::new(), "handedness -- yes");
    assert!(stopped["cpu_seconds"].as_f64() > Some(0.0), "{stopped}");

    let right = test_command(&Scratch::new(), "handedness -- cubetab solve handedness");
    assert!(right["cpu_seconds"].as_f64() > Some(0.0) && right.get("failed_in").is_none());
}

/// A scratch directory with the program `c`: a solution of `schemes`, but with this `main`.
#[cfg(target_os = "linux")]
fn with_main(main: &str) -> Scratch {
    let scratch = Scratch::new();
    let export = "cubetab export solution schemes --lang c";
    let build =
        format!("({export}; echo '#undef main'; cat) | cc -pthread -Dmain=solve -x c - -o c");
    scratch.shell(&build, main).success();
    scratch
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_behind_a_wrapper_is_measured_when_it_is_stopped() {
    // It is stopped for its output and not its time, so that it surely has its memory by then.
    let scratch = with_main(
        "int main(void) { memset(malloc(50 << 20), 1, 50 << 20); for (;;) puts(\"waiting\"); }",
    );
    for wrapper in ["", "timeout 999", "setsid"] {
        let arguments = format!("schemes --memory-limit 40 -- {wrapper} sh -c './c; true'");
        let report = test_command(&scratch, &arguments);
        assert_eq!(report["verdict"], "out-of-memory");
        assert!(report["peak_mib"].as_f64() > Some(50.0), "{report}");
        assert!(report["cpu_seconds"].as_f64() > Some(0.0), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_thread_starts_under_a_limit_on_memory() {
    let scratch = with_main(
        "#include <pthread.h>
        static void *work(void *unused) { return solve(), unused; }
        int main(void) {
            pthread_t thread;
            return pthread_create(&thread, NULL, work, NULL) || pthread_join(thread, NULL);
        }",
    );
    for (limit, command) in [
        ("-v", "test"),
        ("-v", "bench --runs 1"),
        ("-d", "bench --runs 1"),
    ] {
        let line =
            format!("ulimit {limit} 262144; cubetab {command} schemes --time-limit 200 -- ./c");
        scratch.shell(&line, "").success();
    }
}

/// The exported solution of `schemes`, which first uses as many MiB of stack as its argument says.
#[cfg(target_os = "linux")]
fn with_deep_program() -> Scratch {
    with_main(
        "static int dive(int pages) {
            volatile char page[4000] = {1};
            return pages == 0 ? 0 : dive(pages - 1) * page[0];
        }
        int main(int argc, char **argv) { return dive(256 * atoi(argv[argc - 1])) + solve(); }",
    )
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_large_and_the_programs_own_memory_is_measured() {
    let scratch = with_deep_program();
    let peak = |report: &serde_json::Value| report["peak_mib"].as_f64().unwrap();

    let small = test_command(&scratch, "schemes --memory-limit 4 -- ./c 0");
    assert!(
        small["verdict"] == "accepted" && small["notes"][0].is_null() && peak(&small) > 0.4,
        "{small}"
    );

    let large = test_command(&scratch, "schemes -- ./c 20");
    assert!(
        large["verdict"] == "accepted" && (19.0..24.0).contains(&peak(&large)),
        "{large}"
    );
    assert!(large["notes"][0].as_str().unwrap().contains("16 MB"));

    // Memory counts in a child that the program waits for, too.
    for command in ["./c 20", "sh -c './c 20; true'"] {
        let limited = test_command(&scratch, &format!("schemes --memory-limit 16 -- {command}"));
        assert_eq!(limited["verdict"], "out-of-memory");
        assert!(field(&limited, "reason").contains("MiB") && limited["hint"].is_null());
        assert_eq!(limited["input"], "1\n1 2 3 4 5 6\n");
    }

    // Where the system allows less, the program gets that.
    let line = "ulimit -s 9000; cubetab test schemes --time-limit 200 -- ./c 20";
    assert!(scratch.shell(line, "").stdout.contains("SIGSEGV"));
}
