//! Numbers and a program's own text, as they appear in reports.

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

pub fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// The first `most` characters of `text`, on one line and harmless to a terminal.
pub fn excerpt(text: &str, most: usize) -> String {
    let escape = |c: char| match c {
        ' '..='~' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let mut characters = text.chars();
    let shown = String::from_iter(characters.by_ref().take(most).map(escape));
    shown + characters.next().map_or("", |_| "...")
}

/// A word of the output, for use in a sentence.
pub fn quoted(word: &str) -> String {
    format!("\"{}\"", excerpt(word, 24))
}
