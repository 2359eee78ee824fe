//! Serving judges: checker protocols, single-file exports and problem packages.

pub mod check;
pub mod protocol;
