//! Times as rates, and as JSON.

use cubetab::{Engine, Problem};
use serde_json::json;
use std::time::Duration;
use std::{env, fs};

pub struct Row {
    pub problem: Problem,
    pub path: &'static str,
    pub records: u64,
    pub bytes: usize,
    /// Ascending.
    pub times: Vec<Duration>,
    /// Only a whole process has one, which is `None` if it could not be measured.
    pub peak_mib: Option<Option<f64>>,
}

impl Row {
    pub fn new(
        problem: Problem,
        path: &'static str,
        records: u64,
        bytes: usize,
        mut times: Vec<Duration>,
    ) -> Self {
        times.sort();
        Self {
            problem,
            path,
            records,
            bytes,
            times,
            peak_mib: None,
        }
    }

    pub fn median(&self) -> Duration {
        let middle = [self.times.len() - 1, self.times.len()].map(|i| self.times[i / 2]);
        ((middle[0] + middle[1]) / 2).max(Duration::from_nanos(1))
    }

    /// Records a second, megabytes of input a second, and nanoseconds a record.
    pub fn rates(&self) -> (u64, f64, f64) {
        let (seconds, records) = (self.median().as_secs_f64(), self.records as f64);
        (
            (records / seconds) as u64,
            self.bytes as f64 / seconds / 1e6,
            seconds * 1e9 / records,
        )
    }

    fn json(&self) -> String {
        let (records, megabytes, nanoseconds) = self.rates();
        let mut fields = vec![
            format!("\"problem\": \"{}\"", self.problem),
            format!("\"path\": \"{}\"", self.path),
            format!("\"records_per_second\": {records}"),
            format!("\"mb_per_second\": {megabytes:.1}"),
            format!("\"ns_per_record\": {nanoseconds:.1}"),
        ];
        fields.extend(
            self.peak_mib
                .map(|peak| format!("\"peak_mib\": {}", json!(peak))),
        );
        format!("{{\n      {}\n    }}", fields.join(",\n      "))
    }
}

/// Written by hand, since `serde_json` would sort the fields.
pub fn json(rows: &[Row]) -> String {
    let results = Vec::from_iter(rows.iter().map(Row::json)).join(",\n    ");
    let fields = [
        format!("\"cpu\": {}", json!(cpu_name())),
        format!("\"vector_instructions\": \"{}\"", vector_instructions()),
        format!("\"records\": {}", rows[0].records),
        format!("\"results\": [\n    {results}\n  ]"),
    ];
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

/// The first lines of a report for people.
pub fn machine() -> String {
    format!(
        "CPU: {}\nVector instructions: {}\n",
        cpu_name(),
        vector_instructions()
    )
}

fn vector_instructions() -> &'static str {
    Engine::Fast.vector_instructions().unwrap_or("portable")
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let brand = || {
        let sysctl = std::process::Command::new("sysctl")
            .args(["-n", "machdep.cpu.brand_string"])
            .output();
        String::from_utf8(sysctl.ok()?.stdout).ok()
    };
    let name = (model.map(|(_, name)| name.into()))
        .or_else(|| env::var("PROCESSOR_IDENTIFIER").ok())
        .or_else(|| cfg!(target_os = "macos").then(brand)?);
    name.as_deref().unwrap_or(env::consts::ARCH).trim().into()
}
