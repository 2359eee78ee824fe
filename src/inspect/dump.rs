//! The tables as sheets. Their columns and order are public interface.

use super::sheet::{Format, Sheet};
use super::slots::Slots;
use crate::display::notation::{palette, written};
use crate::model::tables::Table::{self, *};
use crate::model::tables::{VisionRow, classes, labelings, patterns, visions};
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
    (sheet.column("index_slot", &slots, |slots| slots.index)).render(format)
}

/// The Rust source of the tables, exactly as `build.rs` wrote it and the library compiled it.
pub fn source() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/tables.rs"))
}

fn rows(table: Table) -> Sheet {
    let (sheet, stored) = (Sheet::default(), |c: &Cube<u8>| written(c, Layout::LRUFDB));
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
            .column("rotation", Rotation::ALL, Rotation::number)
            .column("faces", Rotation::ALL, faces)
            .column("inverse", Rotation::ALL, |r| r.inverse().number())
            .column("turn", Rotation::ALL, in_words),
    }
}

/// Such as `120 degrees about the corner RBU`: counterclockwise, seen from outside that corner.
fn in_words(rotation: Rotation) -> String {
    let [[a, b, c], [d, e, f], [g, h, i]] = rotation.matrix();
    // The trace gives the angle. The axis is what is lopsided in the matrix, but a half turn's is
    // symmetric: there it is any vector plus its image.
    let sums = [[a + 1, b, c], [d, e + 1, f], [g, h, i + 1]];
    let (degrees, axis) = match (a + e + i, sums.into_iter().find(|&sum| sum != [0; 3])) {
        (3, _) => return "none".into(),
        (-1, Some(sum)) => (180, sum),
        (trace, _) => (120 - 30 * trace, [h - f, c - g, d - b]),
    };
    let ends = axis.iter().zip(["LR", "FB", "DU"]);
    let letters = ends.filter(|&(&n, _)| n != 0);
    let letters = String::from_iter(letters.map(|(&n, ends)| &ends[usize::from(n > 0)..][..1]));
    let part = ["face", "edge", "corner"][letters.len() - 1];
    format!("{degrees} degrees about the {part} {letters}")
}

/// A row for each table that has a fast index, with its sizes and the checksum of its dump.
pub fn summary(format: Format) -> String {
    let all = [Labelings, Classes, Visions, Patterns];
    let load = |table: Table| table.index_size().keys as f64 / table.index_size().slots as f64;
    let rounded = |share: f64| (1000.0 * share).round() / 1000.0;
    let checksum = |table| {
        let digest = Sha256::digest(dump(table, Format::Csv));
        String::from_iter(digest[..8].iter().map(|byte| format!("{byte:02x}")))
    };
    Sheet::default()
        .column("table", all, |table| table.to_string())
        .column("rows", all, |table| rows(table).len())
        .column("key", ["labeling", "class", "vision", "pattern"], |key| key)
        .column("bytes", all, Table::bytes)
        .column("index_slots", all, |table| table.index_size().slots)
        .column("index_load", all, |table| rounded(load(table)))
        .column("index_bytes", all, |table| table.index_size().bytes)
        .column("checksum", all, checksum)
        .render(format)
}
