//! What a race shows: ratios, a ranking, and notes on how far to trust them.

use super::statistics::{Ratio, median};
use super::workload::Timing;
use crate::programs::Standing;
use serde::Serialize;

/// An interval whose end is this many times its start tells little.
const WIDE: f64 = 1.5;

#[derive(Serialize)]
pub struct Comparison {
    records: u64,
    /// The programs, and then cubetab.
    #[serde(skip)]
    pub rows: Vec<Row>,
    /// The programs that were timed, the fastest first.
    pub ranking: Vec<Place>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub timing: Timing,
    pub program: String,
    pub command: String,
    pub peak_mib: Option<f64>,
    /// To cubetab.
    #[serde(flatten)]
    pub ratio: Ratio,
    /// Why it has no time.
    pub error: Option<String>,
    #[serde(skip)]
    pub standing: Standing,
}

#[derive(Serialize)]
pub struct Place {
    pub program: String,
    /// To the place before.
    #[serde(flatten)]
    pub ratio: Ratio,
    clear: Option<bool>,
}

impl Comparison {
    /// `start_up` is the seconds of cubetab's runs on a single record.
    pub fn new(rows: Vec<Row>, start_up: &[f64], mut notes: Vec<String>) -> Self {
        let mut intervals = rows
            .iter()
            .filter_map(|row| row.ratio.low.zip(row.ratio.high));
        if intervals.any(|(low, high)| high > WIDE * low) {
            let note =
                "the times vary widely; a quieter machine or more --runs narrows the intervals";
            notes.push(note.into());
        }
        let cubetab = &rows[rows.len() - 1].timing;
        if median(start_up) > median(&cubetab.samples).map(|time| time / 2.0) {
            let note = "the input is so small that the start of the process is most of cubetab's \
                        time; a larger --count shows throughput";
            notes.push(note.into());
        }
        Self {
            records: cubetab.records,
            ranking: ranking(&rows),
            rows,
            notes,
        }
    }
}

fn ranking(rows: &[Row]) -> Vec<Place> {
    let mut timed = Vec::from_iter(rows.iter().filter_map(|row| Some((row, row.ratio.median?))));
    timed.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut ahead: &[f64] = &[];
    let mut places = Vec::new();
    for (row, _) in timed {
        let ratio = Ratio::of(&row.timing.samples, ahead);
        ahead = &row.timing.samples;
        places.push(Place {
            program: row.program.clone(),
            ratio,
            clear: ratio.median.map(|_| ratio.is_clearly_above_one()),
        });
    }
    places
}
