//! Every way to rank six labels, in classes under rotation. Dice and visions derive from these.

use super::emit::{Source, sparse};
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
        let mut classes = BTreeMap::new();
        let mut canonical = Vec::new();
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

    pub fn write(&self, out: &mut Source, rotations: &Rotations) {
        let mut rows = Vec::new();
        let mut slots = Vec::new();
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
        out.doc("A class of patterns to its facts.");
        out.array("PATTERN_CLASSES", "PatternClass", classes);
        out.doc("A pattern of ranks to its class, and the rotation that makes it canonical.");
        out.ordered_map("PATTERNS", "(u8, u8)", &rows);
        out.doc(
            "A pattern to that rotation. The slot is how many labels are below each, in base 6.",
        );
        out.item("PATTERN_INDEX", "[u8; 46656]", sparse(0, slots));
    }
}
