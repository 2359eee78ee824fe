//! The tables and their perfect hashes, as lines of C and Rust.

use crate::display::notation::written;
use crate::key;
use crate::lookup::{HashIndex, LABELING_INDEX, SIGNATURES, STANDARD_INDEX, VISION_SUM_INDEX};
use crate::model::{Cube, DieClass, Handedness, Layout, tables};

const LINE_WIDTH: usize = 100;

/// The rows that a template includes by this name. A name in `.rs` is for Rust alone.
pub fn table(name: &str) -> String {
    let table = name.trim_end_matches(".rs");
    let is_rust = name.ends_with(".rs");
    let die_row = |row: u32| (0..36).map(|column| die_slot(36 * row + column)).collect();
    let string = |text: String| format!("{}{text:?}", if is_rust { "*b" } else { "" });
    let pair = |a: String, b: String| match is_rust {
        true => format!("({a}, {b})"),
        false => format!("{{{a}, {b}}}"),
    };
    match table {
        "dice" => filled((0..216).map(die_row).map(string)),
        "handedness" => filled(tables::classes().map(|class| match class.handedness() {
            None => "CUBETAB_NOT_STANDARD".into(),
            Some(Handedness::Left) => "CUBETAB_LEFT".into(),
            Some(Handedness::Right) => "CUBETAB_RIGHT".into(),
        })),
        "standard_dice" => filled((0..STANDARD_INDEX.keys.len()).map(|slot| {
            let unused = (key::packed(*b"......"), 0);
            let (key, hand) =
                entry(&STANDARD_INDEX, slot).map_or(unused, |(key, hand)| (key, 1 + hand));
            let digits = key.to_le_bytes()[..6].escape_ascii().to_string();
            pair(string(digits), hand.to_string())
        })),
        "standard_multiplier" => multiplier(&STANDARD_INDEX),
        "visions" => filled(SIGNATURES.iter().map(|row| {
            let signature = key::signature(&row.words, &key::palette(&row.words));
            let sum = hashed(key::signature_sum(signature));
            let text = |places| written(&Cube(places), Layout::UFRBLD);
            let cubes = match row.second {
                Some(second) => format!("{}+{}", text(row.first), text(second)),
                None => format!("{0}={0}", text(row.first)),
            };
            pair(sum, string(cubes))
        })),
        "vision_rows" => filled(VISION_SUM_INDEX.values.iter().map(u8::to_string)),
        "letter_weights" => filled((0..32).map(letter_weight)),
        "word_weights" => filled((0..64).map(key::weight).map(hashed)),
        _ => panic!("a template includes {name}, which is no table"),
    }
}

/// A slot of the index of labelings. Its address is in base 6 here, since the library's base 8
/// would make the table too large for a judge's limit on source files.
fn die_slot(address: u32) -> char {
    let [a, b, c, d, e] = [4, 3, 2, 1, 0].map(|place| 1 + (address / 6_u32.pow(place) % 6) as u8);
    let mut classes = (1..=6).map(|f| LABELING_INDEX.class([a, b, c, d, e, f]));
    let class = classes.find_map(DieClass::from_number);
    class.map_or('.', |class| char::from(b'@' + class.number()))
}

/// The key that hashes to `slot`, if there is one, and its value.
fn entry<const SLOTS: usize>(index: &HashIndex<SLOTS>, slot: usize) -> Option<(u64, u8)> {
    let key = index.keys[slot];
    (key::slot(key, index.multiplier, SLOTS) == slot).then_some((key, index.values[slot]))
}

/// The multiplier with the shift of [`key::slot`] folded in, and the end of its statement.
fn multiplier<const SLOTS: usize>(index: &HashIndex<SLOTS>) -> String {
    format!("    {:#018x};\n", index.multiplier << 16)
}

/// The weight of a letter, with its number in the low five bits: 1 for A. A test proves that no two
/// choices of six letters have the same sum. The other numbers get low bits that are not their own.
fn letter_weight(number: u8) -> String {
    let low_bits = if (1..=26).contains(&number) {
        number
    } else {
        1
    };
    format!("{:#016x}", key::weight(number) << 5 | u64::from(low_bits))
}

/// A weight, or a sum of weights, times the multiplier of their index. Multiplying the weights here
/// spares an export from multiplying their sum.
fn hashed(weight: u64) -> String {
    format!(
        "{:#018x}",
        (weight << 16).wrapping_mul(VISION_SUM_INDEX.multiplier)
    )
}

/// As many rows to a line as fit.
fn filled(rows: impl Iterator<Item = String>) -> String {
    let mut lines = Vec::<String>::new();
    for row in rows {
        match lines.last_mut() {
            Some(line) if line.len() + row.len() + 2 <= LINE_WIDTH => line.extend([" ", &row, ","]),
            _ => lines.push(format!("    {row},")),
        }
    }
    lines.join("\n") + "\n"
}
