//! `package`.

mod archive;
mod compiler;

use crate::args::{one_of, problem};
use crate::directory::{self, Entry, Mode};
use crate::failure::{Failure, printable, report};
use crate::interrupt;
use crate::progress::Progress;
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
        // Ending halfway would leave drafts behind. The work is still worth doing if interrupts
        // cannot be caught.
        let _ = interrupt::catch();
        match self.write() {
            // Ctrl-C reaches the compiler too, which is then not to blame.
            Err(_) if interrupt::check().is_err() => {
                Err(Failure::at("interrupted", "nothing was written"))
            }
            written => written.map(|()| self.warn_of_name()),
        }
    }

    fn write(&self) -> Result<(), Failure> {
        let progress = Progress::new();
        let files = self.files(&progress)?;
        let failed = |error| Failure::at(&printable(&self.path), Error::Write(error));
        if !self.is_archive() {
            progress.step("writing")?;
            return directory::create(&self.path, &files).map_err(failed);
        }
        let folder = match self.format {
            // Hydro 4 looks for problems only in an archive's folders.
            PackageFormat::Hydro => format!("{}/", self.problem),
            _ => String::new(),
        };
        let zip = archive::zip(&folder, &files, &progress).map_err(failed)?;
        progress.step("writing")?;
        directory::create_file(&self.path, zip).map_err(failed)
    }

    fn files(&self, progress: &Progress) -> Result<Vec<Entry>, Failure> {
        let package = Package::new(self.problem, self.format);
        let resized = self.max_records.and_then(|n| package.max_records(n));
        let package = resized.unwrap_or(package);
        let show = |test, tests| {
            let step = progress.step(&format!("making test {test} of {tests}"));
            step.map_err(Failure::from)
        };
        let mut files = Vec::new();
        for (path, content) in package.files_with_progress(show)? {
            if let Some(program) = self.format.compiled_checker()
                && path == format!("{program}.c")
            {
                progress.step("compiling the checker")?;
                let failed = |error| Failure::at(&format!("cannot build {program}"), error);
                let built = compiler::compile(&content).map_err(failed)?;
                files.push(Entry::new(program, built, Mode::Program));
            }
            files.push(Entry::new(path, content, Mode::Data));
        }
        Ok(files)
    }

    fn is_archive(&self) -> bool {
        printable(&self.path).to_ascii_lowercase().ends_with(".zip")
    }

    fn warn_of_name(&self) {
        // The path may be `.`, which does not show the name.
        let real_path = self.path.canonicalize().unwrap_or(self.path.clone());
        let name = match self.is_archive() {
            true => real_path.file_stem(),
            false => real_path.file_name(),
        };
        let name = printable(name.unwrap_or_default());
        if let Some(rule) = self.format.broken_name_rule(&name) {
            let path = printable(&self.path);
            report(format_args!("{path}: warning: {rule}, not '{name}'"));
        }
    }
}
