//! A race as text.

use super::comparison::Place;
use super::race::{Entrant, Race};
use super::statistics::{Interval, median};
use crate::failure::printable;
use crate::output::indented;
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
            let figures = self.figures(entrant).unwrap_or("not timed".into());
            text += &format!("{:width$}  {figures}\n", name(entrant));
            text.extend(entrant.fault.as_ref().map(|fault| indented(&fault.cause)));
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
