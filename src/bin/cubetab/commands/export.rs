//! `export`.

use crate::args::{one_of, problem, protocol, validator_protocol};
use crate::failure::Failure;
use crate::output::print;
use cubetab::Problem;
use cubetab::judge::{Language, Protocol, ValidatorProtocol, export};

#[derive(clap::Subcommand)]
pub enum Export {
    /// A solution that needs only the standard library
    Solution {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// The language
        #[arg(long, value_parser = one_of(Language::ALL, Language::description))]
        lang: Language,
    },
    /// A checker in C, with the verdicts of `cubetab check`
    Checker {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// How the judge calls its checker
        #[arg(long, value_name = "NAME", value_parser = protocol(), default_value_t)]
        protocol: Protocol,
    },
    /// An input validator in C, with the rules of `cubetab validate`
    Validator {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// The exit codes that the judge expects
        #[arg(long, value_name = "NAME", value_parser = validator_protocol(), default_value_t)]
        protocol: ValidatorProtocol,
    },
    /// The tables and their lookups, as one header for C99 and C++
    Header,
    /// The Rust source that build.rs generated, exactly as compiled
    Tables,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        print(match self {
            Self::Solution { problem, lang } => export::solution(problem, lang),
            Self::Checker { problem, protocol } => export::checker(problem, protocol),
            Self::Validator { problem, protocol } => export::validator(problem, protocol),
            Self::Header => export::header(),
            Self::Tables => cubetab::inspect::source().into(),
        })
    }
}
