//! Arguments that several commands take.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cubetab::judge::{Protocol, ValidatorProtocol};
use cubetab::{Layout, NameError, Problem, Solver};
use std::str::FromStr;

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
        let solver = Solver::new(self.problem);
        match self.layout {
            Some(layout) => solver.layout(layout),
            None => solver,
        }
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
