//! An input to time, and the times on it.

use super::statistics::median;
use crate::failure::Failure;
use crate::input::Input;
use cubetab::{Error, Generator, Layout, Problem, Solver};
use serde::Serialize;
use std::io::Read;
use std::path::Path;

pub struct Workload {
    pub problem: Problem,
    pub layout: Layout,
    pub input: String,
    pub records: u64,
}

/// The rates are those of the median run, if there was any.
#[derive(Serialize)]
pub struct Timing {
    pub problem: &'static str,
    pub path: &'static str,
    pub records: u64,
    pub bytes: usize,
    /// The seconds of each run, in the order of the runs.
    pub samples: Vec<f64>,
    pub records_per_second: Option<u64>,
    /// The megabytes are those of the input.
    pub mb_per_second: Option<f64>,
    pub ns_per_record: Option<f64>,
}

impl Workload {
    pub fn generate(problem: Problem, layout: Layout, records: u64) -> Result<Self, Failure> {
        let mut input = room_for(problem, records)?;
        let generator = Generator::new(problem).layout(layout).count(records);
        generator.write(&mut input)?;
        Ok(Self::new(problem, layout, input, records))
    }

    /// A right program need not read any more than the statement allows, so the file is validated.
    pub fn read(problem: Problem, layout: Layout, path: &Path) -> Result<Self, Failure> {
        let Input { name, mut file } = Input::open(Some(path))?;
        let mut input = Vec::new();
        let read = file.read_to_end(&mut input).map_err(Error::Read);
        match read.and_then(|_| Solver::new(problem).layout(layout).validate(&input[..])) {
            Ok(records) => Ok(Self::new(problem, layout, input, records)),
            Err(error) => Err(Failure::in_input(&name, error)),
        }
    }

    fn new(problem: Problem, layout: Layout, input: Vec<u8>, records: u64) -> Self {
        Self {
            problem,
            layout,
            input: String::from_utf8(input).expect("the statement's format is ASCII"),
            records,
        }
    }

    pub fn timing(&self, path: &'static str, samples: Vec<f64>) -> Timing {
        // A coarse clock may see no time pass.
        let seconds = median(&samples).map(|seconds| seconds.max(1e-9));
        let (records, bytes) = (self.records, self.input.len());
        let in_tenths = |number: f64| (10.0 * number).round() / 10.0;
        Timing {
            problem: self.problem.name(),
            path,
            records,
            bytes,
            samples,
            records_per_second: seconds.map(|seconds| (records as f64 / seconds) as u64),
            mb_per_second: seconds.map(|seconds| in_tenths(bytes as f64 / 1e6 / seconds)),
            ns_per_record: seconds.map(|seconds| in_tenths(1e9 * seconds / records as f64)),
        }
    }
}

/// An empty buffer that holds the input or its answers without growing.
pub fn room_for(problem: Problem, count: u64) -> Result<Vec<u8>, Failure> {
    let mut buffer = Vec::new();
    Generator::new(problem).count(1).write(&mut buffer)?;
    let bytes = usize::try_from((count + 10) * buffer.len() as u64).unwrap_or(usize::MAX);
    buffer.clear();
    let too_many = |_| Failure::Message(format!("out of memory for {count} records"));
    buffer.try_reserve_exact(bytes).map_err(too_many)?;
    Ok(buffer)
}
