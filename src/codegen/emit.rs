//! Writes items as Rust source that is fit to read.

use std::fmt::{Debug, Display};

pub struct Source(pub String);

impl Source {
    /// Starts the next item's doc comment, or adds to it.
    pub fn doc(&mut self, text: &str) {
        let gap = if self.0.ends_with(";\n") { "\n" } else { "" };
        self.0 += &(gap.to_owned() + &filled("/// ", text.split(' ')));
    }

    /// Starts an item that only this feature of the library uses.
    pub fn only_with_feature(&mut self, feature: &str) {
        self.0 += &format!("\n#[cfg(feature = {feature:?})]\n");
    }

    pub fn item(&mut self, name: &str, type_name: &str, value: impl Display) {
        self.0 += &format!("pub static {name}: {type_name} = {value};\n");
    }

    pub fn array(&mut self, name: &str, row_type: &str, rows: impl Iterator<Item = String>) {
        let rows: Vec<_> = rows.collect();
        self.item(name, &format!("[{row_type}; {}]", rows.len()), list(rows));
    }

    /// An `OrderedMap`: a `phf` map, and its keys in the order of `rows`.
    pub fn ordered_map<V: Debug>(&mut self, name: &str, value_type: &str, rows: &[(u32, V)]) {
        self.doc("A key is six octal digits, shown beside its entry.");
        let entry = |(key, value): &(u32, V)| (*key, format!("{value:?} /* {key:06o} */"));
        let map = phf_codegen::Map::from_iter(rows.iter().map(entry));
        let keys = list(rows.iter().map(|(key, _)| format!("0o{key:06o}")));
        let table = format!("OrderedMap {{ map: {}, keys: &{keys} }}", map.build());
        self.item(name, &format!("OrderedMap<{value_type}>"), table);
    }
}

/// Numbers, arrays and options debug-print as their own literals.
pub fn debug(value: impl Debug) -> String {
    format!("{value:?}")
}

/// An array that is `empty` but for a few slots.
pub fn sparse<T: Display>(empty: T, slots: impl IntoIterator<Item = (usize, T)>) -> String {
    let mut slots = Vec::from_iter(slots);
    slots.sort_by_key(|&(slot, _)| slot);
    assert!(slots.is_sorted_by(|a, b| a.0 < b.0), "a slot has two keys");
    let row = |(slot, value)| format!("({slot}, {value})");
    format!("sparse({empty}, &{})", list(slots.into_iter().map(row)))
}

fn list(rows: impl IntoIterator<Item = String>) -> String {
    let rows = rows.into_iter().map(|row| row + ",");
    format!("[\n{}]", filled("    ", rows))
}

/// As many words to a line as fit.
fn filled(indent: &str, words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let mut lines = Vec::<String>::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 100 => line.extend([" ", word]),
            _ => lines.push([indent, word].concat()),
        }
    }
    lines.join("\n") + "\n"
}
