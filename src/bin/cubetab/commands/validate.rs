//! `validate`, which judges call as their input validator.

use crate::args::{problem, validator_protocol};
use crate::failure::{Failure, printable, report};
use crate::input::Input;
use cubetab::judge::ValidatorProtocol;
use cubetab::{Error, Problem};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Validate {
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// With `--protocol kattis`, flags that the judge appends, such as maxn=3. They are ignored
    #[arg(value_name = "FLAG")]
    flags: Vec<PathBuf>,
    /// The exit codes that the judge expects
    #[arg(long, value_name = "NAME", value_parser = validator_protocol(), default_value_t)]
    protocol: ValidatorProtocol,
}

impl Validate {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let takes_flags = self.protocol == ValidatorProtocol::Kattis;
        let first = self.file.as_deref();
        let is_flag = |first: &&Path| is_flag(first, takes_flags);
        let later_flag = self.flags.first().map(AsRef::as_ref);
        let first_flag = first.filter(is_flag).or(later_flag);
        if let (Some(flag), false) = (first_flag, takes_flags) {
            report(format_args!("unexpected argument '{}'", printable(flag)));
            return Ok(WRONG_CALL.into());
        }
        let input = Input::open(first.filter(|first| !is_flag(first)))?;
        let result = self.problem.validate(&input.file);
        match &result {
            Ok(()) => {}
            Err(Error::Input(error)) => report(format_args!("{}:{error}", input.name)),
            Err(error) => return Err(Failure::at(&input.name, error)),
        }
        Ok(self.protocol.exit_code(result.is_ok()).into())
    }
}

/// The exit code of clap's own usage errors.
const WRONG_CALL: u8 = 2;

/// Whether the first argument is a flag, not the input. A judge's flag may be any word, so only
/// what looks like a path is reported as a missing file.
fn is_flag(argument: &Path, takes_flags: bool) -> bool {
    let text = argument.to_string_lossy();
    let looks_like_path =
        text.contains(['.', '/', '\\']) && !text.contains('=') && text.parse::<f64>().is_err();
    let could_be_flag = text.starts_with('-') || (takes_flags && !looks_like_path);
    could_be_flag && text != "-" && (argument.is_dir() || !argument.exists())
}
