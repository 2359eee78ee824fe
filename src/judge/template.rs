//! The files under `templates`, and how they are filled in or joined into single files.
//!
//! A line `#include "PATH"` or `include!("PATH")` is replaced by that template the first time, and
//! dropped after that. Paths under `rows/` are tables, which the caller writes.

use include_dir::{Dir, File, include_dir};
use std::collections::HashSet;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/judge/templates");

pub fn text(path: &str) -> &'static str {
    let text = TEMPLATES.get_file(path).and_then(File::contents_utf8);
    text.unwrap_or_else(|| panic!("there is no template {path}"))
}

/// The names of the templates in `folder`, in alphabetical order.
pub fn names(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = TEMPLATES.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_name()?.to_str())
}

/// The template at `path`, with each `{name}` replaced by its value. The values are put in one
/// after the other, so one may hold the placeholder of a later one.
pub fn fill<N: AsRef<str>, V: AsRef<str>>(path: &str, values: &[(N, V)]) -> String {
    let put_in = |text: String, (name, value): &(N, V)| {
        text.replace(&format!("{{{}}}", name.as_ref()), value.as_ref())
    };
    values.iter().fold(text(path).into(), put_in)
}

/// The template at `path` with all that it includes.
pub fn expand(path: &str, rows: &dyn Fn(&str) -> String) -> String {
    expanded(path, rows, &mut HashSet::new())
}

fn expanded(path: &str, rows: &dyn Fn(&str) -> String, seen: &mut HashSet<&str>) -> String {
    let mut file = String::new();
    for line in text(path).lines() {
        match line.trim_start().split('"').collect::<Vec<_>>()[..] {
            ["#include " | "include!(", path, _] => match path.strip_prefix("rows/") {
                Some(table) => file += &rows(table),
                None if seen.insert(path) => file += &expanded(path, rows, seen),
                None => {}
            },
            _ => file.extend([line, "\n"]),
        }
    }
    file
}
