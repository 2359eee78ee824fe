//! `bench`: times the solvers on seeded data in memory.

use crate::args::{ReportFormat, problem};
use crate::failure::Failure;
use crate::output::print;
use crate::progress::Progress;
use cubetab::{Engine, Generator, Problem, Solver};
use serde_json::json;
use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{env, fs, io, slice};

const ROUNDS: usize = 5;
/// `None` is a plain copy of the input.
const PATHS: [(&str, Option<Engine>); 3] = [
    ("fast", Some(Engine::Fast)),
    ("general", Some(Engine::General)),
    ("copy", None),
];

const PATHS_HELP: &str = "\
Paths:
  fast     what `solve` does with records that are written alike, in any layout or quoting
  general  the reader that takes every other record, one value at a time
  copy     a plain copy of the input, for comparison";

#[derive(clap::Args)]
#[command(after_help = PATHS_HELP)]
pub struct Bench {
    /// [default: all three]
    #[arg(value_parser = problem())]
    problem: Option<Problem>,
    /// How many records of each problem
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    count: u64,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

impl Bench {
    pub fn run(self) -> Result<(), Failure> {
        let (count, cpu) = (self.count, cpu_name());
        let vectors = Engine::Fast.vector_instructions().unwrap_or("portable");
        let mut text = format!(
            "CPU: {cpu}\nVector instructions: {vectors}\n\
             Records: {count} of each problem; the median of {ROUNDS} runs; answers checked\n\n\
             problem     path     records_per_second  mb_per_second  ns_per_record\n"
        );
        let mut results = Vec::new();
        for &problem in self.problem.as_ref().map_or(Problem::ALL, slice::from_ref) {
            for (path, bytes, time) in measure(problem, count)? {
                let seconds = time.max(Duration::from_nanos(1)).as_secs_f64();
                let rounded = |number: f64| (10.0 * number).round() / 10.0;
                let records = (count as f64 / seconds) as u64;
                let megabytes = rounded(bytes as f64 / seconds / 1e6);
                let nanoseconds = rounded(seconds * 1e9 / count as f64);
                text += &format!(
                    "{problem:10}  {path:7}  {records:18}  {megabytes:13.1}  {nanoseconds:13.1}\n"
                );
                results.push(format!(
                    r#"    {{
      "problem": "{problem}",
      "path": "{path}",
      "records_per_second": {records},
      "mb_per_second": {megabytes:.1},
      "ns_per_record": {nanoseconds:.1}
    }}"#
                ));
            }
        }
        let (cpu, results) = (json!(cpu), results.join(",\n"));
        print(match self.format {
            ReportFormat::Text => text,
            ReportFormat::Json => format!(
                "{{\n  \"cpu\": {cpu},\n  \"vector_instructions\": \"{vectors}\",\n  \"records\": {count},\n  \"results\": [\n{results}\n  ]\n}}\n"
            ),
        })
    }
}

/// Each path's name, the size of its input and its median time.
fn measure(problem: Problem, count: u64) -> Result<Vec<(&'static str, usize, Duration)>, Failure> {
    let progress = Progress::new();
    progress.show(&format!("{problem}: generating"));
    let mut input = room_for(problem, count)?;
    Generator::new(problem).count(count).write(&mut input)?;
    let (mut expected, mut output) = (room_for(problem, count)?, room_for(problem, count)?);
    problem.solve(&input[..], &mut expected)?;
    let verdict = problem.check(&input[..], &expected[..], io::empty());
    if !verdict.is_accepted() {
        return Err(Failure::at(problem.name(), verdict.message()));
    }

    // Touched once, so that no timing pays for its page faults.
    output.extend_from_slice(&input);
    let mut times = [[Duration::ZERO; ROUNDS]; PATHS.len()];
    for round in 0..ROUNDS {
        progress.show(&format!("{problem}: run {} of {ROUNDS}", round + 1));
        for ((name, engine), times) in PATHS.into_iter().zip(&mut times) {
            output.clear();
            let start = Instant::now();
            match engine {
                Some(engine) => Solver::new(problem)
                    .engine(engine)
                    .solve(&input[..], &mut output)?,
                None => black_box(&mut output).extend_from_slice(&input),
            }
            times[round] = start.elapsed();
            if output != *if engine.is_some() { &expected } else { &input } {
                return Err(Failure::at(
                    problem.name(),
                    format_args!("the {name} path is wrong"),
                ));
            }
        }
    }
    let row = |((name, _), mut times): ((&'static str, _), [Duration; ROUNDS])| {
        times.sort();
        (name, input.len(), times[ROUNDS / 2])
    };
    Ok(PATHS.into_iter().zip(times).map(row).collect())
}

/// An empty buffer that holds the input or its answers without growing.
fn room_for(problem: Problem, count: u64) -> Result<Vec<u8>, Failure> {
    let mut buffer = Vec::new();
    Generator::new(problem).count(1).write(&mut buffer)?;
    let bytes = usize::try_from((count + 10) * buffer.len() as u64).unwrap_or(usize::MAX);
    buffer.clear();
    let too_many = |_| Failure::Message(format!("out of memory for {count} records"));
    buffer
        .try_reserve_exact(bytes)
        .map(|()| buffer)
        .map_err(too_many)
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
