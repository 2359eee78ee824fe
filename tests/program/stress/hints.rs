//! A hint is given where it is true, and only there.

use super::support::{
    failing_on, field, printing, records, right, solved, test_command, test_function, tester,
    timing_out, with_program,
};
use crate::harness::Scratch;
use cubetab::Problem::{self, Coloring, Handedness, Schemes};
use cubetab::judge::stress::{Ending, Execution, Outcome};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use std::process::ExitStatus;
use std::time::Duration;

/// Right, from the first digit of each opposite pair alone. So it is right in other orders too.
fn by_three_digits(input: &str) -> String {
    let whole = |die: &str| {
        let first = |axis: usize| die.as_bytes()[2 * axis] - b'0';
        [0, 1, 2]
            .map(|axis| format!("{}{}", first(axis), 7 - first(axis)))
            .concat()
            + "\n"
    };
    right(Handedness, &String::from_iter(input.lines().map(whole)))
}

#[test]
fn another_order_is_named_only_if_it_explains_the_failure() {
    let faults: [fn(&[&str]) -> bool; 3] = [
        |dice| dice.len() > 100,
        |dice| dice.contains(&"345261"),
        |dice| dice.contains(&"162534") || dice.contains(&"615234"),
    ];
    for (is_fatal, ending) in faults
        .iter()
        .flat_map(|f| [(f, None), (f, Some(Ending::Crashed))])
    {
        let report = tester(Handedness).test(|input, _| {
            Ok(match (is_fatal(&records(Handedness, input)), ending) {
                (true, Some(ending)) => {
                    Execution::new(ending, vec![], input.into(), Duration::ZERO)
                }
                (true, None) => printing("oops".into()),
                (false, _) => printing(by_three_digits(input)),
            })
        });
        let report = report.unwrap();
        assert!(
            report.verdict() != Outcome::Accepted && report.layout().is_none(),
            "{}",
            report.text()
        );
    }
    // This one refuses the dice, since they are not standard in its own order.
    let arguments = "handedness -- cubetab solve handedness --layout UFRLBD";
    let report = test_command(&Scratch::new(), arguments);
    let again = format!("--layout {} {arguments}", field(&report, "layout"));
    assert_eq!(test_command(&Scratch::new(), &again)["verdict"], "accepted");
}

#[test]
fn a_failure_that_does_not_repeat_stays_one_and_says_so() {
    // Once only, and twice but not when the shrunk input is confirmed.
    for failing_runs in [2..=2, 2..=3] {
        let mut runs = 0;
        let report = test_function(tester(Schemes), |input| {
            runs += 1;
            if failing_runs.contains(&runs) {
                "1\n1\n".into()
            } else {
                right(Schemes, input)
            }
        });
        assert!(
            report["verdict"] == "wrong"
                && report["repeatable"] == false
                && report["minimal"] == false
        );
        assert!(field(&report, "input").starts_with("720\n"));
        assert!(field(&report, "hint").contains("uninitialised"));
    }
    assert_eq!(
        test_function(tester(Schemes), |_| "1".into())["repeatable"],
        true
    );
}

#[test]
fn a_fault_of_size_is_named_in_few_runs() {
    let in_all: fn(&[&str]) -> bool = |dice| dice.len() > 10_000;
    let in_one_group: fn(&[&str]) -> bool = |dice| {
        let groups = right(Schemes, &dice.join("\n"));
        groups
            .lines()
            .any(|group| group.split(' ').count() > 20_000)
    };
    for (is_fatal, said) in [
        (in_all, "10,000 dice and fails with 10,001"),
        (in_one_group, "20,000 dice and fails with 20,001"),
    ] {
        let (program, mut runs) = (failing_on(Schemes, is_fatal), 0);
        let report = test_function(tester(Schemes), |input| {
            runs += 1;
            program(input)
        });
        let hint = field(&report, "hint");
        assert!(
            hint.contains(said) && hint.contains("array") && hint.contains("recurse") && runs < 55,
            "{hint}, in {runs}"
        );
        assert_eq!(report["minimal"], false);
    }
}

#[test]
fn a_program_that_always_crashes_is_reported_at_once() {
    for &problem in Problem::ALL {
        let scratch = with_program("echo >> runs; echo SyntaxError >&2; exit 1");
        let report = test_command(&scratch, &format!("{problem} -- sh program"));
        assert!(
            report["verdict"] == "crashed" && report["layout"].is_null(),
            "{report}"
        );
        assert!(scratch.read("runs").len() <= 7, "{problem}");
    }
}

/// The hint for a program that is right, but times out where it `is_slow`.
fn hint_for_time_outs(problem: Problem, is_slow: impl Fn(&[&str]) -> bool) -> String {
    let mut time_outs = 0;
    let report = tester(problem).test(|input, _| {
        let is_slow = is_slow(&records(problem, input));
        time_outs += usize::from(is_slow);
        Ok(match is_slow {
            true => timing_out(),
            false => printing(right(problem, input)),
        })
    });
    // Each costs a user the whole time limit.
    assert!(time_outs <= 8, "{time_outs}");
    report.unwrap().hint().unwrap().into()
}

