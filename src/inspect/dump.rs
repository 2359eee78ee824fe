//! The tables as sheets. Their columns and order are public interface.

use super::sheet::{Format, Sheet};
use super::slots::Slots;
use crate::display::notation::{palette, written};
use crate::model::tables::{self, Table};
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
    let slots = match table {
        Table::Labelings => {
            Vec::from_iter(tables::labelings().map(|row| Slots::of_die(row.labeling)))
        }
        Table::Visions => Vec::from_iter(tables::visions().map(|row| Slots::of_vision(row.vision))),
        Table::Patterns => {
            Vec::from_iter(tables::patterns().map(|row| Slots::of_pattern(row.pattern)))
        }
        Table::Classes | Table::Rotations => return dump(table, format),
    };
    let sheet = rows(table).column("slot", &slots, |slots| slots.map);
    (sheet.column("index_slot", &slots, |slots| slots.index)).render(format)
}

/// The Rust source of the tables, exactly as `build.rs` wrote it and the library compiled it.
pub fn source() -> &'static str {
    include_str!(concat!(env!("OUT_DIR"), "/tables.rs"))
}

fn rows(table: Table) -> Sheet {
    let (sheet, stored) = (Sheet::default(), |cube: &Cube<u8>| {
        written(cube, Layout::LRUFDB)
    });
    let colorings = |row: tables::VisionRow| {
        Value::from_iter(
            row.colorings
                .into_iter()
                .map(|cube| written(&cube, Layout::UFRBLD)),
        )
    };
    let faces = |r: Rotation| Face::ALL.map(|face| r.face(face).to_string()).concat();
    match table {
        Table::Labelings => sheet
            .column("labeling", tables::labelings(), |row| stored(&row.labeling))
            .column("class", tables::labelings(), |row| row.class.number()),
        Table::Classes => sheet
            .column("class", tables::classes(), |c| c.number())
            .column("representative", tables::classes(), |c| {
                stored(&c.representative())
            })
            .column("mirror", tables::classes(), |c| c.mirror().number())
            .column("handedness", tables::classes(), |c| {
                Some(c.handedness()?.word())
            }),
        Table::Visions => sheet
            .column("row", tables::visions(), |row| row.number)
            .column("vision", tables::visions(), |row| row.vision.to_string())
            .column("colors", tables::visions(), |row| {
                palette(&row.vision).len()
            })
            .column("colorings", tables::visions(), colorings),
        Table::Patterns => sheet
            .column("pattern", tables::patterns(), |row| stored(&row.pattern))
            .column("class", tables::patterns(), |row| row.class)
            .column("canonical", tables::patterns(), |row| {
                stored(&row.canonical)
            }),
        Table::Rotations => sheet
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
    let letters = axis
        .iter()
        .zip(["LR", "FB", "DU"])
        .filter(|&(&n, _)| n != 0);
    let letters = String::from_iter(letters.map(|(&n, ends)| &ends[usize::from(n > 0)..][..1]));
    let part = ["face", "edge", "corner"][letters.len() - 1];
    format!("{degrees} degrees about the {part} {letters}")
}

/// A row for each table that has a fast index, with its sizes and the checksum of its dump.
pub fn summary(format: Format) -> String {
    let all = [
        Table::Labelings,
        Table::Classes,
        Table::Visions,
        Table::Patterns,
    ];
    let load = |table: Table| table.index_size().keys as f64 / table.index_size().slots as f64;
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
        .column("index_load", all, |table| {
            (1000.0 * load(table)).round() / 1000.0
        })
        .column("index_bytes", all, |table| table.index_size().bytes)
        .column("checksum", all, checksum)
        .render(format)
}
