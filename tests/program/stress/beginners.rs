//! The commonest first mistakes: the end of the input, state between cases, and line ends.

use super::support::{
    field, printing, records, right, test_command, test_function, tester, with_program,
};
use cubetab::Problem::{self, Coloring, Handedness};
use cubetab::judge::stress::{Ending, Execution};
use std::time::Duration;

#[test]
fn a_program_that_goes_on_is_asked_about_the_end_of_the_input() {
    for &problem in Problem::ALL {
        for (sequel, verdict, is_asked) in [
            ("tail -n 1 answers", "malformed", true),
            ("yes \"$(tail -n 1 answers)\"", "malformed", true),
            ("echo EOFError >&2; exit 1", "crashed", true),
            ("kill -SEGV $$", "crashed", true),
            ("echo done", "malformed", false),
            ("exit 3", "crashed", true),
        ] {
            let scratch = with_program(&format!("cubetab solve $1 | tee answers; {sequel}"));
            let report = test_command(&scratch, &format!("{problem} -- sh program {problem}"));
            assert_eq!(report["verdict"], verdict, "{report}");
            let hint = report["hint"].as_str();
            assert_eq!(hint.is_some(), is_asked, "{report}");
            assert!(hint.is_none_or(|hint| hint.ends_with("stop at the end of the input?")));
            assert_eq!(
                report.to_string().contains("return 0"),
                verdict == "crashed"
            );
        }
        let hanging = tester(problem).test(|input, _| {
            let (limit, output) = (Duration::from_secs(1), right(problem, input));
            Ok(Execution::new(
                Ending::TimedOut(limit),
                output.into(),
                vec![],
                limit,
            ))
        });
        assert!(
            hanging
                .unwrap()
                .hint()
                .unwrap()
                .contains("end of the input")
        );
    }
}

#[test]
fn a_second_cube_that_does_not_fit_is_explained_as_a_first_one() {
    let report = test_function(tester(Coloring), |input| {
        let with_another = |case: &str| match right(Coloring, case) {
            cube if cube.len() == "AAAAAA\n".len() => cube + "QQQQQQ\n",
            answer => answer,
        };
        input.lines().map(with_another).collect()
    });
    let reason = "case 1: QQQQQQ has the word QQQQQ (a face Q beside QQQQ), which the input lacks";
    assert_eq!(report["reason"], reason);
    assert!(
        report["verdict"] == "malformed" && report["hint"].is_null(),
        "{report}"
    );
}

#[test]
fn answers_without_line_ends_are_not_taken_for_one_case_a_run() {
    for problem in [Handedness, Coloring] {
        let report = test_function(tester(problem), |input| {
            let answer = |case| right(problem, case).trim_end().to_owned();
            input.lines().map(answer).collect()
        });
        assert!(
            field(&report, "hint").ends_with("with a line end?"),
            "{report}"
        );
        assert!(!report.to_string().contains("--each"), "{report}");
    }
}

#[test]
fn only_an_answer_to_the_first_case_speaks_for_each() {
    let last_only = |input: &str| right(Handedness, input.lines().last().unwrap());
    let report = test_function(tester(Handedness), last_only);
    assert!(!report.to_string().contains("--each"), "{report}");

    let scratch = with_program("read one; ! read two && echo $one | cubetab solve handedness");
    let report = test_command(&scratch, "handedness -- sh program");
    assert!(field(&report, "hint").contains("just one case"), "{report}");
    assert!(!report.to_string().contains("--each"), "{report}");
}

#[test]
fn state_between_cases_is_named_and_the_first_case_is_not_blamed() {
    type Program = fn(&str) -> String;
    let keeps_its_list: Program = |input| {
        let cases = Vec::from_iter(input.lines());
        let so_far = |count| right(Coloring, &cases[..count].join("\n"));
        (1..=cases.len()).map(so_far).collect()
    };
    let keeps_its_flag: Program = |input| {
        let answers = right(Coloring, input);
        let (start, rest) = answers.split_at(answers.find('A').unwrap_or(answers.len()));
        start.to_owned() + &rest.replace("Impossible\n", "")
    };
    let fails_from_the_third: Program = |input| {
        let cases = Vec::from_iter(input.lines().take(2));
        right(Coloring, &cases.join("\n")) + &"?\n".repeat(input.lines().skip(2).count())
    };
    for (program, count) in [
        (keeps_its_list, 2),
        (keeps_its_flag, 2),
        (fails_from_the_third, 3),
    ] {
        for seed in 0..5 {
            let report = test_function(tester(Coloring).seed(seed), program);
            let hint = format!(
                "it passes each of these {count} cases alone, but not together\n\
                 what is not reset between cases?"
            );
            assert_eq!(report["hint"], hint);
            assert!(!field(&report, "reason").starts_with("case 1"), "{report}");
        }
    }
    // The third answer starts with the second's cube, whose words the input does have.
    let repeats_a_cube = |input: &str, _: &str| {
        let output = match records(Coloring, input).len() {
            3 => right(Coloring, input).replace("OZZZZZ\n", "OZZZZZ\nOZZZZZ\n"),
            _ => right(Coloring, input),
        };
        Ok(printing(output))
    };
    let report = tester(Coloring)
        .shrink_time(Duration::ZERO)
        .test(repeats_a_cube)
        .unwrap();
    let reason = report.reason().unwrap();
    assert!(
        reason.starts_with("case 3: OZZZZZ") && reason.ends_with("the case lacks"),
        "{reason}"
    );
}
