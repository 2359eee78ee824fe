//! Timus 1015: group the dice that rotations turn into one another.

mod groups;
mod judge;
mod print;
mod read;
mod strong;

use super::record::Record;
use super::rules::Rules;
use crate::model::{Die, Layout};
use crate::text::Values;
use fearless_simd::Level;

#[cfg(feature = "judge")]
pub use strong::SHAPES;

pub static RULES: Rules = Rules {
    name: "schemes",
    alias: "timus1015",
    layout: Layout::LRUFDB,
    values: Values::Digits,
    separator: " ",
    has_count: true,
    is_one_case: true,
    one_record: "die",
    many_records: "dice",
    domain: "all 720 labelings",
    is_domain_whole: true,
    solve: |reader, output, layout, engine| {
        let mut groups = read::groups(reader, layout, engine, read::add_from_index)?;
        let level = engine.level().unwrap_or(Level::baseline());
        print::groups(&groups.finish()?, output, level)
    },
    read_record: |reader, layout| Ok(Record::Die(read::read_die(reader, layout)?.die)),
    describe_answer: |record, _| {
        let class = record.die()?.class();
        Some(format!("on one line with the other dice of class {class}"))
    },
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: judge::generate,
    simplify: |records, layout| Vec::from_iter(renumbered(records, layout)),
};

/// The same dice with their numbers exchanged, so that the first reads `1 2 3 4 5 6`.
fn renumbered(records: &[Record], layout: Layout) -> Option<Vec<Record>> {
    let first = records.first()?.die()?.labels(layout);
    let new = |old| 1 + first.iter().take_while(|&&number| number != old).count() as u8;
    let renumber = |record: &Record| Some(Record::Die(Die(record.die()?.map(new))));
    records.iter().map(renumber).collect()
}
