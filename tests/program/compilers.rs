//! Compiles the exports.

use crate::harness::{CC, Scratch, cubetab};
use std::io::{self, Write};
use std::process::Command;
use std::sync::LazyLock;

/// The C compiler, and the C++ one if there is one. CI must have both.
pub static COMPILERS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    if Command::new("c++").arg("--version").output().is_ok() {
        return vec![CC, "c++ -x c++ -pedantic -Wall -Wextra -Werror $CFLAGS"];
    }
    assert!(std::env::var_os("CI").is_none(), "CI needs a C++ compiler");
    // Not `eprintln!`, which the test runner would hide.
    let note = b"skipped: compiling the exports as C++, since there is no c++\n";
    io::stderr().write_all(note).unwrap();
    vec![CC]
});

pub fn export(scratch: &Scratch, what: &str, file: &str) {
    let source = cubetab(&format!("export {what}"), "").success();
    assert!(source.len() < 64_000 && source.is_ascii());
    scratch.write(file, source);
}

/// The command that runs the compiled checker for as long as `scratch` lives.
pub fn checker(scratch: &Scratch, problem: &str, protocol: &str) -> String {
    export(
        scratch,
        &format!("checker {problem} --protocol {protocol}"),
        "checker.c",
    );
    scratch
        .shell(&format!("{CC} checker.c -o checker"), "")
        .success();
    for compiler in &COMPILERS[1..] {
        scratch
            .shell(&format!("{compiler} -fsyntax-only checker.c"), "")
            .success();
    }
    format!("'{}'", scratch.path("checker").display())
}
