//! Where a key lies in a `phf` map, and in the fast index of the same rows.

use crate::display::styled::fact;
use crate::key;
use crate::lookup::{LABELINGS, PATTERNS, VISION_INDEX, VISIONS};
use crate::model::{Cube, Die, Vision};

pub struct Slots {
    key: String,
    /// `None` if the key has no row.
    pub map: Option<usize>,
    pub index: usize,
}

impl Slots {
    pub fn of_die(Die(Cube(numbers)): Die) -> Self {
        let (key, index) = (key::octal(numbers), key::labeling_slot(numbers).0.into());
        Self::new(format!("{key:#o}"), &LABELINGS.map, key, index)
    }

    pub fn of_pattern(Cube(ranks): Cube<u8>) -> Self {
        let (key, index) = (key::octal(ranks), key::pattern_slot(&ranks));
        Self::new(format!("{key:#o}"), &PATTERNS.map, key, index)
    }

    pub fn of_vision(Vision(words): Vision) -> Self {
        let key = key::packed(key::signature(&words, &key::palette(&words)));
        let index = key::slot(key, VISION_INDEX.multiplier, VISION_INDEX.keys.len());
        Self::new(format!("{key:#014x}"), &VISIONS, key, index)
    }

    fn new<K: PartialEq, V>(key: String, map: &phf::Map<K, V>, sought: K, index: usize) -> Self {
        let map = map.keys().position(|other| *other == sought);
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
