//! `test`, and the library's part of it.

mod processes;
mod reasons;
mod search;
mod submissions;
mod support;
mod truth;
