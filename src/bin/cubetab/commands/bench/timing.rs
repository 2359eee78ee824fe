//! The times of one path on one input, and their rates.

use super::statistics::median;
use cubetab::Problem;

pub struct Timing {
    pub problem: Problem,
    pub path: &'static str,
    pub records: u64,
    pub bytes: usize,
    /// The seconds of each run, in the order of the runs.
    pub samples: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Rates {
    pub records_per_second: u64,
    /// Of input.
    pub mb_per_second: f64,
    pub ns_per_record: f64,
}

impl Timing {
    /// Those of the median run, if there was any.
    pub fn rates(&self) -> Option<Rates> {
        // A coarse clock may see no time pass.
        let seconds = median(&self.samples)?.max(1e-9);
        let records = self.records as f64;
        Some(Rates {
            records_per_second: (records / seconds) as u64,
            mb_per_second: self.bytes as f64 / 1e6 / seconds,
            ns_per_record: 1e9 * seconds / records,
        })
    }
}
