//! `solve`: its files, pipes, limits and exit codes.

use crate::harness::{CUBETAB, PROBLEMS, Scratch, cases, cubetab};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Enough dice that their answers are written by a second thread.
const MANY: usize = 600_000;

#[test]
fn every_case_gives_its_output_or_its_error() {
    let commands = PROBLEMS.map(|problem| (problem, format!("solve {problem}")));
    for (folder, command) in commands.into_iter().chain([("canon", "canon".into())]) {
        for case in cases(folder) {
            let outcome = cubetab(&command, &case.input);
            assert_eq!(outcome.stdout, case.output, "{:?}", case.path);
            assert_eq!(outcome.code, i32::from(case.error_line.is_some()));
            if let Some(line) = case.error_line {
                let has_note = case.path.ends_with("named-labels-after-header.in");
                let said = Vec::from_iter(outcome.stderr.lines());
                assert_eq!(said.len(), 1 + usize::from(has_note), "{outcome:?}");
                assert!(said[said.len() - 1].starts_with(&format!("cubetab: <stdin>:{line}:")));
            }
        }
    }
}

#[test]
fn aliases_dashes_and_layouts() {
    assert_eq!(
        cubetab("solve sicily1128 - -o -", "162534").success(),
        "right\n"
    );
    assert_eq!(cubetab("solve timus1015", "0").success(), "0\n");
    assert_eq!(cubetab("solve cube-coloring -", "").success(), "");
    assert_eq!(
        cubetab("solve handedness --layout RLBFDU", "162534").success(),
        "left\n"
    );
}

#[test]
fn a_wrong_call_exits_2() {
    for (arguments, said) in [
        ("", "Usage"),
        ("solve", "PROBLEM"),
        ("canon --header --no-header", "cannot be used with"),
        ("solve '\u{1b}[2J'", r"'\u{1b}[2J'"),
        ("solve schemes '--\u{1b}[2J\u{7}'", r"'--\u{1b}[2J\u{7}'"),
        ("solve dice", "handedness, schemes, coloring"),
        (
            "solve schemes --layout UUFBLR",
            "face U is repeated, and face D is missing",
        ),
    ] {
        let outcome = cubetab(arguments, "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""));
        assert!(outcome.stderr.contains(said), "{outcome:?}");
        assert!(!outcome.stderr.contains(['\u{1b}', '\u{7}']));
    }
}

#[test]
fn the_help_shows_true_examples() {
    let help = cubetab("solve --help", "").success();
    let examples = Vec::from_iter(help.split("  $ ").skip(1));
    assert_eq!(examples.len(), 3);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        assert_eq!(
            Scratch::new().shell(command, "").success(),
            shown.replace("  ", "")
        );
    }
}

#[test]
fn completions_know_the_problems() {
    assert!(
        cubetab("completions bash", "")
            .success()
            .contains("handedness schemes coloring")
    );
}

#[test]
fn notes_and_errors_name_the_file_on_one_line() {
    let scratch = Scratch::new();
    scratch.write("a\nb", "Dice\n0");
    let outcome = scratch.shell("cubetab solve handedness a?b", "");
    let lines = Vec::from_iter(outcome.stderr.lines());
    let note = r#"skipped the heading "Dice"; the faces are read in the order RLBFUD"#;
    assert_eq!(lines[0], format!(r"cubetab: a\nb:1: {note}"));
    assert!(lines.len() == 2 && lines[1].starts_with(r"cubetab: a\nb:2:2: found"));

    for (file, said) in [
        ("none", "cubetab: none: cannot open: "),
        (".", "cubetab: .: cannot read: "),
    ] {
        let outcome = scratch.shell(&format!("cubetab solve schemes {file}"), "");
        assert!(
            outcome.code == 1 && outcome.stderr.starts_with(said),
            "{outcome:?}"
        );
    }
}

#[test]
fn an_output_file_is_replaced_only_on_success() {
    let scratch = Scratch::new();
    scratch.write("dice", "162534\noops");
    for output in ["dice", "new"] {
        assert_eq!(
            scratch
                .shell(&format!("cubetab solve handedness dice -o {output}"), "")
                .code,
            1
        );
    }
    assert_eq!(
        (scratch.read("dice"), scratch.names()),
        ("162534\noops".into(), vec!["dice".into()])
    );

    scratch.write("dice", "162534");
    let line =
        "chmod 640 dice; ln -s dice link; cubetab solve handedness dice -o link; ls -l dice link";
    let listing = scratch.shell(line, "").success();
    assert!(listing.starts_with("-rw-r-----") && listing.contains("link -> dice"));
    assert_eq!(scratch.read("dice"), "right\n");

    let line = "ln -s /dev/stdout out; cubetab solve handedness -o out >> dice";
    scratch.shell(line, "162543").success();
    assert_eq!(scratch.read("dice"), "right\nleft\n");
}

