//! The library's rows as lines of C and Rust, each table ascending for a binary search.

use super::protocol::{Protocol, Role};
use crate::inspect::notation::written;
use crate::model::{Cube, Handedness, Layout, tables};

const LINE_WIDTH: usize = 100;

/// The rows that a template includes by this name.
pub fn table(name: &str) -> String {
    let dice = |row: fn(String, u8) -> String| {
        let rows = tables::labelings();
        filled(rows.map(|r| row(written(&r.labeling, Layout::LRUFDB), r.class.number())))
    };
    let visions = |row: fn(String, String) -> String| {
        filled(tables::visions().map(|r| {
            let quoted = |cube| format!("\"{}\"", written(cube, Layout::UFRBLD));
            let cubes = Vec::from_iter(r.colorings.as_slice().iter().map(quoted));
            row(r.vision.to_string(), cubes.join(", "))
        }))
    };
    match name {
        "dice" => dice(|die, class| format!("{{0{die}, {class:2}}}")),
        "dice.rs" => dice(|die, class| format!("(\"{die}\", {class:2})")),
        "visions" => visions(|vision, cubes| format!("{{\"{vision}\", {{{cubes}}}}}")),
        "visions.rs" => visions(|vision, cubes| format!("(\"{vision}\", &[{cubes}])")),
        "handedness" => filled(tables::classes().map(|class| match class.handedness() {
            None => "CUBETAB_NOT_STANDARD".into(),
            Some(Handedness::Left) => "CUBETAB_LEFT".into(),
            Some(Handedness::Right) => "CUBETAB_RIGHT".into(),
        })),
        "standard_dice.rs" => sorted(tables::labelings().filter_map(|row| {
            let die = written(&row.labeling, Layout::RLBFUD);
            Some(format!("(\"{die}\", \"{}\")", row.class.handedness()?))
        })),
        "mirrored" => {
            let is_later = |cube: &Cube<u8>| cube.canonical() > cube.mirror().canonical();
            let patterns = tables::patterns().map(|row| row.pattern).filter(is_later);
            sorted(patterns.map(|cube| format!("0{}", written(&cube, Layout::UFRBLD))))
        }
        _ => panic!("a template includes {name}, which is no table"),
    }
}

/// The fields of `protocol` in `checker/protocol.c`.
pub fn protocol(protocol: Protocol) -> String {
    let convention = protocol.convention();
    let role = |role: &Role| match role {
        Role::Input => "INPUT",
        Role::Output => "OUTPUT",
        Role::Answer => "ANSWER",
        Role::Report => "REPORT",
        Role::FeedbackDirectory => "FEEDBACK_DIRECTORY",
    };
    let braced = |list: String| format!("{{{}}}", &list[1..list.len() - 1]);
    let fields = [
        format!("/* {protocol:?} */ {:?}", convention.usage),
        format!(
            "{{{}}}",
            Vec::from_iter(convention.roles.iter().map(role)).join(", ")
        ),
        convention.roles.len().to_string(),
        convention.required.to_string(),
        u8::from(convention.ignores_more).to_string(),
        u8::from(convention.output_may_be_missing).to_string(),
        braced(format!("{:?}", convention.exit_codes)),
        braced(format!("{:?}", convention.stdout)),
        braced(format!("{:?}", convention.prefixes)),
    ];
    filled(fields.into_iter())
}

fn sorted(rows: impl Iterator<Item = String>) -> String {
    filled(std::collections::BTreeSet::from_iter(rows).into_iter())
}

/// As many rows to a line as fit.
fn filled(rows: impl Iterator<Item = String>) -> String {
    let mut lines = Vec::<String>::new();
    for row in rows {
        match lines
            .last_mut()
            .filter(|line| line.len() + row.len() + 2 <= LINE_WIDTH)
        {
            Some(line) => line.extend([" ", &row, ","]),
            None => lines.push(format!("    {row},")),
        }
    }
    lines.join("\n") + "\n"
}
