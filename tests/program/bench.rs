//! `bench`. No time is asserted, only what is reported.

use crate::harness::{PROBLEMS, Scratch, class, cubetab};
use serde_json::Value;
use std::collections::BTreeSet;

fn json_of(arguments: &str) -> Value {
    let line = arguments.replacen("bench", "bench --format json", 1);
    serde_json::from_str(&cubetab(&line, "").success()).unwrap()
}

#[test]
fn bench_reports_every_path_of_every_problem() {
    let report = json_of("bench --count 300");
    assert!(report["cpu"].is_string() && report["vector_instructions"].is_string());
    let results = report["results"].as_array().unwrap();
    let names = results
        .iter()
        .map(|row| format!("{} {}", row["problem"], row["path"]));
    assert_eq!(
        (report["records"].as_u64(), BTreeSet::from_iter(names).len()),
        (Some(300), 9)
    );
    for name in ["records_per_second", "mb_per_second", "ns_per_record"] {
        assert!(results.iter().all(|row| row[name].is_number()));
    }
    assert_eq!(
        cubetab("bench schemes --count 1", "")
            .success()
            .matches("schemes")
            .count(),
        3
    );
    assert_eq!(cubetab("bench --count 0", "").code, 2);
}

#[test]
fn a_program_is_timed_beside_solve() {
    for (problem, records) in PROBLEMS.into_iter().zip([100_000, 100_000, 1_200]) {
        let solve = format!("cubetab solve {problem} --layout UFRLBD");
        let report = json_of(&format!(
            "bench {problem} --runs 2 --time-limit 200 --layout UFRLBD -- {solve}"
        ));
        assert_eq!(report["records"], records);
        let rows = report["results"].as_array().unwrap();
        assert!(
            rows.iter()
                .map(|row| &row["path"])
                .eq(["command", "cubetab"])
        );
        for row in rows {
            let number = |name: &str| row[name].as_f64().unwrap();
            let product = number("records_per_second") * number("ns_per_record");
            assert!(
                row["problem"] == problem && (product / 1e9 - 1.0).abs() < 0.05,
                "{row}"
            );
            assert_eq!(row["peak_mib"].is_f64(), cfg!(target_os = "linux"));
        }
    }
}

#[test]
fn every_run_gets_the_users_file_as_it_is() {
    let scratch = Scratch::new();
    scratch.write("dice", "3\n1 2 6 4 5 3\n4 3 6 2 5 1\n4 1 3 6 2 5\n");
    scratch.write(
        "program",
        "cmp a $1 && echo >> $2 && cubetab solve schemes a -o b",
    );
    scratch.write("runs", "");
    let line = "cubetab bench schemes --input dice --runs 3 --time-limit 200 --files a b -- sh program dice runs";
    let text = scratch.shell(line, "").success();
    assert!(
        text.contains("Records: 3 of schemes, in 38 bytes") && text.contains("times as long"),
        "{text}"
    );
    assert_eq!(scratch.read("runs").len(), 1 + 3);
}

#[test]
fn the_users_file_may_be_large_or_in_another_layout() {
    let call = "--input - --runs 1 --time-limit 200";
    for (line, said) in [
        (
            format!(
                "cubetab generate schemes --count 100001 | cubetab bench schemes {call} -- cubetab solve schemes"
            ),
            "Records: 100001 ",
        ),
        (
            format!(
                "echo 123456 | cubetab bench handedness {call} --layout UFRLBD -- cubetab solve handedness --layout UFRLBD"
            ),
            "Records: 1 ",
        ),
    ] {
        assert!(Scratch::new().shell(&line, "").success().contains(said));
    }
}

#[test]
fn a_wrong_program_is_reported_in_json_too() {
    let outcome = cubetab(
        "bench handedness --count 9 --runs 1 --time-limit 200 --format json -- true",
        "",
    );
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let error = report["results"][0]["error"].as_str().unwrap();
    assert!(outcome.code == 1 && error.starts_with("malformed output"));
}

