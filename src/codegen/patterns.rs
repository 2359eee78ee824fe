//! Every way to rank six labels, in classes under rotation. Dice and visions derive from these.

use super::emit;
use super::geometry::{self, Cube, Rotations};
use crate::key;
use std::collections::{BTreeMap, BTreeSet};

pub struct Patterns {
    /// Each pattern's class.
    pub classes: BTreeMap<Cube, usize>,
    /// Each class's smallest pattern, ascending.
    pub canonical: Vec<Cube>,
}

pub fn label_count(pattern: Cube) -> usize {
    BTreeSet::from(pattern).len()
}

impl Patterns {
    pub fn enumerate(rotations: &Rotations) -> Self {
        let (mut classes, mut canonical) = (BTreeMap::new(), Vec::new());
        // In ascending order, the first member found of each class is its smallest.
        for number in 0..6_u32.pow(6) {
            let cube = [5, 4, 3, 2, 1, 0].map(|place| (number / 6_u32.pow(place) % 6) as u8);
            if key::pattern(&cube) == cube && !classes.contains_key(&cube) {
                classes.extend(rotations.orbit(cube).map(|c| (c, canonical.len())));
                canonical.push(cube);
            }
        }
        let with_labels = |n| canonical.iter().filter(|&&c| label_count(c) == n).count();
        assert_eq!(classes.len(), 4683, "patterns");
        assert_eq!([1, 2, 3, 4, 5, 6].map(with_labels), [1, 8, 30, 68, 75, 30]);
        Self { classes, canonical }
    }

    pub fn mirror_class(&self, pattern: Cube) -> usize {
        self.classes[&geometry::moved(pattern, geometry::mirror())]
    }

    pub fn source(&self, rotations: &Rotations) -> String {
        let (mut rows, mut slots) = (Vec::new(), Vec::new());
        for (&pattern, &class) in &self.classes {
            let is_canonical = |cube| cube == self.canonical[class];
            let rotation = rotations.orbit(pattern).position(is_canonical);
            let rotation = rotation.expect("a class is an orbit") as u8;
            rows.push((key::octal(pattern), (class, rotation)));
            slots.push((key::pattern_slot(&pattern), rotation));
        }
        let classes = self.canonical.iter().map(|&canonical| {
            let mut seen = BTreeSet::new();
            let numbered = rotations.orbit(canonical).enumerate();
            let distinct = numbered.filter(|&(_, cube)| seen.insert(cube));
            let orientations: u32 = distinct.map(|(rotation, _)| 1 << rotation).sum();
            let mirror = self.mirror_class(canonical);
            format!("PatternClass {{ mirror: {mirror}, orientations: {orientations:#08x} }}")
        });
        let map = "A pattern of ranks to its class, and the rotation that makes it canonical.";
        let index = "A pattern to that rotation. The slot is, in base 6, how many labels are \
                     smaller than each.";
        emit::array(
            "A class of patterns to its facts.",
            "PATTERN_CLASSES",
            "PatternClass",
            classes,
        ) + &emit::ordered_map(map, "PATTERNS: OrderedMap<(u8, u8)>", &rows)
            + &emit::item(index, "PATTERN_INDEX: [u8; 46656]", emit::sparse(0, slots))
    }
}
