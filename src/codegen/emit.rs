//! Writes items as Rust source, a row a line.

use std::fmt::{Debug, Display};

/// Numbers, arrays and options debug-print as their own literals.
pub fn debug(value: impl Debug) -> String {
    format!("{value:?}")
}

pub fn item(name: &str, type_name: &str, value: impl Display) -> String {
    format!("pub static {name}: {type_name} = {value};\n\n")
}

pub fn list(rows: impl IntoIterator<Item = String>) -> String {
    let lines = rows.into_iter().map(|row| format!("    {row},\n"));
    format!("[\n{}]", String::from_iter(lines))
}

pub fn array(name: &str, row_type: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rows = Vec::from_iter(rows);
    item(name, &format!("[{row_type}; {}]", rows.len()), list(rows))
}

/// An `OrderedMap`: a `phf` map, and its keys in the order of `rows`.
pub fn ordered_map<V: Debug>(name: &str, value_type: &str, rows: &[(u32, V)]) -> String {
    let entries = rows.iter().map(|(key, value)| (*key, debug(value)));
    let map = phf_codegen::Map::from_iter(entries);
    let keys = list(rows.iter().map(|(key, _)| format!("0o{key:06o}")));
    let table = format!("OrderedMap {{ map: {}, keys: &{keys} }}", map.build());
    item(name, &format!("OrderedMap<{value_type}>"), table)
}

/// An array too long for an element a line.
pub fn bytes(name: &str, bytes: &[u8]) -> String {
    item(name, &format!("[u8; {}]", bytes.len()), byte_list(bytes))
}

pub fn byte_list(bytes: &[u8]) -> String {
    list(
        bytes
            .chunks(24)
            .map(|line| debug(line).replace(['[', ']'], "")),
    )
}
