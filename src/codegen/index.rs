//! Builds the fast indexes, which `src/lookup/index.rs` reads.

use super::emit::{Source, sparse};
use crate::key;
use std::iter;

const MAX_TRIES: usize = 1_000_000;

/// A `HashIndex`: searches for a multiplier that gives each key a slot of its own.
pub fn hashed(out: &mut Source, name: &str, slots: usize, rows: &[(u64, u8)]) {
    // Knuth's MMIX generator, from a fixed seed.
    let step = |x: &u64| x.wrapping_mul(6_364_136_223_846_793_005);
    let next = |x: &u64| Some(step(x).wrapping_add(1_442_695_040_888_963_407));
    let multipliers = iter::successors(Some(1), next);
    let mut last_used_by = vec![0; slots];
    let is_perfect = |&multiplier: &u64| {
        rows.iter().all(|&(key, _)| {
            let user = &mut last_used_by[key::slot(key, multiplier, slots)];
            std::mem::replace(user, multiplier) != multiplier
        })
    };
    let Some(multiplier) = multipliers.take(MAX_TRIES).find(is_perfect) else {
        panic!("{name}: none of {MAX_TRIES} multipliers is perfect; give it over {slots} slots");
    };

    // Empty slots are filled with the first row. Its key hashes to its own slot, so no lookup that
    // lands in an empty one can match it.
    let slot = |key| key::slot(key, multiplier, slots);
    let hex = |key: u64| format!("{key:#014x}");
    let keys = rows.iter().map(|&(key, _)| (slot(key), hex(key)));
    let values = rows.iter().map(|&(key, value)| (slot(key), value));
    let keys = sparse(hex(rows[0].0), keys);
    let values = sparse(rows[0].1, values);
    let bits = slots.ilog2();
    let hash = format!("A key's slot is the top {bits} bits of `(key << 16) * {multiplier:#x}`.");
    out.doc(&hash);
    let fields = format!("multiplier: {multiplier:#x}, keys: {keys}, values: {values}");
    let index = format!("HashIndex {{ {fields} }}");
    out.item(name, &format!("HashIndex<{slots}>"), index);
}