#[test]
fn an_output_file_keeps_its_owner() {
    // Only root can give a file away; for others this checks their own.
    let line =
        ": > out; chown 12:34 out 2>&-; ls -n out; cubetab solve handedness -o out; ls -n out";
    let listing = Scratch::new().shell(line, "162534").success();
    let lines = Vec::from_iter(
        listing
            .lines()
            .map(|line| Vec::from_iter(line.split_whitespace())),
    );
    assert!(
        lines[0][..4] == lines[1][..4] && lines[1][4] == "6",
        "{listing}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_on_either_thread() {
    let outcome = cubetab("solve handedness > /dev/full", "162534");
    assert!(
        outcome.code == 1
            && outcome
                .stderr
                .starts_with("cubetab: <stdout>: cannot write: No space")
    );

    let scratch = Scratch::new();
    scratch.write("dice", "162534\n".repeat(MANY));
    scratch.write("old", "kept");
    let outcome = scratch.shell(
        "trap '' XFSZ; ulimit -f 4096; cubetab solve handedness dice -o old",
        "",
    );
    assert!(
        outcome.code == 1
            && outcome
                .stderr
                .starts_with("cubetab: old: cannot write: File too large")
    );
    assert_eq!(scratch.read("old"), "kept");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for bytes in [6, 3_000_000] {
        let line = format!(
            "yes 162534 | (cubetab solve handedness; echo $? >&2) | head -c {bytes} | wc -c"
        );
        let outcome = Scratch::new().shell(&line, "");
        assert_eq!(
            (outcome.stdout.trim(), outcome.stderr.as_str()),
            (&*bytes.to_string(), "0\n")
        );
    }
}

#[test]
fn a_late_error_comes_after_all_earlier_answers() {
    let scratch = Scratch::new();
    scratch.write("dice", "162534\n162543\n".repeat(MANY / 2) + "1234567");
    for line in [
        "cubetab solve handedness < dice",
        "cat dice | cubetab solve handedness",
    ] {
        let outcome = scratch.shell(line, "");
        assert!(outcome.stdout == "right\nleft\n".repeat(MANY / 2));
        assert!(
            outcome
                .stderr
                .starts_with(&format!("cubetab: <stdin>:{}:1: ", MANY + 1))
        );
    }
}

/// Writes each text, and waits for its answer, as many times as it says, before writing the next.
fn converse(arguments: &[&str], steps: &[(&str, usize, &str)]) -> ExitStatus {
    let mut child = Command::new(CUBETAB)
        .args(arguments)
        .stderr(Stdio::null())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|l| sender.send(l.unwrap()))
    });
    for &(text, count, answer) in steps {
        stdin.write_all(text.as_bytes()).unwrap();
        for _ in 0..count {
            // The limit only turns a hang into a failure.
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).unwrap(),
                answer
            );
        }
    }
    drop(stdin);
    child.wait().unwrap()
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let bulk = "162534\n".repeat(MANY);
    let steps = [
        ("162534\n", 1, "right"),
        ("162543\r", 1, "left"),
        ("\n162534\n162", 1, "right"),
        ("543\n", 1, "left"),
        (&bulk, MANY, "right"),
        ("162543\n", 1, "left"),
    ];
    assert!(converse(&["solve", "handedness"], &steps).success());
}

#[test]
fn canon_answers_each_line_though_it_looks_for_a_header() {
    let names = ("a,b,c,d,e,f\n", 1, "a b c d e f");
    let cube = ("y,x,x,x,x,x\n", 1, "x x x x x y");
    assert!(converse(&["canon"], &[names, names, cube]).success());
    let refused = converse(&["canon"], &[names, (cube.0, 0, "")]);
    assert_eq!(refused.code(), Some(1));
    let header = (names.0, 0, "");
    assert!(converse(&["canon", "--header"], &[header, cube, header, cube]).success());
}

/// The least address space, in KiB, in which this build starts. A test build is far larger than a
/// release, which `.ci/check-install` holds to the judges' own limits.
#[cfg(target_os = "linux")]
fn kibibytes_to_start() -> u32 {
    let starts = |limit: &u32| {
        let line = format!("(ulimit -v {limit}; cubetab solve schemes); exit $?");
        Scratch::new().shell(&line, "0").code == 0
    };
    (4..200)
        .map(|mebibytes| mebibytes << 10)
        .find(starts)
        .unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_inputs_need_little_more_memory_than_an_empty_one() {
    let limit = kibibytes_to_start() + 2048;
    for (problem, record, answer_lines) in [
        ("handedness", "162534", 100_000),
        ("schemes", "1 2 3 4 5 6", 2),
        ("coloring", "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA", 200_000),
    ] {
        let line = format!("ulimit -v {limit}; cubetab solve {problem}");
        let output = Scratch::new()
            .shell(&line, format!("{record}\n").repeat(100_000))
            .success();
        assert_eq!(output.lines().count(), answer_lines);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error() {
    let limit = kibibytes_to_start() + 2048;
    let line = format!("yes 1 2 3 4 5 6 | (ulimit -v {limit}; cubetab solve schemes)");
    let outcome = Scratch::new().shell(&line, "");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, ""));
    assert!(
        outcome
            .stderr
            .starts_with("cubetab: <stdin>: out of memory"),
        "{outcome:?}"
    );
}

#[test]
fn generate_streams_any_count() {
    let line =
        "cubetab generate schemes --count 4000000000 --seed 5 | head -n 3 | cut -c 1-10 | wc -c";
    assert_eq!(Scratch::new().shell(line, "").success().trim(), "33");
    let line = "cubetab generate coloring --kind exhaustive | tee in | cubetab validate coloring && wc -l < in";
    assert_eq!(Scratch::new().shell(line, "").success().trim(), "150");
}
