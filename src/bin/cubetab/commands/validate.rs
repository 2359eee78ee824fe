//! `validate`, which judges call as their input validator.

use crate::args::{Choices, one_of, problem};
use crate::failure::{Failure, report};
use crate::input::Input;
use cubetab::judge::ValidatorProtocol;
use cubetab::{Error, Problem};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

pub const PROTOCOLS: Choices<ValidatorProtocol> = &[
    (
        ValidatorProtocol::Testlib,
        "testlib",
        "0 if valid, 3 if not",
    ),
    (
        ValidatorProtocol::Kattis,
        "kattis",
        "42 if valid, 43 if not",
    ),
];

#[derive(clap::Args)]
pub struct Validate {
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// The exit codes that the judge expects
    #[arg(long, value_name = "NAME", value_parser = one_of(PROTOCOLS), default_value = "testlib")]
    protocol: ValidatorProtocol,
    /// Judges pass these to testlib's validators. No rule depends on them.
    #[arg(
        long = "testset",
        aliases = ["group", "testOverviewLogFileName", "testMarkupFileName", "testCase", "testCaseFileName"],
        hide = true
    )]
    _ignored: Vec<OsString>,
}

impl Validate {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let input = Input::open(self.file.as_deref())?;
        let result = self.problem.validate(&input.file);
        match &result {
            Ok(()) => {}
            Err(Error::Input(error)) => report(format_args!("{}:{error}", input.name)),
            Err(error) => return Err(Failure::at(&input.name, error)),
        }
        Ok(self.protocol.exit_code(result.is_ok()).into())
    }
}
