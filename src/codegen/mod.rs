//! Enumerates the tables and writes them as Rust. Only `build.rs` includes this module, so no
//! rotation logic can reach the library.

mod dice;
mod emit;
mod geometry;
mod index;
mod patterns;
mod visions;

/// The source that `src/lookup/mod.rs` includes: the same bytes on every run.
pub fn source() -> String {
    let rotations = geometry::Rotations::derive();
    let patterns = patterns::Patterns::enumerate(&rotations);
    [
        rotations.source(),
        patterns.source(&rotations),
        dice::source(&patterns),
        visions::source(&patterns, &rotations),
    ]
    .concat()
}
