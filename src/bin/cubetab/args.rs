//! Arguments that several commands take.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cubetab::judge::{Protocol, ValidatorProtocol};
use cubetab::{Layout, NameError, Problem, Solver};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

#[derive(clap::Args)]
pub struct ProblemWithLayout {
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The order of the faces, such as UFRBLD [default: the problem's own]
    #[arg(long, value_name = "ORDER")]
    layout: Option<Layout>,
}

impl ProblemWithLayout {
    pub fn layout(&self) -> Layout {
        self.layout.unwrap_or(self.problem.layout())
    }

    pub fn solver<'a>(&self) -> Solver<'a> {
        Solver::new(self.problem).layout(self.layout())
    }
}

pub fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: &Problem| PossibleValue::new(problem.name()).alias(problem.alias());
    PossibleValuesParser::new(Problem::ALL.iter().map(value)).try_map(|name| name.parse())
}

/// Parses one of a library's enum. Deriving `ValueEnum` would put clap in the library's interface.
pub fn one_of<T>(all: &[T], description: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + ToString + FromStr<Err = NameError> + 'static,
{
    let help = |value| description(value).replace('`', "");
    let value = |&value: &T| PossibleValue::new(value.to_string()).help(help(value));
    PossibleValuesParser::new(all.iter().map(value)).try_map(|name| name.parse())
}

pub fn protocol() -> impl TypedValueParser<Value = Protocol> {
    one_of(Protocol::ALL, Protocol::description)
}

pub fn validator_protocol() -> impl TypedValueParser<Value = ValidatorProtocol> {
    one_of(ValidatorProtocol::ALL, ValidatorProtocol::description)
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

#[derive(clap::Args, Default)]
pub struct Program {
    /// Run the program in a temporary directory, where it reads IN and writes OUT
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = clap::ArgAction::Set, requires = "command")]
    pub files: Option<Vec<PathBuf>>,
    /// How long one run may take [default: the problem's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "command")]
    pub time_limit: Option<Duration>,
    /// The program and its arguments, which no shell reads
    #[arg(last = true, requires = "problem")]
    pub command: Vec<OsString>,
}

fn file_name(text: &str) -> Result<PathBuf, &'static str> {
    match Path::new(text).file_name() {
        Some(name) if name == text => Ok(text.into()),
        _ => Err("expected a file's name, without a directory"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("expected a positive number"),
    }
}
