//! The numbers of the dice in each class, at two bytes a die.
//!
//! Die `n` lies in block `n / 10_000`, so a block's numbers differ only in their last four digits.
//! Only those, the die's offset, are kept.

use crate::model::DieClass;
use std::collections::TryReserveError;

pub const BLOCK_DICE: usize = 10_000;

pub struct Groups {
    /// For each class, its dice's offsets.
    lists: [Vec<u16>; DieClass::COUNT],
    /// For each finished block, how long the lists were at its end.
    block_ends: Vec<[u32; DieClass::COUNT]>,
    next_offset: usize,
}

impl Default for Groups {
    fn default() -> Self {
        Self {
            lists: Default::default(),
            block_ends: Vec::new(),
            next_offset: 1,
        }
    }
}

impl Groups {
    /// Adds the next dice, given by their classes' numbers.
    pub fn extend(&mut self, mut classes: &[u8]) -> Result<(), TryReserveError> {
        while !classes.is_empty() {
            if self.next_offset == BLOCK_DICE {
                self.block_ends.try_reserve(1)?;
                self.block_ends
                    .push(self.lists.each_ref().map(|list| list.len() as u32));
                self.next_offset = 0;
            }
            let (now, later) = classes.split_at(classes.len().min(BLOCK_DICE - self.next_offset));
            for (offset, &class) in (self.next_offset..).zip(now) {
                let list = &mut self.lists[usize::from(class)];
                if list.len() == list.capacity() {
                    grow(list)?;
                }
                list.push(offset as u16);
            }
            self.next_offset += now.len();
            classes = later;
        }
        Ok(())
    }

    /// The classes that occur, ordered by their first die.
    pub fn in_order(&self) -> Vec<Group<'_>> {
        let occurring = (0..DieClass::COUNT).filter(|&class| !self.lists[class].is_empty());
        let mut groups = Vec::from_iter(occurring.map(|class| Group {
            groups: self,
            class,
        }));
        groups.sort_by_cached_key(|group| group.numbers().next());
        groups
    }
}

/// The first step holds a class's share of the judge's 100,000 dice. Later ones are small for the
/// list, since doubling could take four bytes a die of address space, which judges count.
#[cold]
fn grow(list: &mut Vec<u16>) -> Result<(), TryReserveError> {
    list.try_reserve_exact(match list.len() {
        0 => 1 << 12,
        len => (len / 16).max(1 << 16),
    })
}

/// The dice of one class.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    groups: &'a Groups,
    class: usize,
}

impl<'a> Group<'a> {
    /// Each block's number, with the offsets of this class's dice in it.
    pub fn blocks(self) -> impl Iterator<Item = (u64, &'a [u16])> {
        let (list, mut start) = (&self.groups.lists[self.class], 0);
        let ends = self
            .groups
            .block_ends
            .iter()
            .map(move |ends| ends[self.class] as usize);
        let offsets = move |end| &list[std::mem::replace(&mut start, end)..end];
        (0..).zip(ends.chain([list.len()]).map(offsets))
    }

    pub fn numbers(self) -> impl Iterator<Item = u64> {
        self.blocks().flat_map(|(block, offsets)| {
            let number = move |&offset| block * BLOCK_DICE as u64 + u64::from(offset);
            offsets.iter().map(number)
        })
    }
}
