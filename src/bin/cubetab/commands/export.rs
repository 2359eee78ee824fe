//! `export`.

use super::check::PROTOCOLS;
use crate::args::{Choices, one_of, problem};
use crate::failure::Failure;
use crate::output::print;
use cubetab::Problem;
use cubetab::judge::{Language, Protocol, export};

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
        #[arg(long, value_name = "NAME", value_parser = one_of(PROTOCOLS), default_value = "testlib")]
        protocol: Protocol,
    },
    /// The tables and their lookups, as one header for C99 and C++
    Header,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        print(match self {
            Self::Solution { problem, lang } => export::solution(problem, lang),
            Self::Checker { problem, protocol } => export::checker(problem, protocol),
            Self::Header => export::header(),
        })
    }
}
