//! Serving judges: checker protocols, single-file exports and problem packages.

pub mod check;
pub mod export;
pub mod package;
pub mod protocol;
mod rows;
mod template;
