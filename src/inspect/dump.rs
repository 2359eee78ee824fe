//! The tables as sheets. Their columns and order are public interface.

use super::sheet::{Format, Sheet};
use super::slots::Slots;
use crate::display::notation::{palette, written};
use crate::model::tables::Table::{self, *};
use crate::model::tables::{VisionRow, classes, labelings, patterns, rotations, visions};
use crate::model::{Cube, Face, Layout, Rotation};
use serde_json::Value;
use sha2::{Digest, Sha256};

/// The rows of a table. Its columns and the order of its rows never change.
pub fn dump(table: Table, format: Format) -> String {
    rows(table).render(format)
}

/// [`dump`], with each row's `slot` in the `phf` map and `index_slot` in the fast index, if the
/// table is looked up by them. Slots may change with the build.
pub fn dump_with_slots(table: Table, format: Format) -> String {
    let slots: Vec<_> = match table {
        Labelings => labelings().map(|row| Slots::of_die(row.labeling)).collect(),
        Visions => visions().map(|row| Slots::of_vision(row.vision)).collect(),
        Patterns => patterns().map(|r| Slots::of_pattern(r.pattern)).collect(),
        Classes | Rotations => return dump(table, format),
    };
    let sheet = rows(table).column("slot", &slots, |slots| slots.map);
    let sheet = sheet.column("index_slot", &slots, |slots| slots.index);
    sheet.render(format)
}

/// The Rust source of the tables, exactly as `build.rs` wrote it and the library compiled it.
pub fn source() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/tables.rs"))
}

fn rows(table: Table) -> Sheet {
    let sheet = Sheet::default();
    let stored = |c: &Cube<u8>| written(c, Layout::LRUFDB);
    let painted = |cube| written(&cube, Layout::UFRBLD);
    let colorings = |row: VisionRow| Value::from_iter(row.colorings.into_iter().map(painted));
    let faces = |r: Rotation| Face::ALL.map(|face| r.face(face).to_string()).concat();
    match table {
        Labelings => sheet
            .column("labeling", labelings(), |row| stored(&row.labeling))
            .column("class", labelings(), |row| row.class.number()),
        Classes => sheet
            .column("class", classes(), |c| c.number())
            .column("representative", classes(), |c| stored(&c.representative()))
            .column("mirror", classes(), |c| c.mirror().number())
            .column("handedness", classes(), |c| Some(c.handedness()?.word())),
        Visions => sheet
            .column("row", visions(), |row| row.number)
            .column("vision", visions(), |row| row.vision.to_string())
            .column("colors", visions(), |row| palette(&row.vision).len())
            .column("colorings", visions(), colorings),
        Patterns => sheet
            .column("pattern", patterns(), |row| stored(&row.pattern))
            .column("class", patterns(), |row| row.class)
            .column("canonical", patterns(), |row| stored(&row.canonical)),
        Rotations => sheet
            .column("rotation", rotations(), Rotation::number)
            .column("faces", rotations(), faces)
            .column("inverse", rotations(), |r| r.inverse().number())
            .column("turn", rotations(), |r| r.to_string()),
    }
}

/// A row for each table, with its sizes and the checksum of its dump.
pub fn summary(format: Format) -> String {
    let all = || Table::ALL.iter().copied();
    let key = |table| match table {
        Labelings => "labeling",
        Classes => "class",
        Visions => "vision",
        Patterns => "pattern",
        Rotations => "rotation",
    };
    let load = |table: Table| {
        let index = table.index_size();
        index.keys as f64 / index.slots.max(1) as f64
    };
    let rounded = |share: f64| (1000.0 * share).round() / 1000.0;
    let checksum = |table| {
        let digest = Sha256::digest(dump(table, Format::Csv));
        digest[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect::<String>()
    };
    Sheet::default()
        .column("table", all(), |table| table.to_string())
        .column("rows", all(), |table| rows(table).len())
        .column("key", all(), key)
        .column("bytes", all(), Table::bytes)
        .column("index_slots", all(), |table| table.index_size().slots)
        .column("index_load", all(), |table| rounded(load(table)))
        .column("index_bytes", all(), |table| table.index_size().bytes)
        .column("checksum", all(), checksum)
        .render(format)
}