#[test]
fn a_slow_program_is_told_what_it_passed_and_what_not() {
    for (problem, most, passed, failed) in [
        (
            Handedness,
            30_000,
            "25,000 dice in 0.0ns",
            "50,000 dice in 2.0s",
        ),
        (Handedness, 1, "1 die in", "2 dice in"),
        (Schemes, 30_000, "25,000 dice in", "50,000 dice in"),
        (Coloring, 40, "38 cases in", "75 cases in"),
    ] {
        let hint = hint_for_time_outs(problem, |records| records.len() > most);
        let said = format!("it passed an input of {passed}");
        assert!(hint.starts_with(&said), "{hint}");
        assert!(
            hint.contains(&format!("did not finish one of {failed}")),
            "{hint}"
        );
        assert_eq!(hint.contains("too slow?"), most > 1, "{hint}");
        assert_eq!(hint.contains("--each"), problem == Coloring, "{hint}");
        assert!(!hint.contains("pass --each"), "{hint}");
    }
}

#[test]
fn a_program_that_hangs_on_one_record_is_not_called_slow() {
    let hint = hint_for_time_outs(Coloring, |cases| cases.concat().contains("OZZZZ"));
    assert!(hint.contains("loop without end"), "{hint}");
    assert!(!hint.contains("slow") && !hint.contains("--each"), "{hint}");
}

#[test]
fn a_program_that_has_passed_the_same_input_is_asked_about_its_limit() {
    let [passing, limit, failing] = [700, 1000, 1200].map(Duration::from_millis);
    for each in [true, false] {
        let mut runs = 0..;
        let report = tester(Handedness).each(each).test(|input, _| {
            let (ending, time) = match runs.next() {
                Some(4) => (Ending::TimedOut(limit), failing),
                _ => (Ending::Exited(ExitStatus::default()), passing),
            };
            let output = right(Handedness, input).into();
            Ok(Execution::new(ending, output, vec![], time))
        });
        assert_eq!(
            report.unwrap().hint().unwrap(),
            "it passed this same input in 700.0ms, but in another run did not finish it in 1.2s\n\
             is it near its time limit?"
        );
    }
}

#[test]
fn a_time_out_is_asked_about_its_start_first_unless_it_has_read() {
    for (writes_file, has_read, output, is_asked) in [
        (false, Some(false), "", true),
        (false, Some(false), "building the table", true),
        (false, None, "", true),
        (true, Some(false), "", true),
        (true, None, "", true),
        (true, Some(true), "", false),
    ] {
        let limit = Duration::from_secs(2);
        let mut run = Execution::new(Ending::TimedOut(limit), output.into(), vec![], limit);
        if let Some(has_read) = has_read {
            run = run.with_stdin_read(has_read);
        }
        let tester = tester(Schemes).writes_file(writes_file);
        let report = tester.test(|_, _| Ok(run.clone())).unwrap();
        let hint = report.hint().unwrap();
        let place = |words| hint.lines().position(|line| line.contains(words));
        assert_eq!(place("before it reads"), is_asked.then_some(1), "{hint}");
        assert!(place("--files") > place("before it reads"), "{hint}");
    }
}

#[test]
fn passing_in_another_order_comes_with_a_note_that_names_both() {
    let note = "it was tested in the face order RLBFDU, not in the problem's RLBFUD";
    for (tested, used, is_noted) in [
        ("RLBFDU", "RLBFDU", true),
        ("RLBFDU", "RLBFUD", false),
        ("RLBFUD", "RLBFUD", false),
    ] {
        let tester = tester(Handedness).layout(tested.parse().unwrap());
        let report = tester.test(|input, _| Ok(printing(solved(Handedness, used, input))));
        let report = report.unwrap();
        assert_eq!(report.notes(), Vec::from_iter(is_noted.then_some(note)));
        for shown in [report.text().to_string(), report.json()] {
            assert_eq!(shown.contains(note), is_noted, "{shown}");
        }
    }
}

#[test]
fn passing_with_each_comes_with_a_caveat() {
    for each in [true, false] {
        let program = |input: &str| right(Handedness, input);
        let notes = test_function(tester(Handedness).each(each), program)["notes"].to_string();
        assert_eq!(notes.contains("not tried on many cases in a run"), each);
    }
}

#[test]
fn a_program_that_has_printed_or_crashes_after_reading_is_not_asked_about_files() {
    let takes_a_count = |input: &str| right(Handedness, input.split_once('\n').unwrap().1);
    let report = test_function(tester(Handedness), takes_a_count);
    assert!(
        report["output"] == "" && report["hint"].is_null(),
        "{report}"
    );

    let report = test_command(
        &with_program("cat > /dev/null; exit 1"),
        "handedness -- sh program",
    );
    assert!(
        report["output"] == "" && report["hint"].is_null(),
        "{report}"
    );
}

