//! The rules for headings.

pub mod advice;
mod face_names;
mod first_record;
mod heading;
pub mod kind_in_canon;
pub mod kind_in_solver;
mod refusals;
mod split;
mod syntax;
pub mod top;
mod unknown_names;

pub use heading::Heading;
pub use syntax::Syntax;
