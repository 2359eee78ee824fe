//! The source files under `templates`, and how they are joined into single files.
//!
//! A line `#include "PATH"` or `include!("PATH")` is replaced by that template the first time, and
//! dropped after that. Paths under `rows/` are tables, which the caller writes.

use std::collections::HashSet;

macro_rules! templates {
    ($($path:literal,)*) => { &[$(($path, include_str!(concat!("templates/", $path)))),*] };
}

static TEMPLATES: &[(&str, &str)] = templates![
    "checker/coloring.c",
    "checker/common.c",
    "checker/dice.c",
    "checker/handedness.c",
    "checker/headings.c",
    "checker/lines.c",
    "checker/outputs.c",
    "checker/protocol.c",
    "checker/schemes.c",
    "checker/stream.c",
    "checker/values.c",
    "lookup/colorings.h",
    "lookup/cubetab.h",
    "lookup/die_class.h",
    "lookup/handedness.h",
    "lookup/layout.h",
    "lookup/ranks.h",
    "lookup/same_cube.h",
    "lookup/search.h",
    "package/2025-09.yaml",
    "package/coloring.tex",
    "package/handedness.tex",
    "package/legacy.yaml",
    "package/schemes.tex",
    "package/test_group.yaml",
    "solution/coloring.c",
    "solution/coloring.rs",
    "solution/coloring_main.c",
    "solution/first_seen.c",
    "solution/handedness.c",
    "solution/handedness.rs",
    "solution/handedness_main.c",
    "solution/main.rs",
    "solution/schemes.c",
    "solution/schemes.rs",
    "solution/schemes_main.c",
    "validator/coloring.c",
    "validator/handedness.c",
    "validator/schemes.c",
    "validator/strict.c",
    "wrong/coloring_dice_numbering.c",
    "wrong/coloring_greedy_pairing.c",
    "wrong/coloring_letter_counts.c",
    "wrong/coloring_one_answer_of_two.c",
    "wrong/handedness_counts_flips.c",
    "wrong/handedness_mirror_as_rotation.c",
    "wrong/handedness_north_in_front.c",
    "wrong/schemes_consecutive_pairs.c",
    "wrong/schemes_dice_numbering.c",
    "wrong/schemes_mirror_as_rotation.c",
];

pub fn text(path: &str) -> &'static str {
    let found = TEMPLATES.iter().find(|template| template.0 == path);
    found
        .unwrap_or_else(|| panic!("{path} is not in the list of templates"))
        .1
}

pub fn paths() -> impl Iterator<Item = &'static str> {
    TEMPLATES.iter().map(|template| template.0)
}

/// The template at `path` with all that it includes.
pub fn expand(path: &str, rows: &dyn Fn(&str) -> String) -> String {
    let mut file = String::new();
    append(text(path), rows, &mut HashSet::new(), &mut file);
    file
}

fn append<'a>(
    template: &'a str,
    rows: &dyn Fn(&str) -> String,
    seen: &mut HashSet<&'a str>,
    file: &mut String,
) {
    for line in template.lines() {
        match line.trim_start().split('"').collect::<Vec<_>>()[..] {
            ["#include " | "include!(", path, _] => match path.strip_prefix("rows/") {
                Some(table) => *file += &rows(table),
                None if seen.insert(path) => append(text(path), rows, seen, file),
                None => {}
            },
            _ => file.extend([line, "\n"]),
        }
    }
}
