//! The files of a problem package, which are the same on every run.

mod contents;
mod format;
mod tree;
mod validator_tests;

use super::facts;
use crate::problems::{JUDGES_RECORDS, Problem};
use crate::text::Error;
use contents::Contents;
use std::ops::RangeInclusive;

pub use format::PackageFormat;

/// A problem with its statement, tests, checker and sample submissions, as one judge wants them.
///
/// ```
/// use cubetab::Problem;
/// use cubetab::judge::{Package, PackageFormat};
///
/// let package = Package::new(Problem::Schemes, PackageFormat::Plain);
/// let files = package.max_records(500).unwrap().files()?;
/// let (_, largest) = files.iter().find(|(path, _)| path == "tests/10.in").unwrap();
/// assert!(largest.starts_with(b"500\n"));
/// # Ok::<(), cubetab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Package {
    problem: Problem,
    format: PackageFormat,
    max_records: u64,
}

impl Package {
    /// What [`Package::max_records`] takes: from a sample's size to the limit of `schemes`.
    pub const SIZES: RangeInclusive<u64> = 3..=JUDGES_RECORDS;

    /// The package of `problem` in `format`, with tests that a brute force passes in time.
    pub fn new(problem: Problem, format: PackageFormat) -> Self {
        Self {
            problem,
            format,
            max_records: facts::of(problem).max_records,
        }
    }

    /// Gives the largest tests `count` records, and no test more. Returns `None` unless `count` is
    /// in [`Package::SIZES`].
    ///
    /// Above the default size the brute-force submission is left out, and so is each wrong one
    /// whose test is cut short.
    #[must_use]
    pub fn max_records(self, count: u64) -> Option<Self> {
        Self::SIZES.contains(&count).then_some(Self {
            max_records: count,
            ..self
        })
    }

    /// Each file's path in the package, and its content. The caller must add the
    /// [compiled checker](PackageFormat::compiled_checker), if the format has one.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        self.files_with_progress(|_, _| Ok(()))
    }

    /// [`Package::files`], which takes seconds for the largest packages. Before it makes a test, it
    /// calls `progress` with that test's number and the number of tests.
    ///
    /// ```
    /// use cubetab::Problem;
    /// use cubetab::judge::{Package, PackageFormat};
    /// use std::error::Error;
    ///
    /// let package = Package::new(Problem::Schemes, PackageFormat::Plain);
    /// let result = package.files_with_progress::<Box<dyn Error>>(|test, tests| match test {
    ///     ..5 => Ok(()),
    ///     _ => Err(format!("stopped at {test} of {tests}").into()),
    /// });
    /// assert_eq!(result.unwrap_err().to_string(), "stopped at 5 of 25");
    /// ```
    ///
    /// # Errors
    ///
    /// The first that `progress` returns, or if memory runs out.
    pub fn files_with_progress<E: From<Error>>(
        &self,
        progress: impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<Vec<(String, Vec<u8>)>, E> {
        let contents = Contents::new(self.problem, self.max_records, progress)?;
        Ok(tree::files(&contents, self.format))
    }
}
