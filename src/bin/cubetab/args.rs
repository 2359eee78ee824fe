//! Arguments that several commands take.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use cubetab::{Layout, Problem, Solver};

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

/// Each value of a library's enum, with its name on the command line and its help.
pub type Choices<T> = &'static [(T, &'static str, &'static str)];

/// Parses one of `choices`. Deriving `ValueEnum` instead would put clap in the library's interface.
pub fn one_of<T: Copy + Send + Sync>(choices: Choices<T>) -> impl TypedValueParser<Value = T> {
    let values = choices
        .iter()
        .map(|&(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(values).try_map(|name| {
        let choice = choices.iter().find(|choice| choice.1 == name);
        choice.map(|choice| choice.0).ok_or("no such value")
    })
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}
