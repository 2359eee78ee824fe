//! Timus 1015: group the dice that rotations turn into one another.

mod fast;
mod groups;
mod judge;
mod print;
mod read;

use super::dice;
use super::rules::{Record, Rules};
use crate::model::Layout;

pub static RULES: Rules = Rules {
    name: "schemes",
    alias: "timus1015",
    layout: Layout::LRUFDB,
    could_be_record: dice::could_be_record,
    solve: |reader, output, layout, engine| {
        print::groups(
            &read::groups(reader, layout, engine)?.finish()?,
            output,
            engine.level(),
        )
    },
    read_record: |reader, layout| read::read_die(reader, layout).map(Record::Die),
    check: judge::check,
    checked_unit: judge::UNIT,
    validate: judge::validate,
    generate: judge::generate,
    has_count: true,
};
