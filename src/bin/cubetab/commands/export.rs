//! `export`.

use super::check::PROTOCOLS as CHECKER_PROTOCOLS;
use super::validate::PROTOCOLS as VALIDATOR_PROTOCOLS;
use crate::args::{Choices, one_of, problem};
use crate::failure::Failure;
use crate::output::print;
use cubetab::Problem;
use cubetab::judge::{Language, Protocol, ValidatorProtocol, export};

const LANGUAGES: Choices<Language> = &[
    (Language::C, "c", "C99, which also compiles as C++"),
    (Language::Rust, "rust", "Rust 1.63 or later, any edition"),
];

#[derive(clap::Subcommand)]
pub enum Export {
    /// A solution that needs only the standard library
    Solution {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// The language
        #[arg(long, value_parser = one_of(LANGUAGES))]
        lang: Language,
    },
    /// A checker in C, with the verdicts of `cubetab check`
    Checker {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// How the judge calls its checker
        #[arg(long, value_name = "NAME", value_parser = one_of(CHECKER_PROTOCOLS), default_value = "testlib")]
        protocol: Protocol,
    },
    /// An input validator in C, with the rules of `cubetab validate`
    Validator {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// The exit codes that the judge expects
        #[arg(long, value_name = "NAME", value_parser = one_of(VALIDATOR_PROTOCOLS), default_value = "testlib")]
        protocol: ValidatorProtocol,
    },
    /// The tables and their lookups, as one header for C99 and C++
    Header,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        print(match self {
            Self::Solution { problem, lang } => export::solution(problem, lang),
            Self::Checker { problem, protocol } => export::checker(problem, protocol),
            Self::Validator { problem, protocol } => export::validator(problem, protocol),
            Self::Header => export::header(),
        })
    }
}
