//! Enumerates the tables and writes them as Rust. Only `build.rs` includes this module, so no
//! rotation logic can reach the library.

mod dice;
mod emit;
mod geometry;
mod index;
mod patterns;
mod visions;

const HEADER: &str = "\
// cubetab's tables, as its build.rs wrote them. src/lookup/ has their types, and src/key.rs the keys.
//
// Six faces are always in the order LRUFDB: left, right, up, front, down, back. The `phf` maps are the
// tables of record, and each _INDEX has the same rows under a cheaper hash. `sparse(empty, slots)` is
// an array that holds `empty` except in the slots listed. The longest tables come last.
// The text of a `phf` map is phf_codegen's own.
";

/// The source that `src/lookup/mod.rs` includes: the same bytes on every run.
pub fn source() -> String {
    let rotations = geometry::Rotations::derive();
    let patterns = patterns::Patterns::enumerate(&rotations);
    let mut out = emit::Source(format!("{HEADER}\n"));
    rotations.write(&mut out);
    visions::write(&mut out, &patterns, &rotations);
    dice::write(&mut out, &patterns);
    patterns.write(&mut out, &rotations);
    out.0
}
