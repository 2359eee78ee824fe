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
    /// The two high bytes of `key` are no part of it.
    #[inline(always)]
    #[cfg_attr(not(feature = "std"), expect(dead_code, reason = "for solvers"))]
    pub fn get(&self, key: u64) -> Option<u8> {
        let entry = self.slots[key::slot(key, self.multiplier, SLOTS)];
        u8::try_from(entry ^ key << 16).ok()
    }
}

/// Five numbers of a die settle the sixth, so they can be the address. Lookups touch only 120
/// cache lines of it.
pub struct LabelingIndex {
    /// The sixth number in three high bits, over the class; class 31 where there is no die.
    pub slots: [u8; 1 << 15],
}

impl LabelingIndex {
    /// The class of an 18-bit [`key::octal`] key, or 30 and above if it is no die's.
    #[inline(always)]
    pub fn class(&self, key: u32) -> u8 {
        self.slots[(key >> 3) as usize % self.slots.len()] ^ (key as u8) << 5
    }
}
