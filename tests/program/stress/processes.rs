//! Programs that misbehave, files, signals and wrong calls.

use super::support::{field, test_command, with_program};
use crate::harness::Scratch;

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (options, script, verdict, reason) in [
        (
            "",
            "cubetab solve schemes; exit 3",
            "crashed",
            "the output is right, but the exit code is 3",
        ),
        ("", "exit 3", "crashed", "it ended with exit status: 3"),
        ("", "kill -KILL $$", "crashed", "SIGKILL"),
        ("", "kill -KILL 0", "crashed", "SIGKILL"),
        ("--time-limit 0.1", "sleep 999", "timed-out", "after 100ms"),
        ("--time-limit 0.1", "yes >&2", "timed-out", "after 100ms"),
        ("", "yes", "malformed", "printed more than"),
        ("", "true", "malformed", "is empty"),
        ("", "echo 1; echo 0", "wrong", "no die 0"),
        ("--files a b", "yes > b", "malformed", "printed more than"),
        (
            "--files a b",
            "cubetab solve schemes a",
            "malformed",
            "file",
        ),
        ("--files a b", "mkfifo b", "malformed", "file"),
    ] {
        let arguments = format!("schemes {options} -- sh ./program");
        let report = test_command(&with_program(script), &arguments);
        assert_eq!(report["verdict"], verdict, "{script}");
        assert!(field(&report, "reason").contains(reason), "{report}");
        assert_eq!(report["input"], "1\n1 2 3 4 5 6\n");
        assert!(report["layout"].is_null() && report.to_string().len() < 20_000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_kills_its_group_at_once_kills_nothing_of_cubetabs() {
    let scratch = with_program("trap 'kill 0' EXIT");
    let programs = "program ".repeat(20);
    let line = format!("cubetab test schemes --time-limit 200 --programs {programs} -- sh {{}}");
    let outcome = scratch.shell(&line, "");
    assert!(
        outcome.code == 1 && outcome.stdout.contains("\n20 crashed\n"),
        "{outcome:?}"
    );
    let scratch = with_program("trap '' TERM; cubetab solve handedness; kill 0");
    assert_eq!(
        test_command(&scratch, "handedness -- sh program")["verdict"],
        "accepted"
    );
}

#[test]
fn the_reason_reads_utf_16_as_the_checker_does() {
    let scratch = with_program(r"printf '\377\376l\0e\0f\0t\0'");
    let report = test_command(&scratch, "handedness --each -- sh program");
    assert!(field(&report, "reason").starts_with("die 1 is right-handed"));
    assert_eq!(report["output"], "left");
}

#[test]
fn what_a_program_prints_stays_text() {
    let scratch = with_program(
        r"printf '\033[2J\377\302\233\n'; yes early | head -n 99999 >&2; printf '\033]0;last\a' >&2",
    );
    let line = "cubetab test handedness --time-limit 200 -- sh program";
    let text = scratch.shell(line, "").stdout;
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    assert!(
        text.contains("\\u{1b}[2J\u{fffd}\\u{9b}\n") && text.contains("\\u{1b}]0;last\\u{7}\n")
    );
    assert!(text.lines().count() < 30);

    let report = test_command(&scratch, "handedness -- sh program");
    assert_eq!(report["output"], "\x1b[2J\u{fffd}\u{9b}\n");
    assert!(field(&report, "stderr").ends_with("early\n\x1b]0;last\x07"));
}

#[test]
fn files_are_in_a_directory_of_their_own_and_the_command_is_the_callers() {
    let scratch =
        with_program("#!/bin/sh\ntest ! -e d.out && head -n 1 $1 | cubetab solve $2 > d.out");
    scratch.write("d.in", "the caller's");
    let prepare = "chmod +x program; cp program sol; mkdir handedness";
    scratch.shell(prepare, "").success();
    for command in ["./program ./d.in", "sh sol d.in"] {
        let arguments = format!("handedness --each --files d.in d.out -- {command} handedness");
        assert_eq!(test_command(&scratch, &arguments)["verdict"], "accepted");
    }
    assert_eq!(scratch.names(), ["d.in", "handedness", "program", "sol"]);
    assert_eq!(scratch.read("d.in"), "the caller's");
}

#[test]
fn pwd_names_the_directory_that_the_program_runs_in() {
    // A shell would mend `PWD` by itself.
    let scratch = Scratch::new();
    let line =
        "TMPDIR=. cubetab test schemes --time-limit 200 --format json --files a - -- printenv PWD";
    let report = serde_json::from_str(&scratch.shell(line, "").stdout).unwrap();
    let directory = std::fs::canonicalize(scratch.path(".")).unwrap();
    let start = format!("{}/.cubetab-", directory.display());
    let pwd = field(&report, "output");
    assert!(
        pwd.starts_with(&start) && pwd.ends_with("/files\n"),
        "{pwd}"
    );
}

#[test]
fn either_file_may_be_a_standard_stream() {
    for (files, script) in [
        ("out -", "cubetab solve handedness out"),
        ("- in", "cubetab solve handedness > in"),
        ("- -", "cubetab solve handedness"),
    ] {
        let report = test_command(
            &with_program(script),
            &format!("handedness --files {files} -- sh program"),
        );
        assert_eq!(report["verdict"], "accepted", "{files}");
    }
}

/// Starts a child, and a grandchild in another session, and notes their ids in `pids`.
#[cfg(target_os = "linux")]
const LEAVES_CHILDREN: &str = "sleep 999 & echo $$ $! >> pids
    (setsid sh -c 'sleep 999 & echo $$ $! >> pids; echo; wait' &) | read started";

#[cfg(target_os = "linux")]
fn assert_none_runs(scratch: &Scratch) {
    let pids = scratch.read("pids");
    assert!(pids.split_whitespace().count() >= 4);
    for pid in pids.split_whitespace() {
        assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn children_neither_delay_a_run_nor_outlive_it() {
    let scratch = with_program(&format!("{LEAVES_CHILDREN}\ncubetab solve handedness"));
    let report = test_command(&scratch, "handedness -- sh program");
    assert_eq!(report["verdict"], "accepted");
    assert_none_runs(&scratch);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_ends_cubetab_and_leaves_no_process_and_no_file() {
    for call in ["test schemes -o saved", "bench schemes --count 1"] {
        for (name, number) in [("HUP", 1), ("INT", 2), ("QUIT", 3), ("TERM", 15)] {
            let scratch = with_program(&format!("{LEAVES_CHILDREN}\nkill -{name} $CUBETAB; wait"));
            let line = format!(
                "ulimit -c $(ulimit -Hc)
                exec env --default-signal TMPDIR=. CUBETAB=$$ cubetab {call} --time-limit 200 -- sh program"
            );
            let outcome = scratch.shell(&line, "");
            assert_eq!((outcome.code, outcome.stdout.as_str()), (-number, ""));
            assert_none_runs(&scratch);
            assert_eq!(scratch.names(), ["pids", "program"]);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_ignored_signal_stays_ignored() {
    for signal in ["HUP", "INT", "QUIT"] {
        let scratch = with_program(&format!(
            "kill -{signal} $CUBETAB $PPID $$; cubetab solve handedness"
        ));
        let line = format!(
            "trap '' {signal}; CUBETAB=$$ exec cubetab test handedness --time-limit 200 -- sh program"
        );
        assert!(scratch.shell(&line, "").success().contains("accepted"));
    }
}

#[test]
fn a_child_that_the_program_did_not_start_is_spared() {
    let line = "mkfifo log; cat log & exec cubetab test schemes --time-limit 200 -- true > log";
    let report = Scratch::new().shell(line, "").stdout;
    assert!(report.contains("the output is empty"));
}

#[test]
fn a_test_that_cannot_run_exits_with_2() {
    let scratch = with_program("#!/bin/sh\r\n");
    let prepare = "echo 'touch ran' | tee a.cpp b.c > c.py; chmod +x program b.c c.py";
    scratch.shell(prepare, "").success();
    for (arguments, message) in [
        ("schemes", "<COMMAND>"),
        ("schemes -- './no\x1bne'", "./no\\u{1b}ne: cannot start"),
        ("schemes -- 'cat | cat'", "cannot start"),
        ("schemes -- 'cat | cat'", "no shell reads the command"),
        ("schemes -- 'sh ./c.py'", "leave out the quotes"),
        ("schemes -- ./none", "cannot start: No such file"),
        ("schemes -- program", "try ./program"),
        ("schemes -- ./program", "CRLF"),
        ("schemes -- ./a.cpp", "must be compiled"),
        ("schemes -- a.cpp", "must be compiled"),
        ("schemes -- ./b.c", "must be compiled"),
        ("schemes -- ./c.py", "its interpreter"),
        ("schemes -- /", "it is a directory"),
        ("schemes --memory-limit 0 -- cat", "--memory-limit"),
        ("schemes --each -- cat", "one case already"),
        ("schemes --time-limit 0 -- cat", "a positive number"),
        ("schemes --time-limit nan -- cat", "a positive number"),
        ("schemes --files ../a b -- cat", "without a directory"),
        ("schemes --files a a -- cat", "must differ"),
        ("schemes -o no/file -- cat", "no/file: cannot write"),
    ] {
        let outcome = scratch.shell(&format!("cubetab test {arguments}"), "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""));
        assert!(outcome.stderr.contains(message), "{outcome:?}");
    }
}

#[test]
fn an_error_of_cubetabs_own_names_its_file() {
    let scratch = with_program("yes | head -c 2000");
    for (command, file) in [
        ("test schemes -- cubetab solve schemes", "/in: "),
        ("test schemes -- sh program", "/out: "),
        ("bench schemes --programs ./program", "/in: "),
        ("package coloring p --format cms", "/checker.c: "),
    ] {
        let line = format!("trap '' XFSZ; ulimit -f 1; TMPDIR=$PWD cubetab {command}");
        let outcome = scratch.shell(&line, "");
        let said = format!("{file}File too large");
        assert!(
            outcome.code > 0 && outcome.stderr.contains(&said),
            "{outcome:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_parent_may_ignore_sigchld() {
    for command in ["test", "bench --runs 1"] {
        let call =
            format!("cubetab {command} handedness --time-limit 200 -- cubetab solve handedness");
        let line = format!("env --ignore-signal=CHLD {call}");
        Scratch::new().shell(&line, "").success();
    }
}
