//! From bytes to values and back, for every problem alike.
//!
//! # How the readers relate
//!
//! [`Reader`] defines what an input means. It reads one value at a time, keeps the position, and
//! alone reports errors. These are built from its steps:
//!
//! - `headings` skips the titles, comments and headers, or refuses them.
//! - `label` reads a line of `canon`. `field` splits that at its delimiter, and `list` tells whether
//!   it is a list in brackets.
//! - `bulk` takes records that are written alike, many at a time.
//!
//! For files there may be a second thread, which does one of two jobs at a time. It helps `bulk` to
//! read, or in `write_behind` it writes.
//!
//! Two small readers have other jobs. [`Strict`] accepts the statement's exact bytes, for
//! validators. [`Tokens`] splits a contestant's output at whitespace, for checkers.

pub mod bulk;
mod error;
mod field;
mod files;
pub mod headings;
mod label;
pub mod list;
mod printable;
mod reader;
mod separator;
mod strict;
mod tokens;
mod value;
mod window;
mod write_behind;
mod writer;

pub use bulk::fast_path::FastPath;
pub use bulk::run::{Columns, Run, Values};
pub use error::{Cause, Error, Excerpt, InputError, Position, Result, counted};
pub use files::{Files, Streams};
pub use label::{Labels, joined_faces};
#[cfg(feature = "judge")]
pub use printable::printable;
pub use reader::Reader;
pub use separator::has_separator;
pub use strict::Strict;
pub use tokens::{Token, Tokens};
pub use value::Value;
pub use window::Window;
#[cfg(feature = "judge")]
pub use window::decoder;
pub use writer::Writer;
