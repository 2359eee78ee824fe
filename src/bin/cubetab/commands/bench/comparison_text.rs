//! A comparison for people.

use super::comparison::{Comparison, Place, Row};
use super::statistics::{Ratio, median};
use crate::failure::printable;
use crate::output::{indented, padded};
use std::time::Duration;
use unicode_width::UnicodeWidthStr;

const HEADERS: &str = "   median    fastest    slowest  records_per_second  mb_per_second  peak_mib    ratio  95% interval";

impl Comparison {
    pub fn text(&self) -> String {
        let timing = &self.rows[self.rows.len() - 1].timing;
        let mut text = format!(
            "\nRecords: {} of {}, in {} bytes; runs of each: {}; answers checked\n\n",
            timing.records,
            timing.problem,
            timing.bytes,
            timing.samples.len()
        );
        let widths = self.rows.iter().map(|row| printable(&row.program).width());
        let width = widths.max().unwrap_or(0);
        text += &format!("{:width$}  {HEADERS}\n", "program");
        for row in &self.rows {
            let figures = figures(row).unwrap_or("not timed".into());
            text += &format!("{}  {figures}\n", padded(&printable(&row.program), width));
            text.extend(row.error.as_deref().map(indented));
        }
        text += "\n";
        text.extend(self.notes.iter().map(|note| format!("Note: {note}.\n")));
        text += &format!("1. {}\n", printable(&self.ranking[0].program));
        for (number, pair) in (2..).zip(self.ranking.windows(2)) {
            text += &format!("{number}. {}\n", sentence(&pair[1], &pair[0]));
        }
        text
    }
}

fn figures(row: &Row) -> Option<String> {
    let samples = &row.timing.samples;
    let fastest = samples.iter().copied().reduce(f64::min)?;
    let slowest = samples.iter().copied().reduce(f64::max)?;
    let times = [median(samples)?, fastest, slowest].map(Duration::from_secs_f64);
    Some(format!(
        "{}{:18}  {:13.1}  {:>8}  {:7.2}  {}",
        times.map(|time| format!("{time:>9.2?}  ")).concat(),
        row.timing.records_per_second?,
        row.timing.mb_per_second?,
        row.peak_mib.map_or("-".into(), |peak| format!("{peak:.1}")),
        row.ratio.median?,
        range(row.ratio).unwrap_or("-".into())
    ))
}

fn sentence(place: &Place, ahead: &Place) -> String {
    let [own, ahead] = [place, ahead].map(|place| printable(&place.program));
    let times = format!(
        "{:.2} times as long",
        place.ratio.median.unwrap_or_default()
    );
    match range(place.ratio) {
        Some(range) if place.ratio.is_clearly_above_one() => {
            format!("{own} takes {times} as {ahead} ({range})")
        }
        Some(range) => format!("{own}: no clear difference from {ahead} ({range} times as long)"),
        None => format!("{own}: no clear difference from {ahead} ({times}, in a single run)"),
    }
}

fn range(ratio: Ratio) -> Option<String> {
    Some(format!("{:.2} to {:.2}", ratio.low?, ratio.high?))
}
