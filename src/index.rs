//! The fast indexes: the rows of the `phf` maps again, without the cost of SipHash.
//! Each compares the whole key.

use crate::key;

/// A perfect hash of one multiplication, from a [`key::packed`] key to a byte.
pub struct HashIndex<const SLOTS: usize> {
    pub multiplier: u64,
    /// A key, shifted left by 16 bits, and its value.
    pub slots: [u64; SLOTS],
}

impl<const SLOTS: usize> HashIndex<SLOTS> {
    /// The value of `key`, or 256 and above if it has none. Its two high bytes are no part of it.
    #[inline(always)]
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "for solvers"))]
    pub fn probe(&self, key: u64) -> u64 {
        self.slots[key::slot(key, self.multiplier, SLOTS)] ^ key << 16
    }
}

/// The dice, addressed by [`key::labeling_slot`]. Lookups touch only 120 cache lines of it.
pub struct LabelingIndex {
    /// A die's check bits over its class, or class 31 where there is no die.
    pub slots: [u8; 1 << 15],
}

impl LabelingIndex {
    /// The class of six numbers below 8, or 30 and above if they are no die.
    #[inline(always)]
    pub fn class(&self, numbers: [u8; 6]) -> u8 {
        let (slot, check) = key::labeling_slot(numbers);
        self.entry(slot) ^ check
    }

    #[inline(always)]
    pub fn entry(&self, slot: u16) -> u8 {
        self.slots[usize::from(slot) % self.slots.len()]
    }
}
