//! `package`.

mod archive;
mod compiler;

use crate::args::{one_of, problem};
use crate::directory::{self, Entry, Mode};
use crate::failure::{Failure, printable, report};
use crate::interrupt;
use cubetab::judge::{Package, PackageFormat};
use cubetab::{Error, Problem};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct WritePackage {
    #[arg(value_parser = problem())]
    problem: Problem,
    /// A new NAME.zip, or a new or empty directory. Most judges want a NAME of a to z and digits
    path: PathBuf,
    /// The package format, which depends on the judge
    #[arg(long, value_parser = one_of(PackageFormat::ALL, PackageFormat::description), default_value_t)]
    format: PackageFormat,
    /// The size of the largest tests, 3 to 100000 [default: 100000, or 1200 for coloring]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(Package::SIZES))]
    max_records: Option<u64>,
}

impl WritePackage {
    pub fn run(self) -> Result<(), Failure> {
        // The work takes a moment, and ending halfway would leave drafts behind. It is still
        // worth doing if interrupts cannot be caught.
        let _ = interrupt::catch();
        // Ctrl-C reaches the compiler too, which is then not to blame.
        let (files, path) = match self.files() {
            Err(_) if interrupt::was_requested() => {
                return Err(Failure::at("interrupted", "nothing was written"));
            }
            files => (files?, &self.path),
        };
        let shown = printable(path);
        let is_archive = shown.to_ascii_lowercase().ends_with(".zip");
        // Hydro 4 looks for problems only in an archive's folders.
        let folder = (self.format == PackageFormat::Hydro).then(|| format!("{}/", self.problem));
        let zip = || archive::zip(&folder.unwrap_or_default(), &files);
        let written = match is_archive {
            true => zip().and_then(|zip| directory::create_file(path, zip)),
            false => directory::create(path, &files),
        };
        written.map_err(|error| Failure::at(&shown, Error::Write(error)))?;

        // The path may be `.`, which does not show the name.
        let real_path = path.canonicalize().unwrap_or(path.clone());
        let name = match is_archive {
            true => real_path.file_stem(),
            false => real_path.file_name(),
        };
        let name = printable(name.unwrap_or_default());
        if let Some(rule) = self.format.broken_name_rule(&name) {
            report(format_args!("{shown}: warning: {rule}, not '{name}'"));
        }
        Ok(())
    }

    fn files(&self) -> Result<Vec<Entry>, Failure> {
        let package = Package::new(self.problem, self.format);
        let resized = self.max_records.and_then(|n| package.max_records(n));
        let mut files = Vec::new();
        for (path, content) in resized.unwrap_or(package).files()? {
            if let Some(program) = self.format.compiled_checker()
                && path == format!("{program}.c")
            {
                let failed = |error| Failure::at(&format!("cannot build {program}"), error);
                let built = compiler::compile(&content).map_err(failed)?;
                files.push((program.into(), built, Mode::Program));
            }
            files.push((path.into(), content, Mode::Data));
        }
        Ok(files)
    }
}
