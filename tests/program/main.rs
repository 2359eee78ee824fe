//! The built program, run as its users run it.

#![cfg(all(feature = "cli", unix))]

#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../../src/bin/cubetab/commands/bench/statistics.rs"]
mod statistics;
#[path = "../strategies/mod.rs"]
mod strategies;

mod advice;
mod atlas;
mod bench;
mod canon;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod changing_file;
mod check;
mod compilers;
mod docs;
mod examples;
mod explain;
mod explain_cube;
mod explain_vision;
mod export;
mod export_sums;
mod harness;
mod header;
mod inspect;
mod intervals;
mod package;
mod solve;
mod stress;
mod validate;
mod verdicts;
