//! As much of a program's text as a report has room for, harmless to a terminal.

use crate::text::printable;

const COLUMNS: usize = 100;
const STDERR_LINES: usize = 12;
/// A runtime's message may well be longer than a line of output.
const STDERR_COLUMNS: usize = 200;
const GAP: &str = "...";

pub fn first_lines(text: &str, most: usize) -> Vec<String> {
    let mut lines = text.lines();
    let shown = lines.by_ref().take(most).map(|line| cut(line, COLUMNS));
    let mut shown = Vec::from_iter(shown);
    match lines.next() {
        Some(_) => shown.push(GAP.into()),
        None if shown.is_empty() => shown.push("(nothing)".into()),
        None => {}
    }
    shown
}

/// Runtimes indent their lists of calls, before or after the message. A long list keeps only its
/// ends, so that it does not push the message out.
pub fn last_lines(text: &str) -> Vec<String> {
    let is_indented = |line: &&str| line.starts_with([' ', '\t']);
    let all = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let mut kept = Vec::new();
    for block in all.chunk_by(|a, b| is_indented(a) && is_indented(b)) {
        match block.len() {
            0..=8 => kept.extend(block),
            len => kept.extend([&block[..4], &["\t..."], &block[len - 3..]].concat()),
        }
    }
    let last = &kept[kept.len().saturating_sub(STDERR_LINES)..];
    let shown = |line: &&str| cut(&line.replace('\t', "    "), STDERR_COLUMNS);
    last.iter().map(shown).collect()
}

/// A long line loses its middle: a last message may follow much else on one line.
fn cut(line: &str, columns: usize) -> String {
    let starts = || line.char_indices().map(|(start, _)| start);
    let end = starts().nth(columns / 2);
    let rest = starts().nth_back(columns / 2 - 1);
    match end.zip(rest).filter(|(end, rest)| end < rest) {
        Some((end, rest)) => printable(&[&line[..end], GAP, &line[rest..]].concat()),
        None => printable(line),
    }
}
