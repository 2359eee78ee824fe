//! The lines that are no records. `docs/problems.md` states the rules.
//!
//! A *heading* is any line that is skipped: a *comment*, or else a *title*. A *header* is a heading
//! that stands for the columns, and so may give the order of the faces.
//!
//! `top` walks down to the first record, and `later` goes on from there for `canon`. They ask:
//!
//! | question | file |
//! | --- | --- |
//! | What has the caller said? | `syntax` |
//! | Is this `line` a `heading` or a record? | `kind_in_solver`, `kind_in_canon` |
//! | Does it name the faces, and in which order? | `face_names` |
//! | May it give an order that we cannot read? | `unknown_names` |
//! | Was the first cube a header after all? | `first_cubes` |
//! | What is the way out, if we must stop? | `refusals` |
//! | If the first record is bad, may it be a heading? | `hints` |
//!
//! `split` has the ways in which they take a line apart.

mod face_names;
mod first_cubes;
mod heading;
mod hints;
mod kind_in_canon;
mod kind_in_solver;
mod later;
mod line;
mod refusals;
mod split;
mod syntax;
mod top;
mod unknown_names;

pub use heading::Heading;
pub use kind_in_canon::is_comment;
pub use later::Later;
pub use syntax::{Header, Syntax};
pub use top::Top;
