//! Follows a coloured cube through the table of patterns, and compares two.

use crate::display::net;
use crate::display::notation::written;
use crate::display::relation::{cube_relation, turn};
use crate::display::styled::fact;
use crate::inspect::slots::Slots;
use crate::key;
use crate::model::tables::{self, PatternRow};
use crate::model::{Cube, Layout};
use std::collections::BTreeSet;

pub fn explain(cube: Cube<char>, layout: Layout) -> String {
    let palette = palette(&[cube]);
    let ranks = (0..)
        .zip(&palette)
        .map(|(rank, color)| format!("{color}={rank}"));
    let row = row(cube);
    let class = row.class;
    let key = written(&row.pattern, Layout::LRUFDB);
    let smallest = written(&row.canonical, Layout::LRUFDB);
    let canonical = row.canonical.map(|rank| palette[usize::from(rank)]);
    let mirror = match cube.is_chiral() {
        true => format!("{}, another cube", written(&cube.mirror(), layout)),
        false => "the same cube: it is its own mirror image".into(),
    };
    [
        fact(
            "cube",
            format_args!("{} in {layout}", written(&cube, layout)),
        ),
        net::draw(&[cube], &palette),
        fact("ranks", ranks.collect::<Vec<_>>().join(" ")),
        fact(
            "key",
            format_args!("{key} in {}, the pattern", Layout::LRUFDB),
        ),
        Slots::of_pattern(row.pattern).facts(),
        fact("row", format_args!("patterns: {key} -> {class} {smallest}")),
        fact("class", class),
        fact(
            "canonical form",
            format_args!("{} in {layout}", written(&canonical, layout)),
        ),
        fact("mirror image", mirror),
        fact("vision", cube.vision().expect("the labels are capitals")),
    ]
    .concat()
}

pub fn compare(cubes: [Cube<char>; 2], layout: Layout) -> String {
    let both = |show: &dyn Fn(Cube<char>) -> String| cubes.map(show).join(" and ");
    let words = both(&|cube| written(&cube, layout));
    [
        fact("cubes", format_args!("{words} in {layout}")),
        net::draw(&cubes, &palette(&cubes)),
        fact(
            "canonical forms",
            both(&|cube| written(&cube.canonical(), layout)),
        ),
        turn(&cubes[0], &cubes[1]),
        fact("answer", cube_relation(cubes)),
    ]
    .concat()
}

fn row(cube: Cube<char>) -> PatternRow {
    tables::pattern_row(key::octal(key::pattern(&cube.0)))
}

/// The distinct colours, in alphabetical order.
fn palette(cubes: &[Cube<char>]) -> Vec<char> {
    let colors: BTreeSet<_> = cubes.iter().flat_map(|cube| cube.0).collect();
    colors.into_iter().collect()
}
