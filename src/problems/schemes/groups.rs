//! Every die's class, at five bits a die.
//!
//! Die `n` lies in block `n / 10_000`, so a block's numbers differ only in their last four digits,
//! the die's offset. A block keeps each bit of the class in a bit set of its own. The dice of one
//! class are then a few word operations away, and nothing has to be sorted.

use crate::model::DieClass;
use crate::text::{Error, Result};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use std::collections::BTreeMap;
use std::{array, iter};

pub const BLOCK_DICE: usize = 10_000;
pub const WORDS: usize = BLOCK_DICE.div_ceil(64);
const NO_DIE: u8 = 31;

/// A bit for each offset.
pub type BitSet = [u64; WORDS];

pub struct Groups {
    blocks: Vec<[BitSet; 5]>,
    /// The classes of the block that is being filled.
    open: [u8; 64 * WORDS],
    filled: usize,
}

impl Groups {
    pub fn new() -> Self {
        // There is no die 0.
        Self {
            blocks: Vec::new(),
            open: [NO_DIE; 64 * WORDS],
            filled: 1,
        }
    }

    #[inline]
    pub fn len(&self) -> u64 {
        (self.blocks.len() as u64) * BLOCK_DICE as u64 + self.filled as u64 - 1
    }

    /// Adds the first `count` of `classes`. Copying all of them is faster than copying some.
    #[inline(always)]
    pub fn extend<const N: usize>(&mut self, classes: [u8; N], count: usize) -> Result<()> {
        const { assert!(BLOCK_DICE + N <= 64 * WORDS) };
        self.open[self.filled..][..N].copy_from_slice(&classes);
        self.filled += count;
        if self.filled >= BLOCK_DICE {
            self.close_block()?;
            self.open[..self.filled].copy_from_slice(&classes[count - self.filled..count]);
        }
        Ok(())
    }

    pub fn extend_from_slice(&mut self, mut classes: &[u8]) -> Result<()> {
        while !classes.is_empty() {
            let room = BLOCK_DICE - self.filled;
            let (fitting, rest) = classes.split_at(room.min(classes.len()));
            self.open[self.filled..][..fitting.len()].copy_from_slice(fitting);
            self.filled += fitting.len();
            if self.filled == BLOCK_DICE {
                self.close_block()?;
            }
            classes = rest;
        }
        Ok(())
    }

    fn close_block(&mut self) -> Result<()> {
        let dice = self.filled.min(BLOCK_DICE);
        self.open[dice..].fill(NO_DIE);
        self.filled -= dice;
        let mut block = [[0; WORDS]; 5];
        dispatch!(Level::baseline(), simd => {
            for (word, classes) in self.open.as_chunks().0.iter().enumerate() {
                let classes = u8x64::load_array(simd, *classes);
                for (bit, set) in block.iter_mut().enumerate() {
                    set[word] = (classes & (1 << bit)).simd_eq(1 << bit).to_bitmask();
                }
            }
        });
        self.blocks.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.blocks.push(block);
        Ok(())
    }

    /// The classes that occur, ordered by their first die. No die may be added after this.
    pub fn finish(&mut self) -> Result<Vec<Group<'_>>> {
        self.close_block()?;
        let blocks = &self.blocks;
        let all = (0..DieClass::COUNT as u8).map(|class| Group { blocks, class });
        let with_first_die = |group| Some((Group::numbers(group).next()?, group));
        let groups: BTreeMap<_, _> = all.filter_map(with_first_die).collect();
        Ok(groups.into_values().collect())
    }
}

/// The dice of one class.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub blocks: &'a [[BitSet; 5]],
    class: u8,
}

impl Group<'_> {
    /// The offsets of this class's dice in `block`.
    #[inline(always)]
    pub fn members(self, block: &[BitSet; 5]) -> BitSet {
        let flips: [u64; 5] =
            array::from_fn(|bit| u64::from(self.class >> bit & 1).wrapping_sub(1));
        let mut members = [0; WORDS];
        for (word, members) in members.iter_mut().enumerate() {
            *members = (0..5).fold(!0, |all, bit| all & (block[bit][word] ^ flips[bit]));
        }
        members
    }

    pub fn numbers(self) -> impl Iterator<Item = u64> {
        let blocks = (0..).step_by(BLOCK_DICE).zip(self.blocks);
        let words =
            blocks.flat_map(move |(first, block)| (first..).step_by(64).zip(self.members(block)));
        words.flat_map(|(first, mut bits): (u64, u64)| {
            iter::from_fn(move || {
                let number = first + u64::from(bits.trailing_zeros());
                bits &= bits.checked_sub(1)?;
                Some(number)
            })
        })
    }
}
