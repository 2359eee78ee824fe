//! The 720 labelings of a die, which are the patterns of six different labels, and their classes.

use super::emit::{Source, sparse};
use super::geometry::{self, Cube};
use super::index;
use super::patterns::{Patterns, label_count};
use crate::key::{self, HANDEDNESS_LAYOUT};

pub fn write(out: &mut Source, patterns: &Patterns) {
    let is_die = |pattern: &Cube| label_count(*pattern) == 6;
    let numbers = |pattern: Cube| pattern.map(|rank| rank + 1);
    let representatives: Vec<_> = patterns.canonical.iter().copied().filter(is_die).collect();
    let die_class = |pattern_class: usize| {
        let class = representatives.binary_search(&patterns.canonical[pattern_class]);
        class.expect("a die turns into dice") as u8
    };
    let dice = patterns.classes.iter().filter(|(cube, _)| is_die(cube));
    let dice: Vec<_> = dice
        .map(|(&cube, &class)| (numbers(cube), die_class(class)))
        .collect();
    assert_eq!((dice.len(), representatives.len()), (720, 30));

    let as_text = |die| geometry::written(die, HANDEDNESS_LAYOUT).map(|number| b'0' + number);
    let class_of = |text: &[u8; 6]| {
        let row = dice.iter().find(|(die, _)| as_text(*die) == *text);
        row.expect("a labeling").1
    };
    // The definition: 1 east and 2 north, with 3 down or with 3 up.
    let left = class_of(b"162543");
    let right = class_of(b"162534");
    let standard = dice.iter().filter(|(_, c)| [left, right].contains(c));
    let standard = standard.map(|&(die, c)| (key::packed(as_text(die)), u8::from(c == right)));
    let standard: Vec<_> = standard.collect();
    assert_eq!(standard.len(), 48, "standard dice");

    let classes = (0..).zip(&representatives).map(|(class, &pattern)| {
        let mirror = die_class(patterns.mirror_class(pattern));
        assert_ne!(mirror, class, "no die is its own mirror image");
        assert_eq!(dice.iter().filter(|row| row.1 == class).count(), 24);
        let is_right_handed = [left, right].contains(&class).then_some(class == right);
        let representative = numbers(pattern);
        format!(
            "Class {{ representative: {representative:?}, mirror: {mirror}, \
             is_right_handed: {is_right_handed:?} }}"
        )
    });
    let rows: Vec<_> = dice
        .iter()
        .map(|&(die, class)| (key::octal(die), class))
        .collect();
    out.doc("A class of dice to its facts.");
    out.array("CLASSES", "Class", classes);
    out.doc("A die to its class.");
    out.ordered_map("LABELINGS", "u8", &rows);

    let entry = |&(die, class)| {
        let (slot, check) = key::labeling_slot(die);
        (slot.into(), check | class)
    };
    let slots = sparse(31, dice.iter().map(entry));
    let index = format!("LabelingIndex {{ slots: {slots} }}");
    out.doc("A die to 32 times its sixth number, plus its class.");
    out.doc("The slot is its first five numbers as octal digits.");
    out.item("LABELING_INDEX", "LabelingIndex", index);
    out.doc("A standard die to 0 for left or 1 for right.");
    out.doc("The key is its six ASCII digits in RLBFUD, the first in the lowest byte.");
    index::hashed(out, "STANDARD_INDEX", 256, &standard);
}
