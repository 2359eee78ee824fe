//! Single source files, for judges that compile one file with no libraries. Needs the feature
//! `judge`.

use super::protocol::{Protocol, Role, ValidatorProtocol};
use super::{rows, template};
use crate::choice::choices;
use crate::problems::Problem;

choices! {
    /// The language of an exported solution.
    pub enum Language {
        /// C99, which also compiles as C++.
        C = "c",
        /// Rust 1.63 and later, in any edition.
        Rust = "rust",
    }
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

/// A checker in C, with the verdicts of [`Problem::check`]. But it reads a judge's tests, so any
/// heading in the input is the judge's fault.
pub fn checker(problem: Problem, protocol: Protocol) -> String {
    let fields = match protocol {
        // CMS imports a Polygon package by compiling its checker with `-DCMS`.
        Protocol::Testlib => {
            let [cms, testlib] = [Protocol::Cms, protocol].map(protocol_fields);
            format!("#ifdef CMS\n{cms}#else\n{testlib}#endif\n")
        }
        _ => protocol_fields(protocol),
    };
    with_protocol(&format!("checker/{problem}.c"), &fields)
}

/// A validator in C, which reads standard input and accepts what [`Problem::validate`] does.
pub fn validator(problem: Problem, protocol: ValidatorProtocol) -> String {
    let [valid, invalid] = [true, false].map(|is_valid| protocol.exit_code(is_valid));
    let exit_codes = format!("    VALID = {valid},\n    INVALID = {invalid}\n");
    with_protocol(&format!("validator/{problem}.c"), &exit_codes)
}

pub(super) fn single_file(path: &str) -> String {
    with_protocol(path, "")
}

/// The template at `path`, with `protocol` in the place of `rows/protocol`.
fn with_protocol(path: &str, protocol: &str) -> String {
    let rows = |name: &str| match name {
        "protocol" => protocol.into(),
        _ => rows::table(name),
    };
    template::expand(path, &rows) + CREDIT
}

/// The fields of `protocol` in `checker/protocol.c`, one on each line.
fn protocol_fields(protocol: Protocol) -> String {
    let c = protocol.convention();
    let role = |role: &Role| match role {
        Role::Input => "INPUT",
        Role::Output => "OUTPUT",
        Role::Answer => "ANSWER",
        Role::Report => "REPORT",
        Role::FeedbackDirectory => "FEEDBACK_DIRECTORY",
    };
    let roles: Vec<_> = c.roles.iter().map(role).collect();
    let braced = |list: String| format!("{{{}}}", &list[1..list.len() - 1]);
    let flags = [
        c.ignores_more,
        c.output_may_be_missing,
        c.message_on_stdout,
        c.hides_mistakes,
    ];
    let fields = [
        format!("/* {protocol:?} */ {:?}", c.usage),
        format!("{{{}}}", roles.join(", ")),
        format!("{}, {}", roles.len(), c.required),
        flags.map(|flag| u8::from(flag).to_string()).join(", "),
        braced(format!("{:?}", c.exit_codes)),
        braced(format!("{:?}", c.stdout)),
        braced(format!("{:?}", c.prefixes)),
    ];
    fields.map(|field| format!("    {field},\n")).concat()
}

const CREDIT: &str = "\n/* Exported by cubetab. SPDX-License-Identifier: MIT */\n";
