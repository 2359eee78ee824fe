//! Several programs in one call.

use super::support::{field, test_command};
use crate::harness::{Scratch, class};
use serde_json::Value;

const TEST: &str = "cubetab test handedness --time-limit 200";

fn json_of(scratch: &Scratch, line: &str) -> (i32, Vec<Value>) {
    let outcome = scratch.shell(line, "");
    (outcome.code, serde_json::from_str(&outcome.stdout).unwrap())
}

#[test]
fn each_program_gets_the_report_that_it_gets_alone() {
    let scratch = class();
    let line = format!("{TEST} --format json --seed 3 --programs wrong ./right crashing");
    let (code, reports) = json_of(&scratch, &line);
    assert_eq!((code, reports.len()), (1, 3));
    for (report, path) in reports.iter().zip(["wrong", "./right", "crashing"]) {
        assert_eq!(report["program"], path);
        let command = field(report, "command");
        let alone = test_command(&scratch, &format!("handedness --seed 3 -- {command}"));
        for (name, value) in alone.as_object().unwrap() {
            let is_measured = name.ends_with("seconds") || name == "peak_mib";
            assert!(report.get(name).is_some(), "{name}");
            assert!(is_measured || report[name] == *value, "{name}");
        }
    }
}

#[test]
fn the_table_has_a_row_for_each_and_says_how_to_learn_more() {
    let scratch = class();
    scratch
        .shell(
            "cp wrong \"it's odd\"; cp wrong \"$(printf 'a\\033\\nb')\"",
            "",
        )
        .success();
    let line = format!("{TEST} --each --seed 3 --programs none it* right a*");
    let outcome = scratch.shell(&line, "");
    let (details, rows): (Vec<_>, Vec<_>) = outcome
        .stdout
        .lines()
        .partition(|line| line.starts_with("    "));
    assert!(rows[..5].iter().all(|row| row.len() < 80), "{outcome:?}");
    let rows = Vec::from_iter(rows.iter().map(|row| {
        let cells = row.split("  ").map(str::trim);
        Vec::from_iter(cells.filter(|cell| !cell.is_empty()))
    }));
    assert_eq!(outcome.code, 2);
    assert_eq!(
        rows[0],
        [
            "program",
            "verdict",
            "failed in",
            "time",
            "CPU time",
            "memory"
        ]
    );
    assert_eq!(rows[1], ["none", "untested", "-", "-", "-", "-"]);
    assert!(details[0].starts_with("    ./none: cannot start"));
    assert_eq!(rows[2][1..3], ["wrong", "sample"]);
    assert_eq!(
        details[2..5],
        [
            "    input           162543",
            "    output          right",
            "    expected        left"
        ]
    );
    assert!(details[5].contains("die 1 is left-handed"));
    assert_eq!(rows[3][..3], ["right", "accepted", "-"]);
    assert!(details[6].contains("it was not tried on many cases"));
    assert_eq!(rows[4][..2], ["a\\u{1b}\\nb", "wrong"]);
    assert_eq!(rows[6], ["1 accepted, 1 untested, 2 wrong"]);

    let (_, call) = rows[7][0].split_once(": ").unwrap();
    assert!(call.contains("--each") && call.contains("--seed 3"));
    assert!(
        scratch
            .shell(call, "")
            .stdout
            .contains("die 1 is left-handed")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_row_has_the_time_by_the_clock_and_the_cpu_time() {
    let scratch = Scratch::new();
    scratch.write("sleepy", "sleep 999");
    let line = "cubetab test handedness --time-limit 1.5 --programs sleepy -- sh {}";
    let table = scratch.shell(line, "").stdout;
    let row = table.lines().find(|line| line.starts_with("sleepy"));
    let cells = Vec::from_iter(row.unwrap().split_whitespace());
    let seconds: f64 = cells[3].trim_end_matches('s').parse().unwrap();
    let is_under_a_second = cells[4].ends_with("ms") || cells[4].ends_with("µs");
    assert!(seconds > 1.0 && is_under_a_second, "{table}");
}

#[test]
fn rows_line_up_whatever_the_names_widths() {
    let scratch = class();
    let copy = "cp right 张三; cp right 欧阳小明同学; cp right e\u{301}";
    scratch.shell(copy, "").success();
    for call in [
        TEST,
        "cubetab bench handedness --count 1 --runs 1 --time-limit 200",
    ] {
        let line = format!("{call} --programs 张三 欧阳小明同学 e\u{301} right");
        let text = scratch.shell(&line, "").success();
        // Each of these takes 12 columns.
        for cell in [
            "张三        ",
            "欧阳小明同学",
            "e\u{301}           ",
            "right       ",
        ] {
            let rest = text.lines().find_map(|row| row.strip_prefix(cell)).unwrap();
            match call == TEST {
                true => assert!(rest.starts_with("  accepted"), "{text}"),
                false => assert_eq!(rest.chars().position(|c| c == 's'), Some(10), "{text}"),
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_call_for_one_program_keeps_every_option() {
    let call = "cubetab test handedness --layout UFRBLD --time-limit 200.5 --memory-limit 900 \
        --seed 4 --each --files 'my input' -";
    let outcome = class().shell(&format!("{call} --programs wrong"), "");
    let alone = format!("{call} -- ./wrong\n");
    assert!(outcome.stdout.ends_with(&alone), "{outcome:?}");
}

#[test]
fn the_lines_beneath_a_row_are_those_of_the_full_report() {
    let scratch = Scratch::new();
    for (problem, script, lines) in [
        (
            "schemes",
            "tee in | head -n 1; cubetab solve schemes in",
            "output          1\n                    1\n                    1\n    expected",
        ),
        (
            "handedness",
            "read die; echo $die | cubetab solve handedness; sed s/.*/right/",
            "not reset between cases?",
        ),
        (
            "handedness",
            "head -n 1 | cubetab solve handedness",
            "pass --each",
        ),
        (
            "handedness",
            "cubetab solve handedness a > b",
            "needs --files IN OUT",
        ),
        (
            "handedness",
            "cubetab solve handedness --layout UFRLBD",
            "pass --layout",
        ),
        (
            "handedness",
            "cubetab solve handedness | sed '7s/.*/seventh/'",
            "    seventh\n",
        ),
        (
            "handedness",
            "read die; echo oops >&2; exit 3",
            "stderr ends     oops",
        ),
    ] {
        scratch.write("a", script);
        let call = format!("cubetab test {problem} --time-limit 200");
        let table = scratch
            .shell(&format!("{call} --programs a -- sh {{}}"), "")
            .stdout;
        assert!(
            table.contains(lines) && !table.contains("may be right"),
            "{table}"
        );
        let full = scratch.shell(&format!("{call} -- sh a"), "").stdout;
        for line in table.lines().filter_map(|line| line.strip_prefix("    ")) {
            assert!(full.lines().any(|other| other == line), "{line} in {full}");
        }
    }
}

#[test]
fn all_objects_of_the_json_have_one_order_of_keys() {
    let line = format!("{TEST} --format json --programs wrong none right");
    let keys = [
        "verdict", "passed", "reason", "seconds", "peak_mib", "notes", "command", "program",
    ];
    let json = class().shell(&line, "").stdout;
    let objects = Vec::from_iter(json.lines().filter(|line| line.starts_with('{')));
    assert_eq!(objects.len(), 3);
    for object in objects {
        let places = keys
            .iter()
            .filter_map(|key| object.find(&format!("\"{key}\":")));
        assert!(
            places.clone().count() >= 7 && places.is_sorted(),
            "{object}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_accepted_program_leaves_no_run_in_memory() {
    let scratch = class();
    scratch.write(
        "probe",
        "#!/bin/sh\ngrep VmHWM /proc/$CUBETAB/status >&2; exit 1",
    );
    let peak_kib = |count| {
        let programs = "right ".repeat(count);
        let line =
            format!("CUBETAB=$$ exec {TEST} --format json --programs {programs} probe -- sh {{}}");
        let (_, reports) = json_of(&scratch, &line);
        let figure = field(&reports[count], "stderr").split_whitespace().nth(1);
        figure.unwrap().parse::<u64>().unwrap()
    };
    let [few, many] = [2, 22].map(peak_kib);
    assert!(many < few + (8 << 10), "{few} and {many} KiB");
}

#[test]
fn a_path_takes_the_place_of_the_braces() {
    let scratch = class();
    scratch.write("script", "head -n 1 $1 | cubetab solve handedness > $2");
    let options = "--format json --each --files a b";
    let line = format!("{TEST} {options} --programs script script -- sh {{}} a b");
    let (code, reports) = json_of(&scratch, &line);
    assert_eq!((code, reports.len()), (0, 2));
    assert_eq!(reports[1]["command"], "sh script a b");

    // Without `--programs` they are a word like any other.
    let alone = test_command(&scratch, "handedness -- echo {}");
    assert_eq!(alone["output"], "{}\n");
    for (arguments, said) in [
        ("--programs right -- sh", "needs the word {}"),
        ("--programs right -o saved", "cannot be used with"),
    ] {
        let outcome = scratch.shell(&format!("{TEST} {arguments}"), "");
        assert!(
            outcome.code == 2 && outcome.stderr.contains(said),
            "{outcome:?}"
        );
    }
}

#[test]
fn programs_that_became_arguments_are_noted() {
    let scratch = class();
    scratch.write("data", "");
    for (arguments, is_noted) in [
        ("-- ./right ./wrong crashing", true),
        ("-- ./right ./wrong data", false),
        ("-- ./right .", false),
        ("-- ./right ./wrong", false),
        ("-- ./right", false),
        ("--programs right -- sh {}", false),
    ] {
        for call in [
            TEST,
            "cubetab bench handedness --count 1 --runs 1 --time-limit 200",
        ] {
            let text = scratch.shell(&format!("{call} {arguments}"), "").success();
            assert_eq!(text.contains("use --programs"), is_noted, "{text}");
            assert!(
                text.contains(
                    arguments
                        .split_once("-- ")
                        .unwrap()
                        .1
                        .trim_end_matches("{}")
                )
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_keeps_the_rows_so_far() {
    let scratch = class();
    scratch.write("stop", "kill -INT $CUBETAB; sleep 999");
    let start = "exec env --default-signal CUBETAB=$$";
    let programs = "--programs wrong stop right -- sh {}";
    let (code, reports) = json_of(
        &scratch,
        &format!("{start} {TEST} --format json {programs}"),
    );
    assert_eq!((code, reports.len()), (-2, 1));
    let outcome = scratch.shell(&format!("{start} {TEST} {programs}"), "");
    assert!(outcome.code == -2 && outcome.stdout.contains("1 wrong, 2 not reached"));
}
