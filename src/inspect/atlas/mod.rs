//! The atlas: one page with its style, its scripts and the tables' dumps inside it.

use super::dump::dump;
use super::sheet::Format;
use crate::model::tables::Table;

/// One HTML page that draws the tables and looks up dice and visions. It needs no network.
pub fn atlas() -> String {
    let json = |table| dump(table, Format::Json);
    let scripts = [
        include_str!("tables.js"),
        include_str!("words.js"),
        include_str!("draw.js"),
        include_str!("parse.js"),
        include_str!("reason.js"),
        include_str!("lookup.js"),
        include_str!("cards.js"),
        include_str!("render.js"),
        include_str!("address.js"),
        include_str!("history.js"),
        include_str!("places.js"),
        include_str!("page.js"),
    ];
    // Each script is a module for linters and editors; in the page they share one scope.
    let script = scripts.concat();
    let lines = script.lines().filter(|line| !line.starts_with("import "));
    let script = lines.collect::<Vec<_>>().join("\n");
    include_str!("page.html")
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", &script)
        .replace("\"the labelings\"", &json(Table::Labelings))
        .replace("\"the classes\"", &json(Table::Classes))
        .replace("\"the visions\"", &json(Table::Visions))
}
