//! Builds the fast indexes, which `src/lookup/index.rs` reads.

use super::emit;
use crate::key;
use std::iter;

const MAX_TRIES: usize = 1_000_000;

/// A `HashIndex`: searches for a multiplier that gives each key a slot of its own.
pub fn hashed(name: &str, slots: usize, rows: &[(u64, u8)]) -> String {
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
    let mut entries = vec![rows[0]; slots];
    for &row in rows {
        entries[key::slot(row.0, multiplier, slots)] = row;
    }
    let keys = emit::list(entries.iter().map(|(key, _)| format!("{key:#014x}")));
    let values = emit::byte_list(&Vec::from_iter(entries.iter().map(|&(_, value)| value)));
    let index =
        format!("HashIndex {{ multiplier: {multiplier:#x}, keys: {keys}, values: {values} }}");
    emit::item(name, &format!("HashIndex<{slots}>"), index)
}

/// A `LabelingIndex`, which needs no search.
pub fn direct(name: &str, dice: &[([u8; 6], u8)]) -> String {
    const EMPTY: u8 = 0x1F;
    let mut slots = vec![EMPTY; 1 << 15];
    for &(die, class) in dice {
        let (slot, check) = key::labeling_slot(die);
        let before = std::mem::replace(&mut slots[usize::from(slot)], check | class);
        assert_eq!(before, EMPTY, "two dice share a slot");
    }
    let index = format!("LabelingIndex {{ slots: {} }}", emit::byte_list(&slots));
    emit::item(name, "LabelingIndex", index)
}
