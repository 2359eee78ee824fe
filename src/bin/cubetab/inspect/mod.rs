//! Showing the compiled tables: dumps, explanations and the atlas.

pub mod atlas;
pub mod dump;
pub mod explain;
mod net;
