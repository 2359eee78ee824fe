//! `tables`.

use crate::harness::cubetab;
use crate::oracle;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&cubetab(&format!("{arguments} --format json"), "").success()).unwrap()
}

/// Holds all three formats of a table to `expected`.
fn assert_dumps(table: &str, columns: &[&str], expected: impl Iterator<Item = Value>) {
    let expected = Vec::from_iter(expected);
    assert!(json_of(&format!("tables {table}")) == json!(expected));

    let flat = |value: &Value| {
        value
            .to_string()
            .replace("null", "")
            .replace(['"', '[', ']'], "")
            .replace(',', " ")
    };
    let json = cubetab(&format!("tables {table} --format json"), "").success();
    assert!(
        columns
            .iter()
            .map(|name| json.find(&format!("\"{name}\":")))
            .is_sorted()
    );
    let columns = Vec::from_iter(columns.iter().map(ToString::to_string));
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
        &["labeling", "class"],
        oracle::dice().map(|die| json!({"labeling": digits(die), "class": class(die)})),
    );

    let representatives = oracle::dice().filter(|&die| oracle::canonical(die, "LRUFDB") == die);
    let columns = ["class", "representative", "mirror", "handedness"];
    assert_dumps("classes", &columns, representatives.map(|die| {
        let (mirror, hand) = (class(oracle::mirror(die, "LRUFDB")), oracle::handedness(die, "LRUFDB"));
        json!({"class": class(die), "representative": digits(die), "mirror": mirror, "handedness": hand})
    }));

    let columns = ["row", "vision", "colors", "colorings"];
    assert_dumps("visions", &columns, oracle::signatures().into_iter().enumerate().map(|(row, words)| {
        let colors = BTreeSet::from(words.map(|word| word[0])).len();
        let cubes = Vec::from_iter(oracle::colorings(words).iter().map(|cube| oracle::text(cube)));
        json!({"row": row, "vision": oracle::vision_text(words), "colors": colors, "colorings": cubes})
    }));

    let forms = BTreeSet::from_iter(oracle::patterns().map(|p| oracle::canonical(p, "LRUFDB")));
    assert_dumps("patterns", &["pattern", "class", "canonical"], oracle::patterns().map(|pattern| {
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
