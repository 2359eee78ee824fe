//! What each judge looks for in its format. `.ci/check-judging` runs the judges that install.

use crate::check::{ACCEPTED, assert_verdict};
use crate::harness::{CC, PROBLEMS, Scratch};
use std::io::{self, Write};

/// A scratch directory that is itself a package of `coloring`.
fn package(format: &str) -> Scratch {
    let scratch = Scratch::new();
    let line = format!("cubetab package coloring p --format {format} && cp -R p/. .");
    scratch.shell(&line, "").success();
    scratch
}

#[track_caller]
fn assert_lines(scratch: &Scratch, path: &str, lines: &[&str]) {
    let text = scratch.read(path);
    for line in lines {
        assert!(
            text.lines().any(|found| found.trim() == *line),
            "{line} in {text}"
        );
    }
}

/// Compiles `source`, and has it accept the jury's answer in a call with `arguments`.
#[track_caller]
fn assert_checker(scratch: &Scratch, source: &str, protocol: &str, arguments: &str) {
    let line = format!("{CC} -x c {source} -o program && ./program {arguments}");
    assert_verdict(protocol, &scratch.shell(&line, ""), ACCEPTED);
}

#[test]
fn legacy_also_serves_domjudge_hustoj_and_hydro() {
    let scratch = package("legacy");
    assert_lines(
        &scratch,
        "problem.yaml",
        &["validation: custom", "memory: 256"],
    );
    assert_lines(&scratch, "domjudge-problem.ini", &["timelimit = 2"]);
    assert_lines(&scratch, ".timelimit", &["2"]);
    assert_lines(&scratch, "problem_statement/problem.md", &["## Input"]);
    assert!(scratch.path("problem_statement/problem.pdf").exists());
    let hydro = [
        "checker_type: kattis",
        "checker: verdict.cpp",
        "detail: case",
    ];
    assert_lines(&scratch, "testdata/config.yaml", &hydro);
    // Hydro takes the first number in a file's name for the case's.
    let numbers = "ls data/*/*.in | tr -dc '0-9\\n' | sort -nu | wc -l";
    assert_eq!(scratch.shell(numbers, "").success().trim(), "25");
    let call = "data/sample/1.in data/sample/1.ans . < data/sample/1.ans";
    assert_checker(
        &scratch,
        "output_validators/verdict/verdict.cpp",
        "kattis",
        call,
    );
}

#[test]
fn uuids_stay() {
    let stems = [
        "c2bf4282-e51f-41a9-b697-7971856aef3",
        "36778a26-3b5c-4693-a6a8-90acb46cfda",
        "2cd93bcf-279f-4836-b90c-c3d4041c681",
    ];
    for (problem, stem) in PROBLEMS.into_iter().zip(stems) {
        for (format, digit) in [("legacy", 0), ("2025-09", 1)] {
            let scratch = Scratch::new();
            let line = format!("cubetab package {problem} p --format {format} --max-records 3");
            scratch.shell(&line, "").success();
            assert_lines(
                &scratch,
                "p/problem.yaml",
                &[&format!("uuid: \"{stem}{digit}\"")],
            );
        }
    }
}

#[test]
fn dmoj_lists_its_tests_and_submissions() {
    let scratch = package("dmoj");
    let lines = [
        "files: checker.c",
        "feedback: false",
        "- {in: tests/10.in, out: tests/10.out, points: 10}",
        "- source: submissions/accepted/brute_force.cc",
        "- source: submissions/wrong_answer/letter_counts.c",
        "cases: {5: WA}",
        "- source: submissions/wrong_answer/pair_unchecked.c",
        "cases: {11: WA}",
    ];
    assert_lines(&scratch, "init.yml", &lines);
    assert_checker(
        &scratch,
        "checker.c",
        "dmoj",
        "tests/10.in tests/10.out tests/10.out",
    );
}

#[test]
fn hydro_has_its_limits_and_checker_set() {
    let scratch = package("hydro");
    assert_lines(&scratch, "problem.yaml", &["title: \"Cube Coloring\""]);
    assert_lines(&scratch, "problem.md", &["## Input"]);
    let lines = [
        "time: 2s",
        "memory: 256m",
        "checker_type: hustoj",
        "checker: checker.c",
    ];
    assert_lines(&scratch, "testdata/config.yaml", &lines);
    // No value of this key suits the settings pages of both Hydro 4 and 5.
    assert!(!scratch.read("testdata/config.yaml").contains("detail"));
    let call = "testdata/10.in testdata/10.out testdata/10.out";
    assert_checker(&scratch, "testdata/checker.c", "hustoj", call);
    let wrong = scratch.shell(
        "./program testdata/10.in testdata/10.out testdata/9.out",
        "",
    );
    assert_eq!(
        (wrong.code, wrong.stdout + &wrong.stderr),
        (1, "wrong answer\n".into())
    );
}

#[test]
fn plain_has_a_checker_for_each_judge() {
    let scratch = package("plain");
    assert_eq!(scratch.shell("ls tests | wc -l", "").success().trim(), "50");
    assert_eq!(
        scratch.read("judge.conf"),
        "OJ_TIME_LIMIT_TO_TOTAL=0\nOJ_USE_MAX_TIME=1\n"
    );
    for (protocol, call) in [
        ("testlib", "tests/1.in tests/1.out tests/1.out"),
        ("ejudge", "tests/1.in tests/1.out tests/1.out"),
        ("hustoj", "tests/1.in tests/1.out tests/1.out"),
        ("qduoj", "tests/1.in tests/1.out"),
        ("tioj", "tests/1.out tests/1.in"),
    ] {
        let source = format!("checkers/{protocol}.c");
        let compare =
            format!("cubetab export checker coloring --protocol {protocol} | cmp - {source}");
        scratch.shell(&compare, "").success();
        assert_checker(&scratch, &source, protocol, call);
    }
}

#[test]
fn cms_has_a_compiled_checker() {
    let probe = "echo 'int main(void) { return 0; }' | cc -static -x c -o probe -";
    if Scratch::new().shell(probe, "").code != 0 {
        assert!(std::env::var_os("CI").is_none(), "CI needs a static libc");
        let note = b"skipped: the cms package, since cc cannot link statically\n";
        return io::stderr().write_all(note).unwrap();
    }
    let scratch = package("cms");
    assert_lines(
        &scratch,
        "task.yaml",
        &["name: coloring", "n_input: 25", "infile: \"\""],
    );
    assert!(scratch.path("statement/statement.pdf").exists());
    for test in [0, 9] {
        let answer = format!("output/output{test}.txt");
        let call = format!("check/checker input/input{test}.txt {answer} {answer}");
        assert_verdict("cms", &scratch.shell(&call, ""), ACCEPTED);
    }
    let again = "cubetab package coloring again --format cms && diff -r p again";
    scratch.shell(again, "").success();
}

#[test]
fn cms_needs_a_working_compiler() {
    let scratch = Scratch::new();
    let line = "program=$(command -v cubetab); PATH=$PWD $program package coloring p --format cms";
    let missing = scratch.shell(line, "");
    assert!(
        missing.code == 1 && missing.stderr.contains("needs a C compiler"),
        "{missing:?}"
    );

    scratch
        .shell(
            "cat > cc && chmod +x cc",
            "#!/bin/sh\necho no libc >&2; exit 1",
        )
        .success();
    let broken = scratch.shell(line, "");
    assert!(
        broken.code == 1 && broken.stderr.ends_with("\nno libc\n"),
        "{broken:?}"
    );
    assert_eq!(scratch.names(), ["cc"]);
}
