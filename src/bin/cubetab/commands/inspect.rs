//! `tables` and `atlas`.

use crate::args::{Choices, one_of};
use crate::failure::Failure;
use crate::output::{Output, print};
use cubetab::inspect::{self, Format};
use cubetab::tables::Table;
use std::path::PathBuf;

#[rustfmt::skip]
const TABLES: Choices<Table> = &[
    (Table::Labelings, "labelings", "720 dice, and their classes"),
    (Table::Classes, "classes", "30 classes of dice"),
    (Table::Visions, "visions", "150 signatures of visions, and their colourings"),
    (Table::Patterns, "patterns", "4,683 rankings of six labels, and their canonical forms"),
];

const FORMATS: Choices<Format> = &[
    (Format::Text, "text", "Aligned columns"),
    (Format::Csv, "csv", "With a header"),
    (Format::Json, "json", "An array of objects"),
];

#[derive(clap::Args)]
pub struct Tables {
    /// The table to print [default: a list of the tables]
    #[arg(value_parser = one_of(TABLES))]
    table: Option<Table>,
    /// How to print the rows
    #[arg(long, value_parser = one_of(FORMATS), default_value = "text")]
    format: Format,
}

impl Tables {
    pub fn run(self) -> Result<(), Failure> {
        print(match self.table {
            Some(table) => inspect::dump(table, self.format),
            None => inspect::summary(self.format),
        })
    }
}

#[derive(clap::Args)]
pub struct Atlas {
    /// Write to FILE, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Atlas {
    pub fn run(self) -> Result<(), Failure> {
        Output::open(self.output.as_deref())?.put(inspect::atlas())
    }
}