#[test]
fn a_wrong_program_gets_no_time() {
    for (options, script, said) in [
        (
            "--time-limit 200",
            "yes left | head -n 100",
            "wrong answer: case ",
        ),
        (
            "--time-limit 200",
            "printf 'no\\033\\n' >&2; exit 3",
            "status: 3\nno\\u{1b}",
        ),
        (
            "--time-limit 200",
            "mkdir ran && cubetab solve handedness; true",
            "malformed output",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("program", script);
        let outcome = scratch.shell(
            &format!("cubetab bench handedness --count 100 {options} -- sh program"),
            "",
        );
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, ""));
        assert!(
            outcome.stderr.contains(said) && outcome.stderr.contains("cubetab test"),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_benchmark_that_cannot_run_exits_with_2() {
    for (arguments, stdin, said) in [
        ("-- cat", "", "PROBLEM"),
        ("schemes --runs 3", "", "COMMAND"),
        ("schemes --runs 0 -- cat", "", "--runs"),
        (
            "schemes --count 3 --input a -- cat",
            "",
            "cannot be used with",
        ),
        ("schemes -- ./none", "", "cannot start"),
        ("schemes -- 'sh solution'", "", "leave out the quotes"),
        ("schemes --time-limit 0.1 -- sleep 999", "", "still running"),
        ("schemes --count 1,0 -- cat", "", "--count"),
        ("--programs cat", "", "PROBLEM"),
        ("schemes --input none -- cat", "", "none: cannot open"),
        (
            "schemes --input - -- cat",
            "0\n",
            "<stdin>:1:1: found \"0\"",
        ),
        (
            "schemes --input - -- cat",
            "1\r\n1 2 3 4 5 6\r\n",
            "1:2: found a carriage return",
        ),
        (
            "schemes --input - -- cat",
            "1\n1,2,3,4,5,6\n",
            "2:2: found \",\"",
        ),
        (
            "schemes --input - -- cat",
            "1 2 3 4 5 6\n",
            "1:2: found a space",
        ),
        (
            "handedness --input - -- cat",
            "162534\n123456\n",
            "<stdin>:2:1: found",
        ),
    ] {
        let outcome = cubetab(&format!("bench {arguments}"), stdin);
        assert!(
            outcome.code == 2 && outcome.stderr.contains(said),
            "{outcome:?}"
        );
    }
}

#[test]
fn every_program_gets_a_row_at_every_size() {
    let scratch = class();
    let call = "cubetab bench handedness --count 10,200 --runs 7 --time-limit 200";
    let outcome = scratch.shell(
        &format!("{call} --format json --programs wrong right crashing"),
        "",
    );
    assert_eq!((outcome.code, outcome.stderr.as_str()), (1, ""));
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let rows = report["results"].as_array().unwrap();
    assert_eq!(rows.len(), 8);
    for (rows, records) in rows.chunks(4).zip([10, 200]) {
        let programs = rows.iter().map(|row| &row["program"]);
        assert!(programs.eq(["wrong", "right", "crashing", "cubetab"]));
        assert!(rows.iter().all(|row| row["records"] == records));
        for (row, error) in [(&rows[0], "wrong answer: case"), (&rows[2], "3\noops")] {
            assert!(row["error"].as_str().unwrap().contains(error));
            assert!(row["samples"][0].is_null() && row["ratio"].is_null());
        }

        // Of seven pairs, the fourth is the median, and only their whole range is 95% sure.
        let seconds = |row: &Value, run: usize| row["samples"][run].as_f64().unwrap();
        let ratio = |run| seconds(&rows[1], run) / seconds(&rows[3], run);
        let mut ratios = Vec::from_iter((0..7).map(ratio));
        ratios.sort_by(f64::total_cmp);
        for (name, rank) in [("ratio_low", 0), ("ratio", 3), ("ratio_high", 6)] {
            assert!((rows[1][name].as_f64().unwrap() - ratios[rank]).abs() < 1e-9);
            assert_eq!(rows[3][name], 1.0);
        }
    }
    for comparison in report["comparisons"].as_array().unwrap() {
        let ranking = comparison["ranking"].as_array().unwrap();
        assert_eq!(ranking.len(), 2);
        assert_eq!(
            ranking[1]["clear"],
            ranking[1]["ratio_low"].as_f64() > Some(1.0)
        );
    }

    let outcome = scratch.shell(&format!("{call} --programs none right wrong"), "");
    let count = |text| outcome.stdout.matches(text).count();
    assert_eq!(outcome.code, 2);
    assert_eq!(
        [
            count("not timed\n    ./none: cannot start"),
            count("\n2. "),
            count("\n3. ")
        ],
        [2, 2, 0]
    );
}
