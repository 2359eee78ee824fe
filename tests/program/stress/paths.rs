//! A mistake in the call is not charged to the program.

use super::support::{field, test_command};
use crate::harness::{Scratch, class};
use serde_json::Value;

const TEST: &str = "cubetab test handedness --time-limit 200";

/// The programs of [`class`] in the folder `class`, and the manual's launcher beside that.
fn with_launcher() -> Scratch {
    let manual = include_str!("../../../docs/testing.md");
    let launcher = &manual[manual.find("#!/bin/sh").unwrap()..];
    let scratch = class();
    let arrange = "mkdir class; mv right wrong crashing class; cat > launch; chmod +x launch";
    let (launcher, _) = launcher.split_once("```").unwrap();
    scratch.shell(arrange, launcher).success();
    scratch
}

/// The exit code and the report for one path, from inside the folder.
fn inside(scratch: &Scratch, arguments: &str) -> (i32, Value) {
    let line = format!("cd class; {TEST} --format json --programs {arguments}");
    let outcome = scratch.shell(&line, "");
    let [report]: [Value; 1] = serde_json::from_str(&outcome.stdout).unwrap();
    (outcome.code, report)
}

#[test]
fn a_bare_name_is_the_file_and_not_the_systems_program() {
    let scratch = with_launcher();
    scratch.shell("cp class/right class/sort", "").success();
    for arguments in [
        "right -- ../launch {}",
        "sort -- ../launch {}",
        "sort -- env {}",
    ] {
        let (code, report) = inside(&scratch, arguments);
        assert_eq!((code, field(&report, "verdict")), (0, "accepted"));
    }
}

#[test]
fn a_path_is_untested_if_nothing_ran() {
    let scratch = with_launcher();
    scratch
        .shell("mkdir class/folder; echo Hello > class/README.txt", "")
        .success();
    for (arguments, causes) in [
        ("'*.sh' -- sh {}", ["*.sh names no file", "sh: "]),
        ("none -- ../launch {}", ["none names no file", "cannot run"]),
        ("folder -- ../launch {}", ["exited with 126", "cannot run"]),
        (
            "README.txt -- ../launch {}",
            ["exited with 126", "cannot run"],
        ),
        ("right -- env nosuch {}", ["exited with 127", "nosuch"]),
        ("folder", ["folder", "is a directory"]),
    ] {
        let (code, report) = inside(&scratch, arguments);
        assert_eq!((code, field(&report, "verdict")), (2, "untested"));
        let bench = format!("cd class; cubetab bench handedness --count 1 --programs {arguments}");
        let bench = scratch.shell(&bench, "");
        assert_eq!(bench.code, 2);
        for cause in causes {
            assert!(field(&report, "reason").contains(cause), "{report}");
            assert!(bench.stdout.contains(cause), "{bench:?}");
        }
    }
}

#[test]
fn a_path_that_is_no_file_may_mean_something_to_the_command() {
    let scratch = with_launcher();
    scratch.shell("mkdir class/Folder", "").success();
    for (script, verdict) in [
        ("exec ./right", "accepted"),
        ("exec ./wrong", "wrong"),
        ("true", "malformed"),
        ("echo right; exit 1", "crashed"),
        ("read die; exit 1", "crashed"),
        ("read die < /dev/stdin; exit 1", "crashed"),
        ("echo right; exit 127", "crashed"),
        ("test -e ran-$1 && exit 1; : > ran-$1", "crashed"),
    ] {
        scratch.write("vm", script);
        for name in ["Main", "Folder"] {
            let (_, report) = inside(&scratch, &format!("{name} -- sh ../vm {{}}"));
            assert_eq!(report["verdict"], verdict, "{script}");
            assert_eq!(report["command"], format!("sh ../vm {name}"));
        }
    }
}

#[test]
fn the_launcher_says_what_it_cannot_run_and_its_call_gets_no_note() {
    let scratch = with_launcher();
    scratch.write("class/README", "Hand in by Friday.");
    let line = format!("cd class; {TEST} --programs README wrong -- ../launch {{}}");
    let table = scratch.shell(&line, "").stdout;
    assert!(
        table.contains("cannot run README: it is no executable file"),
        "{table}"
    );
    assert!(!table.contains("note"), "{table}");

    let (_, call) = table.split_once("test one alone: ").unwrap();
    assert!(call.ends_with("-- ../launch ./wrong\n"), "{call}");
    let report = scratch.shell(&format!("cd class; {call}"), "").stdout;
    assert!(
        report.contains("left-handed") && !report.contains("note"),
        "{report}"
    );
}

#[test]
fn a_failure_is_the_programs_where_its_reads_cannot_be_seen() {
    let scratch = with_launcher();
    scratch.write("vm", "read die < in; exit 1");
    for (path, reason) in [
        (
            "Main",
            "it ended with exit status: 1\nthe path Main names no file",
        ),
        ("right", "it ended with exit status: 1"),
    ] {
        let (code, report) = inside(&scratch, &format!("{path} --files in out -- sh ../vm {{}}"));
        assert_eq!((code, field(&report, "verdict")), (1, "crashed"));
        assert_eq!(report["reason"], reason);
    }
}

#[test]
fn a_lone_program_that_did_not_run_is_untested_in_json_too() {
    let outcome = Scratch::new().shell(&format!("{TEST} --format json -- env nosuch"), "");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!((outcome.code, field(&report, "verdict")), (2, "untested"));
}

#[test]
fn the_failing_input_replaces_no_file_of_the_command() {
    let scratch = class();
    scratch.write("marking", "#!/bin/sh\n: > ran");
    scratch
        .shell("chmod +x marking; ln marking link", "")
        .success();
    for arguments in [
        "-o marking -- ./marking",
        "-o ./marking -- sh marking",
        "-o link -- ./marking",
        "-o marking -- sh -c 'sh marking'",
        "-o marking -- marking",
        "-o marking --files a b -- ./marking",
    ] {
        let outcome = scratch.shell(&format!("PATH=$PWD:$PATH; {TEST} {arguments}"), "");
        assert!(
            outcome.code == 2 && outcome.stderr.contains("the command names this file"),
            "{outcome:?}"
        );
        assert!(scratch.read("marking").starts_with("#!") && !scratch.path("ran").exists());
    }
    // Here the command's `a` is another file, in the temporary directory.
    scratch.write("a", "old");
    test_command(&scratch, "handedness -o a --files a b -- cat a");
    assert_eq!(scratch.read("a"), "162534\n");
}
