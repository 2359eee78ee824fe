//! Cubes, dice and facts as text, for both explanations and reports.

pub mod net;
pub mod notation;
pub mod relation;
pub mod styled;
