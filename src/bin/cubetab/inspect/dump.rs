//! The tables as sheets. Their columns and order are public interface.

use crate::sheet::{Format, Sheet, rounded};
use crate::text::{palette, written};
use clap::ValueEnum;
use cubetab::tables::{self, Table};
use cubetab::{Cube, Layout};
use serde_json::Value;
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, ValueEnum)]
pub enum Name {
    /// 720 dice, and their classes
    Labelings,
    /// 30 classes of dice
    Classes,
    /// 150 signatures of visions, and their colourings
    Visions,
    /// 4,683 rankings of six labels, and their canonical forms
    Patterns,
}

pub fn rows(name: Name) -> Sheet {
    let stored = |cube: &Cube<u8>| Value::from(written(cube, Layout::LRUFDB));
    match name {
        Name::Labelings => Sheet::new(
            ["labeling", "class"],
            tables::labelings().map(|row| [stored(&row.labeling), row.class.number().into()]),
        ),
        Name::Classes => Sheet::new(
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
        Name::Visions => Sheet::new(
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
        Name::Patterns => Sheet::new(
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

pub fn summary() -> Sheet {
    let tables = [
        (Name::Labelings, Table::Labelings, "labelings", "labeling"),
        (Name::Classes, Table::Classes, "classes", "class"),
        (Name::Visions, Table::Visions, "visions", "vision"),
        (Name::Patterns, Table::Patterns, "patterns", "pattern"),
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
        tables.map(|(name, table, title, key)| {
            let (sheet, index) = (rows(name), table.index_size());
            let digest = Sha256::digest(sheet.render(Format::Csv));
            [
                title.into(),
                sheet.len().into(),
                key.into(),
                table.bytes().into(),
                index.slots.into(),
                rounded(index.keys as f64 / index.slots as f64, 3),
                index.bytes.into(),
                String::from_iter(digest[..8].iter().map(|byte| format!("{byte:02x}"))).into(),
            ]
        }),
    )
}
