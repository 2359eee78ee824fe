//! `test`, and the library's part of it.

mod beginners;
mod class;
mod habits;
mod hints;
mod limits;
mod paths;
mod processes;
mod reasons;
mod search;
mod strength;
mod submissions;
mod support;
mod truth;
