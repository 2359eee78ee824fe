//! Builds the fast indexes, which `src/lookup/index.rs` reads.

use super::emit;
use crate::key;
use std::iter;

const MAX_TRIES: usize = 1_000_000;

/// A `HashIndex`: searches for a multiplier that gives each key a slot of its own.
pub fn hashed(about: &str, name: &str, slots: usize, rows: &[(u64, u8)]) -> String {
    // Knuth's MMIX generator, from a fixed seed.
    let step = |x: &u64| x.wrapping_mul(6_364_136_223_846_793_005);
    let multipliers = iter::successors(Some(1), |x| {
        Some(step(x).wrapping_add(1_442_695_040_888_963_407))
    });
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
    let hex = |key| format!("{key:#014x}");
    let keys = emit::sparse(
        hex(rows[0].0),
        rows.iter().map(|&(key, _)| (slot(key), hex(key))),
    );
    let values = emit::sparse(
        rows[0].1,
        rows.iter().map(|&(key, value)| (slot(key), value)),
    );
    let about = format!(
        "{about} A key's slot is the top {} bits of `(key << 16) * {multiplier:#x}`.",
        slots.ilog2()
    );
    let index =
        format!("HashIndex {{ multiplier: {multiplier:#x}, keys: {keys}, values: {values} }}");
    emit::item(&about, &format!("{name}: HashIndex<{slots}>"), index)
}

/// The `LabelingIndex`, which needs no search.
pub fn of_labelings(dice: &[([u8; 6], u8)]) -> String {
    let slots = emit::sparse(
        31,
        dice.iter().map(|&(die, class)| {
            let (slot, check) = key::labeling_slot(die);
            (slot.into(), check | class)
        }),
    );
    let about = "A die to its class. The slot is its first five numbers as octal digits, and holds \
                 32 times the sixth, plus the class.";
    emit::item(
        about,
        "LABELING_INDEX: LabelingIndex",
        format_args!("LabelingIndex {{ slots: {slots} }}"),
    )
}
