//! A race as text and as JSON.

use super::comparison::Place;
use super::race::{Entrant, Race};
use super::statistics::{Interval, Ratio, median};
use crate::failure::printable;
use serde_json::{Value, json};
use std::time::Duration;

const HEADERS: &str = "   median    fastest    slowest  records_per_second  mb_per_second  peak_mib    ratio  95% interval";

impl Race {
    pub fn text(&self) -> String {
        let timing = &self.cubetab.timing;
        let mut text = format!(
            "\nRecords: {} of {}, in {} bytes; runs of each: {}; answers checked\n\n",
            timing.records,
            timing.problem,
            timing.bytes,
            timing.samples.len()
        );
        let widths = self.entrants().map(|entrant| name(entrant).chars().count());
        let width = widths.max().unwrap_or(0);
        text += &format!("{:width$}  {HEADERS}\n", "program");
        for entrant in self.entrants() {
            let figures = self.figures(entrant).unwrap_or_else(|| {
                let cause = entrant.fault.as_ref().map_or("", |fault| &fault.cause);
                format!("not timed: {cause}")
            });
            text += &format!("{:width$}  {figures}\n", name(entrant));
        }
        text += "\n";
        for note in self.notes() {
            text += &format!("Note: {note}.\n");
        }
        for (number, place) in (1..).zip(self.ranking()) {
            text += &format!("{number}. {}\n", sentence(&place));
        }
        text
    }

    fn figures(&self, entrant: &Entrant) -> Option<String> {
        let samples = &entrant.timing.samples;
        let fastest = samples.iter().copied().reduce(f64::min)?;
        let slowest = samples.iter().copied().reduce(f64::max)?;
        let mut text = String::new();
        for seconds in [median(samples)?, fastest, slowest] {
            text += &format!("{:>9.2?}  ", Duration::from_secs_f64(seconds));
        }
        let rates = entrant.timing.rates()?;
        text += &format!(
            "{:18}  {:13.1}",
            rates.records_per_second, rates.mb_per_second
        );
        let peak = entrant
            .peak_mib
            .map_or("-".into(), |peak| format!("{peak:.1}"));
        let ratio = entrant.ratio_to(&self.cubetab)?;
        let interval = ratio.interval.map_or("-".into(), range);
        Some(text + &format!("  {peak:>8}  {:7.2}  {interval}", ratio.median))
    }

    pub fn json_rows(&self) -> impl Iterator<Item = Value> {
        self.entrants().map(|entrant| {
            let mut row = entrant.timing.json();
            row["program"] = json!(entrant.program.name());
            row["command"] = json!(entrant.program.command());
            row["peak_mib"] = json!(entrant.peak_mib);
            add_ratio(&mut row, entrant.ratio_to(&self.cubetab));
            row["error"] = json!(entrant.fault.as_ref().map(|fault| &fault.cause));
            row
        })
    }

    pub fn json_comparison(&self) -> Value {
        let place = |place: &Place| {
            let ratio = place.behind.map(|(_, ratio)| ratio);
            let mut row = json!({ "program": place.entrant.program.name() });
            add_ratio(&mut row, ratio);
            row["clear"] = json!(ratio.map(|ratio| ratio.is_clearly_above_one()));
            row
        };
        json!({
            "records": self.cubetab.timing.records,
            "ranking": Value::from_iter(self.ranking().iter().map(place)),
            "notes": self.notes(),
        })
    }
}

fn add_ratio(row: &mut Value, ratio: Option<Ratio>) {
    let interval = ratio.and_then(|ratio| ratio.interval);
    row["ratio"] = json!(ratio.map(|ratio| ratio.median));
    row["ratio_low"] = json!(interval.map(|interval| interval.low));
    row["ratio_high"] = json!(interval.map(|interval| interval.high));
}

fn sentence(place: &Place) -> String {
    let own = name(place.entrant);
    let Some((ahead, ratio)) = place.behind else {
        return own;
    };
    let ahead = name(ahead);
    let times = format!("{:.2} times as long", ratio.median);
    match ratio.interval.map(range) {
        Some(range) if ratio.is_clearly_above_one() => {
            format!("{own} takes {times} as {ahead} ({range})")
        }
        Some(range) => format!("{own}: no clear difference from {ahead} ({range} times as long)"),
        None => format!("{own}: no clear difference from {ahead} ({times}, in a single run)"),
    }
}

fn range(Interval { low, high }: Interval) -> String {
    format!("{low:.2} to {high:.2}")
}

fn name(entrant: &Entrant) -> String {
    printable(entrant.program.name())
}
