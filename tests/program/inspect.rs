//! `tables`, `explain`, `atlas` and `bench`.

use crate::harness::{Scratch, cubetab};
use crate::oracle;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&cubetab(&format!("{arguments} --format json"), "").success()).unwrap()
}

/// Holds all three formats of a table to `expected`.
fn assert_dumps(table: &str, expected: impl Iterator<Item = Value>) {
    let expected = Vec::from_iter(expected);
    assert!(json_of(&format!("tables {table}")) == json!(expected));

    let flat = |value: &Value| {
        value
            .to_string()
            .replace("null", "")
            .replace(['"', '[', ']'], "")
            .replace(',', " ")
    };
    let columns = Vec::from_iter(expected[0].as_object().unwrap().keys().cloned());
    let rows = expected
        .iter()
        .map(|row| Vec::from_iter(columns.iter().map(|name| flat(&row[name]))));
    let lines = Vec::from_iter([columns.clone()].into_iter().chain(rows));

    let csv = cubetab(&format!("tables {table} --format csv"), "").success();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(csv.as_bytes());
    assert!(
        reader
            .records()
            .map(Result::unwrap)
            .eq(lines.iter().cloned())
    );

    let text = cubetab(&format!("tables {table}"), "").success();
    let words =
        |line: &str| Vec::from_iter(line.split_whitespace().filter(|&w| w != "-")).join(" ");
    assert!(
        text.lines()
            .map(words)
            .eq(lines.iter().map(|line| words(&line.join(" "))))
    );
}

#[test]
fn dumps_are_the_oracles_rows() {
    let digits = |numbers| oracle::digits(numbers, "");
    let class = |die| oracle::class(die, "LRUFDB");
    assert_dumps(
        "labelings",
        oracle::dice().map(|die| json!({"labeling": digits(die), "class": class(die)})),
    );

    let representatives = oracle::dice().filter(|&die| oracle::canonical(die, "LRUFDB") == die);
    assert_dumps("classes", representatives.map(|die| {
        let (mirror, hand) = (class(oracle::mirror(die, "LRUFDB")), oracle::handedness(die, "LRUFDB"));
        json!({"class": class(die), "representative": digits(die), "mirror": mirror, "handedness": hand})
    }));

    assert_dumps("visions", oracle::signatures().into_iter().enumerate().map(|(row, words)| {
        let colors = BTreeSet::from(words.map(|word| word[0])).len();
        let cubes = Vec::from_iter(oracle::colorings(words).iter().map(|cube| oracle::text(cube)));
        json!({"row": row, "vision": oracle::vision_text(words), "colors": colors, "colorings": cubes})
    }));

    let forms = BTreeSet::from_iter(oracle::patterns().map(|p| oracle::canonical(p, "LRUFDB")));
    assert_dumps("patterns", oracle::patterns().map(|pattern| {
        let form = oracle::canonical(pattern, "LRUFDB");
        json!({"pattern": digits(pattern), "class": forms.range(..form).count(), "canonical": digits(form)})
    }));
}

#[test]
fn the_summary_has_sizes_and_checksums_that_never_change() {
    let summary = json_of("tables");
    let column = |name: &str| {
        Value::from_iter(
            summary
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row[name].clone()),
        )
    };
    assert_eq!(
        column("table"),
        json!(["labelings", "classes", "visions", "patterns"])
    );
    assert_eq!(column("rows"), json!([720, 30, 150, 4683]));
    assert_eq!(column("index_slots"), json!([32768, 256, 1024, 46656]));
    assert_eq!(column("index_load"), json!([0.022, 0.188, 0.146, 0.1]));
    assert_eq!(
        column("checksum"),
        json!([
            "923092c781d552e9",
            "32e4facca3103a8e",
            "293a95b0d1553d8c",
            "596bfe83ddc7a701"
        ])
    );
}

fn explain(arguments: &str) -> String {
    cubetab(&format!("explain {arguments}"), "").success()
}

fn fact<'a>(explanation: &'a str, name: &str) -> &'a str {
    let line = explanation.lines().find(|line| line.starts_with(name));
    line.unwrap()[name.len()..].trim()
}

