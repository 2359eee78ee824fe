//! Single source files, for judges that compile one file with no libraries.

use super::protocol::Protocol;
use super::{rows, template};
use crate::problems::Problem;

/// The language of an exported solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C99, which also compiles as C++.
    C,
    /// Rust 1.63 and later, in any edition.
    Rust,
}

/// `cubetab.h`: the tables and their lookups, for C99 and C++.
pub fn header() -> String {
    single_file("lookup/cubetab.h")
}

/// A solution that needs only the standard library.
pub fn solution(problem: Problem, language: Language) -> String {
    single_file(&match language {
        Language::C => format!("solution/{problem}.c"),
        Language::Rust => format!("solution/{problem}.rs"),
    })
}

/// A checker in C, with the verdicts of [`Problem::check`].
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
