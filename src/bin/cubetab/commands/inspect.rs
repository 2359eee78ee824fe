//! `tables` and `atlas`.

use crate::args::one_of;
use crate::failure::Failure;
use crate::output::{Output, print};
use cubetab::inspect::{self, Format};
use cubetab::tables::Table;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Tables {
    /// The table to print [default: a list of the tables]
    #[arg(value_parser = one_of(Table::ALL, Table::description))]
    table: Option<Table>,
    /// Add each row's slot in the phf map and in the fast index, if it has them
    #[arg(long, requires = "table")]
    slots: bool,
    /// How to print the rows
    #[arg(long, value_parser = one_of(Format::ALL, Format::description), default_value_t)]
    format: Format,
}

impl Tables {
    pub fn run(self) -> Result<(), Failure> {
        print(match self.table {
            Some(table) if self.slots => inspect::dump_with_slots(table, self.format),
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
