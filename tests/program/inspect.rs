//! `tables`.

use crate::explain::{explain, fact};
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
        json!(["labelings", "classes", "visions", "patterns", "rotations"])
    );
    assert_eq!(column("rows"), json!([720, 30, 150, 4683, 24]));
    assert_eq!(column("index_slots"), json!([32768, 256, 1024, 46656, 0]));
    assert_eq!(column("index_load"), json!([0.022, 0.188, 0.146, 0.1, 0.0]));
    assert_eq!(
        column("checksum"),
        json!([
            "923092c781d552e9",
            "32e4facca3103a8e",
            "293a95b0d1553d8c",
            "596bfe83ddc7a701",
            "35b90dc8fce7ac34"
        ])
    );
}

#[test]
fn each_rotation_is_the_turn_that_its_row_says() {
    let rows = json_of("tables rotations");
    let rows = rows.as_array().unwrap();
    let goes = |row: &Value, face: char| {
        row["faces"]
            .as_str()
            .unwrap()
            .chars()
            .nth("LRUFDB".find(face).unwrap())
            .unwrap()
    };
    assert_eq!(
        BTreeSet::from_iter(rows.iter().map(|row| row["turn"].as_str())).len(),
        24
    );
    for (number, row) in rows.iter().enumerate() {
        let inverse = &rows[row["inverse"].as_u64().unwrap() as usize];
        assert!(
            row["rotation"] == number && "LRUFDB".chars().all(|f| goes(inverse, goes(row, f)) == f)
        );
        let words = Vec::from_iter(row["turn"].as_str().unwrap().split(' '));
        let [degrees, "degrees", "about", "the", part, letters] = words[..] else {
            assert!(words == ["none"] && row["faces"] == "LRUFDB");
            continue;
        };
        assert_eq!(part, ["face", "edge", "corner"][letters.len() - 1]);
        // Rodrigues' formula.
        let length = (letters.len() as f64).sqrt();
        let axis = [0, 1, 2].map(|i| {
            letters
                .chars()
                .map(|f| f64::from(oracle::normal(f)[i]) / length)
                .sum::<f64>()
        });
        let (sin, cos) = degrees.parse::<f64>().unwrap().to_radians().sin_cos();
        for face in "LRUFDB".chars() {
            let v = oracle::normal(face).map(f64::from);
            let along: f64 = (0..3).map(|i| axis[i] * v[i]).sum();
            let cross =
                |i: usize| axis[(i + 1) % 3] * v[(i + 2) % 3] - axis[(i + 2) % 3] * v[(i + 1) % 3];
            let image = [0, 1, 2].map(|i| {
                (v[i] * cos + cross(i) * sin + axis[i] * along * (1.0 - cos)).round() as i32
            });
            assert_eq!(image, oracle::normal(goes(row, face)), "{row}");
        }
    }
}

/// The text of an item in the generated source.
fn item<'a>(source: &'a str, name: &str) -> &'a str {
    source
        .split_once(&format!("pub static {name}: "))
        .unwrap()
        .1
        .split_once(";\n")
        .unwrap()
        .0
}

#[test]
fn the_source_is_the_compiled_one_and_has_each_row_in_its_slots() {
    let source = cubetab("export tables", "").success();
    assert!(source == include_str!(concat!(env!("OUT_DIR"), "/tables.rs")));
    assert!(source.starts_with("// cubetab's tables") && source.split("\npub static").count() > 15);
    assert!(
        source
            .split("\npub static")
            .zip(source.matches("\npub static"))
            .all(|(before, _)| before.lines().last().unwrap().starts_with("/// "))
    );

    for (table, column, map, index) in [
        ("labelings", "labeling", "LABELINGS", "LABELING_INDEX"),
        ("patterns", "pattern", "PATTERNS", "PATTERN_INDEX"),
        ("visions", "vision", "VISIONS", "VISION_INDEX"),
    ] {
        let comments = item(&source, map).split("/* ").skip(1);
        let keys = Vec::from_iter(comments.map(|rest| rest.split_once(' ').unwrap().0));
        let pairs = item(&source, index)
            .split('(')
            .filter_map(|rest| rest.split_once(')')?.0.split_once(", "));
        let index =
            BTreeSet::from_iter(pairs.map(|(slot, value)| (slot.parse::<u64>().unwrap(), value)));
        let (plain, mut rows) = (
            json_of(&format!("tables {table}")),
            json_of(&format!("tables {table} --slots")),
        );
        for row in rows.as_array_mut().unwrap() {
            let [slot, index_slot] = ["slot", "index_slot"].map(|name| {
                row.as_object_mut()
                    .unwrap()
                    .remove(name)
                    .unwrap()
                    .as_u64()
                    .unwrap()
            });
            let (key, text) = (keys[slot as usize], row[column].as_str().unwrap());
            let is_in_index = match table {
                "labelings" => {
                    let entry =
                        32 * u64::from(text.as_bytes()[5] - b'0') + row["class"].as_u64().unwrap();
                    key == text
                        && format!("{index_slot:o}") == text[..5]
                        && index.contains(&(index_slot, &entry.to_string()))
                }
                "patterns" => {
                    let smaller = |rank| text.bytes().filter(|&other| other < rank).count() as u64;
                    key == text
                        && index_slot == text.bytes().fold(0, |slot, rank| 6 * slot + smaller(rank))
                }
                _ => {
                    index.contains(&(index_slot, key))
                        && index.contains(&(index_slot, &row["row"].to_string()))
                }
            };
            assert!(is_in_index, "{row}");
            if table != "patterns" && slot % 50 == 0 {
                let problem = if table == "visions" {
                    "coloring"
                } else {
                    "schemes"
                };
                let explanation = explain(&format!("{problem} {text}"));
                assert!(fact(&explanation, "packed key").ends_with(key));
                assert_eq!(
                    fact(&explanation, "slots"),
                    format!("{slot} in the phf map, {index_slot} in the fast index")
                );
            }
        }
        assert!(rows == plain);
    }
    assert_eq!(
        cubetab("tables classes --slots", ""),
        cubetab("tables classes", "")
    );
}
