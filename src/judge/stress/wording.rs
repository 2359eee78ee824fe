//! Numbers and a program's own text, as they appear in reports.

use crate::judge::commas::with_commas;
use crate::problems::Problem;

/// `1 die`, `100,000 dice`, `2 cases`.
pub fn records(problem: Problem, count: usize) -> String {
    let noun = match (problem, count) {
        (Problem::Coloring, 1) => "case",
        (Problem::Coloring, _) => "cases",
        (_, 1) => "die",
        _ => "dice",
    };
    format!("{} {noun}", with_commas(count))
}

/// `text` on one line and harmless to a terminal, cut short after about `columns`.
pub fn excerpt(text: &str, columns: usize) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            _ if shown.len() >= columns => return shown + "...",
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
