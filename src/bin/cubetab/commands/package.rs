//! `package`.

use crate::args::{Choices, one_of, problem};
use crate::directory;
use crate::failure::Failure;
use cubetab::Problem;
use cubetab::judge::{self, PackageFormat};
use std::path::PathBuf;

#[rustfmt::skip]
const FORMATS: Choices<PackageFormat> = &[
    (PackageFormat::Legacy, "legacy", "For problemtools, Kattis and DOMjudge"),
    (PackageFormat::September2025, "2025-09", "For BAPCtools"),
];

#[derive(clap::Args)]
pub struct Package {
    #[arg(value_parser = problem())]
    problem: Problem,
    /// A new or empty directory. Its name is the problem's short name: a to z and digits
    #[arg(value_name = "DIR")]
    directory: PathBuf,
    /// The layout of the package
    #[arg(long, value_parser = one_of(FORMATS), default_value = "legacy")]
    format: PackageFormat,
}

impl Package {
    pub fn run(self) -> Result<(), Failure> {
        let files = judge::Package::new(self.problem, self.format).files()?;
        directory::create(&self.directory, &files)
    }
}
