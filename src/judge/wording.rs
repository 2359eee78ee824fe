//! Numbers in statements and reports.

use crate::problems::Problem;

/// `100,000`.
pub fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// `1 die`, `100,000 dice`, `2 cases`.
pub fn records(problem: Problem, count: usize) -> String {
    let noun = match count {
        1 => problem.rules().one_record,
        _ => problem.rules().many_records,
    };
    format!("{} {noun}", with_commas(count))
}
