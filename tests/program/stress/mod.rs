//! `test`, and the library's part of it.

mod beginners;
mod class;
#[cfg(unix)]
mod facts;
mod flushing;
mod habits;
#[cfg(target_os = "linux")]
mod hangs;
mod hints;
mod limits;
mod paths;
mod processes;
mod reasons;
mod search;
mod strength;
mod submissions;
mod support;
#[cfg(target_os = "linux")]
mod suspension;
mod truth;
