//! Writes items as Rust source that is fit to read.

use std::fmt::{Debug, Display};

/// Numbers, arrays and options debug-print as their own literals.
pub fn debug(value: impl Debug) -> String {
    format!("{value:?}")
}

/// `about` becomes the doc comment, and `declaration` is a name and its type.
pub fn item(about: &str, declaration: &str, value: impl Display) -> String {
    let about = filled("/// ", about.split(' '));
    format!("\n{about}pub static {declaration} = {value};\n")
}

pub fn array(
    about: &str,
    name: &str,
    row_type: &str,
    rows: impl IntoIterator<Item = String>,
) -> String {
    let rows = Vec::from_iter(rows);
    item(
        about,
        &format!("{name}: [{row_type}; {}]", rows.len()),
        list(rows),
    )
}

pub fn list(rows: impl IntoIterator<Item = String>) -> String {
    format!(
        "[\n{}]",
        filled("    ", rows.into_iter().map(|row| row + ","))
    )
}

/// A `phf` map's source, with several entries on a line, and a sentence about its hash.
pub fn phf_map(map: impl Display) -> (String, String) {
    let text = map.to_string();
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let is_row = |line: &&str| line.ends_with(',') && !line.contains([':', ']']);
    let blocks = lines.chunk_by(|a, b| is_row(a) && is_row(b));
    let source = String::from_iter(blocks.map(|block| {
        filled(
            if is_row(&block[0]) {
                "        "
            } else {
                "    "
            },
            block,
        )
    }));
    let seed = lines[1].trim_end_matches(',');
    let hash = format!(
        "Its hash is SipHash-1-3 with `{seed}`, and an entry's place in `entries` is its slot."
    );
    (source.trim().into(), hash)
}

/// An `OrderedMap`: a `phf` map, and its keys in the order of `rows`.
pub fn ordered_map<V: Debug>(about: &str, declaration: &str, rows: &[(u32, V)]) -> String {
    let entries = rows
        .iter()
        .map(|(key, value)| (*key, format!("{value:?} /* {key:06o} */")));
    let (map, hash) = phf_map(phf_codegen::Map::from_iter(entries).build());
    let keys = list(rows.iter().map(|(key, _)| format!("0o{key:06o}")));
    let about = format!("{about} A key is six octal digits, shown beside its entry. {hash}");
    item(
        &about,
        declaration,
        format_args!("OrderedMap {{ map: {map}, keys: &{keys} }}"),
    )
}

/// An array that is `empty` but for a few slots.
pub fn sparse(
    empty: impl Display,
    slots: impl IntoIterator<Item = (usize, impl Display)>,
) -> String {
    let mut slots = Vec::from_iter(slots);
    slots.sort_by_key(|&(slot, _)| slot);
    assert!(
        slots.is_sorted_by(|a, b| a.0 < b.0),
        "two keys share a slot"
    );
    let rows = slots
        .iter()
        .map(|(slot, value)| format!("({slot}, {value})"));
    format!("sparse({empty}, &{})", list(rows))
}

/// As many words to a line as fit.
fn filled(indent: &str, words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let mut lines = Vec::<String>::new();
    for word in words {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.as_ref().len() < 100)
        {
            Some(line) => line.extend([" ", word.as_ref()]),
            None => lines.push([indent, word.as_ref()].concat()),
        }
    }
    lines.join("\n") + "\n"
}
