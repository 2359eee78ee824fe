//! Tests functions through the library, and commands through the program.

use crate::harness::Scratch;
use cubetab::judge::stress::{Ending, Execution, Tester};
use cubetab::{Problem, Solver};
use serde_json::Value;
use std::process::ExitStatus;
use std::time::Duration;

/// Long enough that no run, and no shrinking, depends on the machine's load.
pub const AMPLE: Duration = Duration::from_secs(200);

pub fn tester(problem: Problem) -> Tester {
    Tester::new(problem).shrink_time(AMPLE)
}

pub fn printing(output: String) -> Execution {
    let ending = Ending::Exited(ExitStatus::default());
    Execution::new(ending, output.into(), Vec::new(), Duration::ZERO)
}

pub fn timing_out() -> Execution {
    let limit = Duration::from_secs(2);
    Execution::new(Ending::TimedOut(limit), Vec::new(), Vec::new(), limit)
}

pub fn test_function(tester: Tester, mut program: impl FnMut(&str) -> String) -> Value {
    let report = tester.test(|input, _| Ok(printing(program(input))));
    serde_json::from_str(&report.unwrap().json()).unwrap()
}

/// Runs `cubetab test`, and checks that its exit code suits its verdict.
pub fn test_command(scratch: &Scratch, arguments: &str) -> Value {
    let limit = match arguments.contains("--time-limit") {
        true => String::new(),
        false => format!("--time-limit {}", AMPLE.as_secs()),
    };
    let line = format!("cubetab test --format json {limit} {arguments}");
    let outcome = scratch.shell(&line, "");
    assert_eq!(outcome.stderr, "");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(outcome.code, i32::from(report["verdict"] != "accepted"));
    report
}

#[track_caller]
pub fn field<'a>(report: &'a Value, name: &str) -> &'a str {
    (report[name].as_str()).unwrap_or_else(|| panic!("no {name} in {report}"))
}

/// The answers up to the first fault in `input`.
pub fn solved(problem: Problem, layout: &str, input: &str) -> String {
    answers(Solver::new(problem).layout(layout.parse().unwrap()), input)
}

pub fn right(problem: Problem, input: &str) -> String {
    answers(Solver::new(problem), input)
}

fn answers(mut solver: Solver, input: &str) -> String {
    let mut output = Vec::new();
    let _ = solver.solve(input.as_bytes(), &mut output);
    String::from_utf8(output).unwrap()
}

pub fn records(problem: Problem, input: &str) -> Vec<&str> {
    Vec::from_iter(input.lines().skip((problem == Problem::Schemes).into()))
}

/// Asserts that `program` is right on `input` without any one of its records.
pub fn assert_minimal(problem: Problem, input: &str, program: impl Fn(&str) -> String) {
    let all = records(problem, input);
    for removed in (0..all.len()).filter(|_| all.len() > 1) {
        let rest = [&all[..removed], &all[removed + 1..]].concat();
        let count = (problem == Problem::Schemes).then(|| format!("{}\n", rest.len()));
        let smaller = count.unwrap_or_default() + &rest.join("\n") + "\n";
        let verdict = problem.check(smaller.as_bytes(), program(&smaller).as_bytes(), &[][..]);
        assert!(verdict.is_accepted(), "{smaller} fails too");
    }
}

/// A directory with the shell script `program`.
pub fn with_program(script: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("program", script);
    scratch
}

/// Right, unless the input's records have `is_fatal`.
pub fn failing_on(problem: Problem, is_fatal: impl Fn(&[&str]) -> bool) -> impl Fn(&str) -> String {
    move |input| match is_fatal(&records(problem, input)) {
        true => String::new(),
        false => right(problem, input),
    }
}
