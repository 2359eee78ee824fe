//! Times as rates, and as JSON.

use cubetab::{Engine, Problem};
use serde_json::json;
use std::time::Duration;
use std::{env, fs};

pub struct Row {
    pub problem: Problem,
    pub path: &'static str,
    /// The input's records, and its bytes.
    pub size: (u64, usize),
    pub times: Vec<Duration>,
    /// Only a whole process has one, which is `None` if it could not be measured.
    pub peak_mib: Option<Option<f64>>,
}

impl Row {
    /// The fastest, the median and the slowest time.
    pub fn spread(&self) -> [Duration; 3] {
        let (mut times, last) = (self.times.clone(), self.times.len() - 1);
        times.sort();
        let median = (times[last / 2] + times[last.div_ceil(2)]) / 2;
        [times[0], median.max(Duration::from_nanos(1)), times[last]]
    }

    /// Records a second, megabytes of input a second, and nanoseconds a record.
    pub fn rates(&self) -> (u64, f64, f64) {
        let (seconds, (records, bytes)) = (self.spread()[1].as_secs_f64(), self.size);
        let (rate, megabytes) = (records as f64 / seconds, bytes as f64 / 1e6);
        (rate as u64, megabytes / seconds, 1e9 / rate)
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
        if let Some(peak) = self.peak_mib {
            fields.push(format!("\"peak_mib\": {}", json!(peak)));
        }
        format!("{{\n      {}\n    }}", fields.join(",\n      "))
    }
}

/// Written by hand, since `serde_json` would sort the fields.
pub fn json(rows: &[Row]) -> String {
    let results = Vec::from_iter(rows.iter().map(Row::json)).join(",\n    ");
    let fields = [
        format!("\"cpu\": {}", json!(cpu_name())),
        format!("\"vector_instructions\": \"{}\"", vector_instructions()),
        format!("\"records\": {}", rows[0].size.0),
        format!("\"results\": [\n    {results}\n  ]"),
    ];
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

/// The first lines of a report for people.
pub fn machine() -> String {
    let (cpu, vectors) = (cpu_name(), vector_instructions());
    format!("CPU: {cpu}\nVector instructions: {vectors}\n")
}

fn vector_instructions() -> &'static str {
    Engine::Fast.vector_instructions().unwrap_or("portable")
}

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = (info.lines()).find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    let brand = || {
        let mut sysctl = std::process::Command::new("sysctl");
        let run = sysctl.args(["-n", "machdep.cpu.brand_string"]).output();
        String::from_utf8(run.ok()?.stdout).ok()
    };
    let name = (model.map(|(_, name)| name.into()))
        .or_else(|| env::var("PROCESSOR_IDENTIFIER").ok())
        .or_else(|| cfg!(target_os = "macos").then(brand)?);
    name.as_deref().unwrap_or(env::consts::ARCH).trim().into()
}
