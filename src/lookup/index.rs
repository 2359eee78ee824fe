//! The fast indexes: the rows of the `phf` maps again, without the cost of SipHash.
//! Each compares the whole key.

use crate::key;
use core::hint;

/// A perfect hash of one multiplication, from a [`key::packed`] key to a byte.
pub struct HashIndex<const SLOTS: usize> {
    pub multiplier: u64,
    pub keys: [u64; SLOTS],
    pub values: [u8; SLOTS],
}

impl<const SLOTS: usize> HashIndex<SLOTS> {
    /// The value of `key`, or else `absent`, without a branch.
    #[inline(always)]
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "for solvers"))]
    pub fn get_or(&self, key: u64, absent: u8) -> u8 {
        let slot = key::slot(key, self.multiplier, SLOTS);
        hint::select_unpredictable(self.keys[slot] == key, self.values[slot], absent)
    }
}

/// The dice, addressed by [`key::labeling_slot`]. Lookups touch only 120 cache lines of it.
pub struct LabelingIndex {
    /// A die's sixth number in the high three bits, and its class in the rest: 31 if it is no die.
    pub slots: [u8; 1 << 15],
}

impl LabelingIndex {
    /// The class of six numbers below 8, or 30 and above if they are no die.
    #[inline(always)]
    pub const fn class(&self, numbers: [u8; 6]) -> u8 {
        let (slot, check) = key::labeling_slot(numbers);
        self.entry(slot) ^ check
    }

    #[inline(always)]
    pub const fn entry(&self, slot: u16) -> u8 {
        self.slots[slot as usize % self.slots.len()]
    }
}
