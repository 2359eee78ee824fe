//! Time, stack and memory.

use super::support::{field, printing, right, test_command, tester};
use crate::harness::Scratch;
use cubetab::Problem::Handedness;
use cubetab::judge::stress::{Ending, Execution, Outcome};
use std::time::Duration;

#[test]
fn a_time_out_that_does_not_repeat_is_only_noted() {
    let late = Execution::new(
        Ending::TimedOut(Duration::MAX),
        vec![],
        vec![],
        Duration::MAX,
    );
    // The second program is wrong, and its slow run is one that shrinking makes.
    for (slow_run, most_dice, verdict) in [
        (1, usize::MAX, Outcome::Accepted),
        (4, 5, Outcome::Malformed),
    ] {
        let mut runs = 0;
        let report = tester(Handedness).test(|input, _| {
            runs += 1;
            let answers = right(Handedness, input);
            let answers = answers.split_inclusive('\n').take(most_dice);
            Ok(if runs == slow_run {
                late.clone()
            } else {
                printing(answers.collect())
            })
        });
        let report = report.unwrap();
        assert_eq!(report.verdict(), verdict);
        assert!(
            report
                .text()
                .to_string()
                .contains("1 run timed out, but not when repeated")
        );
        assert!(
            report
                .failing_input()
                .is_none_or(|input| input.lines().count() == 6)
        );
    }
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

/// The exported solution of `schemes`, which first uses as many MiB of stack as its argument says.
#[cfg(target_os = "linux")]
fn with_deep_program() -> Scratch {
    let scratch = Scratch::new();
    let main = "#undef main
        static int dive(int pages) {
            volatile char page[4000] = {1};
            return pages == 0 ? 0 : dive(pages - 1) * page[0];
        }
        int main(int argc, char **argv) { return dive(256 * atoi(argv[argc - 1])) + solve(); }";
    let build = "(cubetab export solution schemes --lang c; cat) | cc -Dmain=solve -x c - -o deep";
    scratch.shell(build, main).success();
    scratch
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_large_and_the_programs_own_memory_is_measured() {
    let scratch = with_deep_program();
    let peak = |report: &serde_json::Value| report["peak_mib"].as_f64().unwrap();

    let small = test_command(&scratch, "schemes --memory-limit 4 -- ./deep 0");
    assert!(
        small["verdict"] == "accepted" && small["notes"][0].is_null() && peak(&small) > 0.4,
        "{small}"
    );

    let large = test_command(&scratch, "schemes -- ./deep 20");
    assert!(
        large["verdict"] == "accepted" && (19.0..24.0).contains(&peak(&large)),
        "{large}"
    );
    assert!(large["notes"][0].as_str().unwrap().contains("16 MB"));

    // Memory counts in a child that the program waits for, too.
    for command in ["./deep 20", "sh -c './deep 20; true'"] {
        let limited = test_command(&scratch, &format!("schemes --memory-limit 16 -- {command}"));
        assert_eq!(limited["verdict"], "out-of-memory");
        assert!(field(&limited, "reason").contains("MiB") && limited["hint"].is_null());
        assert_eq!(limited["input"], "1\n1 2 3 4 5 6\n");
    }

    // Where the system allows less, the program gets that.
    let line = "ulimit -s 9000; cubetab test schemes --time-limit 200 -- ./deep 20";
    assert!(scratch.shell(line, "").stdout.contains("SIGSEGV"));
}
