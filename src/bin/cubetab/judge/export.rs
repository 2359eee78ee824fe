//! Single source files, for judges that compile nothing else.

use super::protocol::Protocol;
use super::{rows, template};
use clap::ValueEnum;
use cubetab::Problem;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    /// C99, which also compiles as C++
    C,
    /// Rust 1.63 and later, in any edition
    Rust,
}

pub fn header() -> String {
    single_file("lookup/cubetab.h")
}

pub fn solution(problem: Problem, language: Language) -> String {
    single_file(&match language {
        Language::C => format!("solution/{problem}.c"),
        Language::Rust => format!("solution/{problem}.rs"),
    })
}

pub fn checker(problem: Problem, protocol: Protocol) -> String {
    let rows = |name: &str| match name {
        "protocol" => rows::protocol(protocol),
        _ => rows::table(name),
    };
    template::expand(&format!("checker/{problem}.c"), &rows) + CREDIT
}

pub(super) fn single_file(path: &str) -> String {
    template::expand(path, &rows::table) + CREDIT
}

const CREDIT: &str = "\n/* Exported by cubetab. SPDX-License-Identifier: MIT */\n";
