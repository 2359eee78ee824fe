//! From bytes to values and back, for every problem alike.
//!
//! # How the readers relate
//!
//! [`Reader`] defines what an input means. It reads one value at a time, keeps the position, and
//! alone reports errors. Two modules are built from its steps:
//!
//! - `skip` passes the headings before the first record. To tell such a line from a record it asks
//!   `title` for a solver, and `cube_line` for `canon`. `header` tells whether the line names the
//!   faces, and `unknown_header` whether it may. `order` then refuses it if it is not safe to skip.
//! - `label` reads a line of `canon`. `field` splits that at its delimiter, and `list` tells whether
//!   it is a list in brackets.
//!
//! [`FastPath`] knows no syntax. Once the `Reader` has accepted a record, the records after it that
//! differ only in their values must mean the same, so it hands them over in bulk as a [`Run`]. If
//! only the amount of space varies, it squeezes that out first. Whatever it declines goes to the
//! `Reader`, so removing it would change nothing but the speed. `Engine::General` does so, and the
//! tests and fuzz targets compare the two.
//!
//! For files there may be a second thread, which does one of two jobs at a time. In `split` it takes
//! its share of a run that goes on through a large file. In `write_behind` it does the writing.
//!
//! Two small readers have other jobs. [`Strict`] accepts the statement's exact bytes, for
//! validators. [`Tokens`] splits a contestant's output at whitespace, for checkers.

pub mod advice;
pub mod cube_line;
mod error;
mod fast_path;
mod field;
mod files;
mod first_record;
mod header;
mod heading;
mod label;
pub mod list;
mod names;
mod order;
mod printable;
mod reader;
mod run;
mod separator;
pub mod skip;
pub mod split;
mod squeeze;
mod strict;
mod syntax;
pub mod title;
mod tokens;
mod unknown_header;
mod value;
mod window;
mod write_behind;
mod writer;

pub use error::{Cause, Error, Excerpt, InputError, Position, Result, counted};
pub use fast_path::FastPath;
pub use files::{Files, Streams};
pub use heading::Heading;
pub use label::Labels;
#[cfg(feature = "judge")]
pub use printable::printable;
pub use reader::Reader;
pub use run::{Columns, Run, Values};
pub use separator::has_separator;
pub use strict::Strict;
pub use syntax::Syntax;
pub use tokens::{Token, Tokens};
pub use value::Value;
pub use window::Window;
#[cfg(feature = "judge")]
pub use window::decoder;
pub use writer::Writer;