#[test]
fn explain_follows_a_die() {
    for (arguments, numbers, layout) in [
        ("handedness 526134", [5, 2, 6, 1, 3, 4], "RLBFUD"),
        ("schemes 4 3 6 2 5 1", [4, 3, 6, 2, 5, 1], "LRUFDB"),
        (
            "schemes --layout UFRLBD 123456",
            [1, 2, 3, 4, 5, 6],
            "UFRLBD",
        ),
    ] {
        let (text, stored) = (
            explain(arguments),
            oracle::relayout(numbers, layout, "LRUFDB"),
        );
        let [l, r, _, f, _, b] = stored;
        assert!(text.contains(&format!("| {l} | {f} | {r} | {b} |    | L | F | R | B |")));
        assert_eq!(
            fact(&text, "key"),
            oracle::digits(stored, "") + " in LRUFDB"
        );
        assert_eq!(
            fact(&text, "class"),
            oracle::class(numbers, layout).to_string()
        );
        assert_eq!(
            fact(&text, "representative"),
            oracle::digits(oracle::smallest(stored, "LRUFDB"), "")
        );
        assert_eq!(
            fact(&text, "mirror class"),
            oracle::class(oracle::mirror(numbers, layout), layout).to_string()
        );
        assert!(
            fact(&text, "handedness")
                .starts_with(oracle::handedness(numbers, layout).unwrap_or("none"))
        );
    }
}

#[test]
fn explain_follows_a_vision() {
    let text = explain("coloring ABCOO BCAOO CABOO OOOAB OOOBC OOOCA");
    assert_eq!(fact(&text, "ranks"), "A=A B=B C=C O=D");
    assert_eq!(
        fact(&text, "key"),
        "ABCDD BACDD CABDD DABDD DACDD DBCDD, the signature"
    );
    assert_eq!(fact(&text, "opposite pairs"), "A-O B-O C-O");
    assert!(text.contains("| O | B | C | O |    | O | C | B | O |"));
    assert_eq!(fact(&text, "answer"), "ABCOOO ACBOOO in UFRBLD");

    for (vision, reason) in [
        (
            "AAAAA AAAAA AAQAA AAAAA AAAAA AAAAA",
            "word 3 sees Q, which is no face's colour",
        ),
        (
            "ABBAA BAAAA AAAAA AAAAA AAAAA AAAAA",
            "word 1 sees B on 2 of its sides, but only 1 other face is B",
        ),
        (
            "ACDEF BCDEF CABEF DABEF EABCD FABCE",
            "word 5 needs F opposite its E, but no word is left that needs E opposite its F",
        ),
    ] {
        let text = explain(&format!("coloring '{vision}'"));
        assert_eq!(
            (fact(&text, "reason"), fact(&text, "answer")),
            (reason, "Impossible")
        );
    }
}

#[test]
fn explain_takes_exactly_one_record() {
    for (arguments, start) in [
        ("handedness 123456", "1:1"),
        ("handedness 162534 162534", "1:8"),
        ("coloring ABCDE", "1:6"),
        ("schemes ''", "1:1"),
    ] {
        let outcome = cubetab(&format!("explain {arguments}"), "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, ""));
        assert!(
            outcome
                .stderr
                .starts_with(&format!("cubetab: <record>:{start}: found")),
            "{outcome:?}"
        );
    }
}

#[test]
fn colour_is_for_terminals_and_respects_no_color() {
    let is_colored = |variables: &str| {
        let line =
            format!("unset NO_COLOR CLICOLOR_FORCE; {variables} cubetab explain handedness 162534");
        Scratch::new().shell(&line, "").success().contains('\u{1b}')
    };
    assert_eq!(
        ["", "CLICOLOR_FORCE=1", "CLICOLOR_FORCE=1 NO_COLOR=1"].map(is_colored),
        [false, true, false]
    );
}

#[test]
fn the_atlas_holds_the_tables_and_loads_nothing() {
    let scratch = Scratch::new();
    scratch.shell("cubetab atlas -o atlas.html", "").success();
    let page = scratch.read("atlas.html");
    for table in ["labelings", "classes", "visions"] {
        assert!(page.contains(&cubetab(&format!("tables {table} --format json"), "").success()));
    }
    assert!(
        ["src=", "url(", "import "]
            .iter()
            .all(|loads| !page.contains(loads))
    );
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
