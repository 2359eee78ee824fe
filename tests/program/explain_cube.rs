//! `explain`, for coloured cubes.

use crate::explain::{explain, fact, moved, rotation_rows};
use crate::oracle;
use cubetab::inspect::{self, Format};
use cubetab::tables::Table;
use cubetab::{Layout, Problem};
use std::collections::BTreeSet;

fn painted(pattern: [u8; 6]) -> [u8; 6] {
    pattern.map(|rank| b"BKLMXZ"[usize::from(rank)])
}

fn explanation(cubes: &[[u8; 6]], layout: &str) -> String {
    let layout: Layout = layout.parse().unwrap();
    let text = inspect::explain(Problem::Coloring, layout, &cubes.join(&b' '));
    text.unwrap().to_string()
}

fn is_rotation(a: [u8; 6], b: [u8; 6]) -> bool {
    oracle::rotations(a, "LRUFDB").contains(&b)
}

fn canonical_forms() -> BTreeSet<[u8; 6]> {
    BTreeSet::from_iter(oracle::patterns().map(|pattern| oracle::canonical(pattern, "LRUFDB")))
}

#[test]
fn every_pattern_is_followed_to_its_row() {
    let forms = canonical_forms();
    let dump = inspect::dump_with_slots(Table::Patterns, Format::Csv);
    for (pattern, row) in oracle::patterns().zip(dump.lines().skip(1)) {
        let cube = oracle::relayout(painted(pattern), "LRUFDB", "UFRBLD");
        let text = explanation(&[cube], "UFRBLD");
        let row = Vec::from_iter(row.split(','));
        assert!(fact(&text, "key").starts_with(&oracle::digits(pattern, "")));
        assert_eq!(
            fact(&text, "row"),
            format!("patterns: {} -> {} {}", row[0], row[1], row[2])
        );
        assert_eq!(
            fact(&text, "slots"),
            format!("{} in the phf map, {} in the fast index", row[3], row[4])
        );

        let form = oracle::canonical(pattern, "LRUFDB");
        assert_eq!(
            fact(&text, "class"),
            forms.range(..form).count().to_string()
        );
        let form = oracle::relayout(painted(form), "LRUFDB", "UFRBLD");
        assert_eq!(
            fact(&text, "canonical form"),
            oracle::text(&form) + " in UFRBLD"
        );
        let is_own_mirror = is_rotation(pattern, oracle::mirror(pattern, "LRUFDB"));
        assert_eq!(
            fact(&text, "mirror image").contains("its own"),
            is_own_mirror
        );
        let vision = oracle::parse_vision(fact(&text, "vision"));
        assert_eq!(oracle::normalized(vision), oracle::vision(cube));
    }
}

#[test]
fn any_two_classes_are_compared() {
    let rows = rotation_rows();
    let forms = Vec::from_iter(canonical_forms().into_iter().map(painted));
    for (i, &first) in forms.iter().enumerate() {
        for &second in &forms {
            let second = moved(second, &rows[i % 24]);
            let text = explanation(&[first, second], "LRUFDB");
            let answer = fact(&text, "answer");
            let words = Vec::from_iter(answer.split([' ', ',']));
            if is_rotation(first, second) {
                let row = rows.iter().find(|row| row["turn"] == fact(&text, "turn"));
                assert_eq!(moved(first, row.unwrap()), second);
                assert!(answer.starts_with("the same cube"));
            } else if is_rotation(oracle::mirror(first, "LRUFDB"), second) {
                assert!(answer.starts_with("mirror images"));
            } else if let [
                "different:",
                color,
                "is",
                "on",
                a,
                ..,
                b,
                "of",
                "the",
                "second's",
            ] = words[..]
            {
                let counts = [first, second].map(|cube| oracle::text(&cube).matches(color).count());
                assert!(counts.map(|count| count.to_string()) == [a, b] && a != b);
            } else {
                let [a, b] = [first, second].map(opposite_pairs);
                assert!(a != b && answer.ends_with(&format!("pairs {a}, and the second {b}")));
            }
        }
    }
}

fn opposite_pairs(cube: [u8; 6]) -> String {
    let axes = oracle::relayout(cube, "LRUFDB", oracle::AXES).map(char::from);
    let pair = |pair: &[char]| format!("{}-{}", pair[0].min(pair[1]), pair[0].max(pair[1]));
    let mut pairs = Vec::from_iter(axes.chunks(2).map(pair));
    pairs.sort();
    pairs.join(" ")
}

#[test]
fn cubes_may_be_typed_as_people_do() {
    let clean = explain("coloring KKLLMM KLKMLM");
    assert!(clean.contains("| M | K | L | L |"), "{clean}");
    for typed in ["kkllmm klkmlm", "KKLLMM,KLKMLM", r#"'"KKLLMM"; "KLKMLM" '"#] {
        assert_eq!(explain(&format!("coloring {typed}")), clean);
    }
}
