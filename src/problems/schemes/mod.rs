//! Timus 1015: group the dice that rotations turn into one another.

mod groups;
mod judge;
mod print;
mod read;

use super::rules::{Record, Rules};
use crate::model::Layout;
use crate::text::Values;
use fearless_simd::Level;

pub static RULES: Rules = Rules {
    name: "schemes",
    alias: "timus1015",
    layout: Layout::LRUFDB,
    values: Values::Digits,
    solve: |reader, output, layout, engine| {
        let mut groups = read::groups(reader, layout, engine, read::add_from_index)?;
        print::groups(
            &groups.finish()?,
            output,
            engine.level().unwrap_or(Level::baseline()),
        )
    },
    read_record: |reader, layout| Ok(Record::Die(read::read_die(reader, layout)?.die)),
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: judge::generate,
    has_count: true,
};
