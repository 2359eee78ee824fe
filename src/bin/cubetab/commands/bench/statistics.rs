//! Medians, and how sure we can be of a ratio between two programs' times.

use serde::Serialize;

/// For 2 to 5 runs, how many standard errors from the mean make a 95% interval: Student's t.
const T_FOR_FEW_RUNS: [f64; 4] = [12.71, 4.31, 3.19, 2.78];

/// How many times as long one program takes as another, if both have a time.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Ratio {
    #[serde(rename = "ratio")]
    pub median: Option<f64>,
    /// The ends of an interval that holds the true ratio 95 times in 100. One run gives none.
    #[serde(rename = "ratio_low")]
    pub low: Option<f64>,
    #[serde(rename = "ratio_high")]
    pub high: Option<f64>,
}

impl Ratio {
    /// From runs that were made in turn. A busy spell slows both runs of a pair, and so cancels out.
    pub fn of(times: &[f64], others: &[f64]) -> Self {
        let mut ratios: Vec<_> = times
            .iter()
            .zip(others)
            .map(|(time, other)| time / other)
            .collect();
        ratios.sort_by(f64::total_cmp);
        let (low, high) = by_ranks(&ratios).or_else(|| by_deviation(&ratios)).unzip();
        let median = median(&ratios);
        Self { median, low, high }
    }

    pub fn is_clearly_above_one(self) -> bool {
        self.low > Some(1.0)
    }
}

pub fn median(numbers: &[f64]) -> Option<f64> {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    let last = sorted.len().checked_sub(1)?;
    Some(sorted[last / 2].midpoint(sorted[last.div_ceil(2)]))
}

/// Each ratio lies below the true median as often as a coin shows heads, whatever the noise is
/// like. So the median's rank is within 1.96 of that count's standard deviations from the middle.
/// With under six runs, that is wider than their whole range.
fn by_ranks(sorted: &[f64]) -> Option<(f64, f64)> {
    let runs = sorted.len();
    let deviation = (runs as f64).sqrt() / 2.0;
    let lowest_rank = (runs + 1) as f64 / 2.0 - 1.96 * deviation;
    let dropped = (lowest_rank as usize).checked_sub(1)?;
    Some((sorted[dropped], sorted[runs - 1 - dropped]))
}

/// For so few runs, we must assume that the noise is normal. A ratio strays further up than down,
/// so the lower end is found as the upper end of the inverse ratios.
fn by_deviation(ratios: &[f64]) -> Option<(f64, f64)> {
    let inverses: Vec<_> = ratios.iter().map(|ratio| ratio.recip()).collect();
    Some((upper_end(&inverses)?.recip(), upper_end(ratios)?))
}

fn upper_end(ratios: &[f64]) -> Option<f64> {
    let t = T_FOR_FEW_RUNS.get(ratios.len().checked_sub(2)?)?;
    let runs = ratios.len() as f64;
    let mean = ratios.iter().sum::<f64>() / runs;
    let squares: f64 = ratios
        .iter()
        .map(|ratio| (ratio - mean) * (ratio - mean))
        .sum();
    Some(mean + t * (squares / (runs - 1.0) / runs).sqrt())
}
