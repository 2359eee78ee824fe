//! The tables as sheets. Their columns and order are public interface.

use super::sheet::{Format, Sheet};
use crate::display::notation::{palette, written};
use crate::model::tables::{self, Table};
use crate::model::{Cube, Layout};
use serde_json::Value;
use sha2::{Digest, Sha256};

/// The rows of a table. Its columns and the order of its rows never change.
pub fn dump(table: Table, format: Format) -> String {
    rows(table).render(format)
}

fn rows(table: Table) -> Sheet {
    let stored = |cube: &Cube<u8>| Value::from(written(cube, Layout::LRUFDB));
    match table {
        Table::Labelings => Sheet::new(
            ["labeling", "class"],
            tables::labelings().map(|row| [stored(&row.labeling), row.class.number().into()]),
        ),
        Table::Classes => Sheet::new(
            ["class", "representative", "mirror", "handedness"],
            tables::classes().map(|class| {
                [
                    class.number().into(),
                    stored(&class.representative()),
                    class.mirror().number().into(),
                    class.handedness().map(|hand| hand.to_string()).into(),
                ]
            }),
        ),
        Table::Visions => Sheet::new(
            ["row", "vision", "colors", "colorings"],
            tables::visions().map(|row| {
                let cubes = row.colorings.as_slice().iter();
                [
                    row.number.into(),
                    row.vision.to_string().into(),
                    palette(&row.vision).len().into(),
                    cubes.map(|cube| written(cube, Layout::UFRBLD)).collect(),
                ]
            }),
        ),
        Table::Patterns => Sheet::new(
            ["pattern", "class", "canonical"],
            tables::patterns().map(|row| {
                [
                    stored(&row.pattern),
                    row.class.into(),
                    stored(&row.canonical),
                ]
            }),
        ),
    }
}

/// A row for each table, with its sizes and the checksum of its dump.
pub fn summary(format: Format) -> String {
    let tables = [
        (Table::Labelings, "labeling"),
        (Table::Classes, "class"),
        (Table::Visions, "vision"),
        (Table::Patterns, "pattern"),
    ];
    Sheet::new(
        [
            "table",
            "rows",
            "key",
            "bytes",
            "index_slots",
            "index_load",
            "index_bytes",
            "checksum",
        ],
        tables.map(|(table, key)| {
            let (sheet, index) = (rows(table), table.index_size());
            let digest = Sha256::digest(sheet.render(Format::Csv));
            [
                table.to_string().into(),
                sheet.len().into(),
                key.into(),
                table.bytes().into(),
                index.slots.into(),
                ((1000.0 * index.keys as f64 / index.slots as f64).round() / 1000.0).into(),
                index.bytes.into(),
                String::from_iter(digest[..8].iter().map(|byte| format!("{byte:02x}"))).into(),
            ]
        }),
    )
    .render(format)
}
