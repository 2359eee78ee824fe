//! Where a key lies in a `phf` map, and in the fast index of the same rows.

use crate::display::styled::fact;
use crate::key;
use crate::lookup::{LABELINGS, PATTERNS, VISION_INDEX, VISIONS};
use crate::model::{Cube, Die, Vision};
use std::ptr;

pub struct Slots {
    key: String,
    /// `None` if the key has no row.
    pub map: Option<usize>,
    pub index: usize,
}

impl Slots {
    pub fn of_die(Die(Cube(numbers)): Die) -> Self {
        let key = key::octal(numbers);
        let (index, _) = key::labeling_slot(numbers);
        let map = &LABELINGS.map;
        Self::new(format!("{key:#08o}"), map, map.get_key(&key), index.into())
    }

    pub fn of_pattern(Cube(ranks): Cube<u8>) -> Self {
        let key = key::octal(ranks);
        let index = key::pattern_slot(&ranks);
        let map = &PATTERNS.map;
        Self::new(format!("{key:#08o}"), map, map.get_key(&key), index)
    }

    pub fn of_vision(Vision(words): Vision) -> Self {
        let key = key::packed(key::signature(&words, &key::palette(&words)));
        let index = key::slot(key, VISION_INDEX.multiplier, VISION_INDEX.keys.len());
        Self::new(
            format!("{key:#014x}"),
            &VISIONS,
            VISIONS.get_key(&key),
            index,
        )
    }

    /// `found` is the key as `map` holds it. Its slot is the number of keys before it in memory,
    /// since `phf` does not say in which order it lists them.
    fn new<K, V>(key: String, map: &phf::Map<K, V>, found: Option<&K>, index: usize) -> Self {
        let address = ptr::from_ref::<K>;
        let slot = |found| {
            map.keys()
                .filter(|&other| address(other) < address(found))
                .count()
        };
        let map = found.map(slot);
        Self { key, map, index }
    }

    /// For an explanation.
    pub fn facts(&self) -> String {
        let slots = match (self.map, self.index) {
            (Some(map), index) => format!("{map} in the phf map, {index} in the fast index"),
            (None, index) => format!("none: slot {index} of the fast index does not hold that key"),
        };
        fact("packed key", &self.key) + &fact("slots", slots)
    }
}
