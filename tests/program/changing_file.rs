//! Two threads read a large file, even one that fails, grows or shrinks meanwhile.

use crate::harness::{Outcome, PROBLEMS, Scratch};
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::thread;

/// In the second megabyte, which both threads have reached.
const AT: usize = 1_500_000;

/// A directory with 7 MB of records in `clean`, and what `changing_file.c` compiles to.
fn prepared(problem: &str) -> Scratch {
    let scratch = Scratch::new();
    let build = "cc -shared -fPIC -pthread -x c - -o events.so";
    scratch
        .shell(build, include_str!("changing_file.c"))
        .success();
    let generate =
        format!("cubetab generate {problem} --count 1100000 | sed 1d | head -c 7056000 > clean");
    scratch.shell(&generate, "").success();
    scratch
}

fn solve_with(scratch: &Scratch, problem: &str, event: &str) -> Outcome {
    let variables = format!("AT={AT} EVENT='{event}' LD_PRELOAD=./events.so");
    scratch.shell(
        &format!("cp clean in; {variables} cubetab solve {problem} < in > out; code=$?; cat out; exit $code"),
        "",
    )
}

/// A split that always declined would still give the right answers.
#[test]
fn nearly_all_of_a_large_file_is_read_in_parts_by_two_threads() {
    if thread::available_parallelism().unwrap().get() == 1 {
        // Not `eprintln!`, which the test runner would hide.
        let note = b"skipped: with one core, no test reaches the split or the writing thread\n";
        return io::stderr().write_all(note).unwrap();
    }
    for problem in ["schemes", "coloring"] {
        let scratch = prepared(problem);
        let saved = r"(echo '# A title'; sed 's/$/\r/' clean) > saved";
        scratch.shell(saved, "").success();
        for files in ["< clean > out", "saved -o out"] {
            let variables = "LOG= AT=0 EVENT=: LD_PRELOAD=./events.so";
            let outcome =
                scratch.shell(&format!("{variables} cubetab solve {problem} {files}"), "");
            let reads = outcome.stderr.lines().filter_map(|line| {
                let (thread, bytes) = line.split_once(' ')?;
                Some((thread, bytes.parse::<usize>().ok()?))
            });
            let (threads, bytes): (BTreeSet<_>, Vec<_>) = reads.unzip();
            assert_eq!((outcome.code, threads.len()), (0, 2), "{problem} {files}");
            assert!(bytes.iter().sum::<usize>() > 7_000_000, "{problem} {files}");
        }
    }
}

#[test]
fn a_failed_read_is_reported_after_the_answers_before_it() {
    for problem in PROBLEMS {
        let scratch = prepared(problem);
        let outcome = solve_with(&scratch, problem, "fail");
        let readable = scratch.shell(
            &format!("head -c {AT} clean | sed '$d' | cubetab solve {problem}"),
            "",
        );
        let expected = if problem == "schemes" {
            ""
        } else {
            &readable.stdout
        };
        assert!(outcome.stdout == expected, "{problem}");
        assert_eq!(outcome.code, 1);
        assert!(
            outcome
                .stderr
                .starts_with("cubetab: <stdin>: cannot read: ")
        );
    }
}

#[test]
fn a_file_that_grows_or_shrinks_is_read_to_its_new_end() {
    for problem in PROBLEMS {
        let scratch = prepared(problem);
        for (event, code) in [
            ("cat clean >> in", 0),
            ("cat clean >> in; echo x >> in", 1),
            ("truncate -s 2520000 in", 0),
            ("truncate -s 2520003 in", 1),
        ] {
            let outcome = solve_with(&scratch, problem, event);
            assert_ne!(scratch.read("in").len(), scratch.read("clean").len());
            let afterwards = scratch.shell(&format!("cat in | cubetab solve {problem}"), "");
            assert!(
                outcome == afterwards && outcome.code == code,
                "{problem}: {event}"
            );
        }
    }
}
