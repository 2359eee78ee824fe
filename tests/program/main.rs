//! The built program, run as its users run it.

#![cfg(all(feature = "cli", unix))]

#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../strategies/mod.rs"]
mod strategies;

mod canon;
mod check;
mod docs;
mod examples;
mod export;
mod harness;
mod inspect;
mod package;
mod solve;