#[test]
fn only_an_order_that_varies_is_blamed_on_a_container() {
    for seed in 0..40 {
        let varies = seed > 0;
        let mut random = Pcg64::new(seed, 0);
        let report = test_function(tester(Schemes), |input| {
            let output = right(Schemes, input);
            let mut lines = Vec::from_iter(output.lines());
            match varies {
                true => lines[1..].sort_by_cached_key(|_| random.next_u64()),
                false => lines[1..].reverse(),
            }
            lines.join("\n")
        });
        let hint = report["hint"].as_str();
        assert_eq!(hint.is_some(), varies, "{report}");
        assert!(hint.is_none_or(|hint| hint.contains("unordered container")));
        assert!(field(&report, "input").lines().count() < 10, "{report}");
    }
}

#[test]
fn a_program_with_files_is_told_what_was_seen_and_which_option_it_needs() {
    let neither =
        "it read and printed nothing in any run; a program that uses files needs --files IN OUT";
    for (options, script, said) in [
        ("", "", neither),
        ("", "echo right > cube.out", neither),
        ("", "cat input.txt", "that opens files needs --files IN OUT"),
        (
            "--time-limit 0.1",
            "sleep 999",
            "a program that uses files needs --files IN OUT",
        ),
        ("", "cubetab solve handedness > b", "needs --files - OUT"),
        (
            "",
            "cubetab solve handedness a; echo 0",
            "needs --files IN -",
        ),
        (
            "--files a b",
            "cubetab solve handedness a",
            "--files takes -",
        ),
        (
            "--files a b",
            "cubetab solve handedness > b",
            "--files takes -",
        ),
        ("--files a b", ": > b", "close its output"),
        ("--files a b", "test -e program", "temporary directory"),
    ] {
        let arguments = format!("handedness {options} -- sh ./program");
        let report = test_command(&with_program(script), &arguments);
        assert!(field(&report, "hint").contains(said), "{report}");
        assert!(!report.to_string().contains("may be right"), "{report}");
    }
}

#[test]
fn a_hint_about_one_file_speaks_of_that_file() {
    for (files, said, unsaid) in [
        ("input.txt -", "open IN", "OUT"),
        ("- output.txt", "open OUT", "IN"),
    ] {
        let arguments = format!("handedness --files {files} -- true");
        let report = test_command(&Scratch::new(), &arguments);
        let hint = field(&report, "hint");
        assert!(hint.contains(said), "{hint}");
        assert!(!hint.contains(unsaid) && !hint.contains(" - "), "{hint}");
    }
}

#[test]
fn a_program_that_fails_at_its_start_is_sent_to_its_last_words() {
    for script in ["if then", "echo 'No module named numpy' >&2; exit 1"] {
        let report = test_command(&with_program(script), "schemes -- sh program");
        let (seen, question) = field(&report, "hint").split_once('\n').unwrap();
        assert_eq!(seen, "it failed before it read or printed anything");
        assert!(question.find("last words").unwrap() < question.find("--files").unwrap());
    }
}

#[test]
fn a_crash_is_asked_about_last_words_first_and_only_if_it_has_any() {
    for files in ["- -", "a b", "a -", "- b"] {
        for (script, is_asked) in [
            ("echo 'No module named numpy' >&2; exit 1", true),
            ("kill -SEGV $$", false),
            ("echo >&2; exit 1", false),
            ("echo debug >&2", false),
        ] {
            let arguments = format!("schemes --files {files} -- sh program");
            let report = test_command(&with_program(script), &arguments);
            let hint = field(&report, "hint");
            let place = hint.lines().position(|line| line.contains("last words"));
            assert_eq!(place, is_asked.then_some(1), "{hint}");
            assert!(hint.contains("--files"), "{hint}");
        }
    }
}

#[test]
fn a_time_out_without_cpu_is_not_blamed_on_memory() {
    for (cpu_time, is_asked) in [(Duration::ZERO, false), (Duration::from_secs(2), true)] {
        let mut runs = 0..;
        let report = tester(Handedness).test(|input, _| {
            Ok(match runs.next() {
                Some(1) => timing_out().with_cpu_time(Some(cpu_time)),
                _ => printing(right(Handedness, input)),
            })
        });
        let hint = report.unwrap().hint().unwrap().to_owned();
        assert!(hint.starts_with("it has both passed and failed"), "{hint}");
        assert_eq!(hint.contains('?'), is_asked, "{hint}");
    }
}

#[test]
fn a_program_that_exchanges_the_hands_is_told_so() {
    let report = test_function(tester(Handedness), |input| {
        right(Handedness, input)
            .replace("left", "l")
            .replace("right", "left")
            .replace("l\n", "right\n")
    });
    let said = "it gives the other hand for all 48 standard dice\nare left and right exchanged";
    assert!(field(&report, "hint").starts_with(said), "{report}");
    assert!(report["notes"][0].is_null(), "{report}");
}
