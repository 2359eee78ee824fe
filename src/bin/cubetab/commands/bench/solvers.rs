//! Times the solvers on seeded data in memory.

use super::workload::{Timing, Workload, room_for};
use crate::failure::Failure;
use crate::progress::Progress;
use cubetab::{Engine, Problem, Solver};
use std::hint::black_box;
use std::time::Instant;
use std::{io, iter};

const ROUNDS: usize = 5;
/// `None` is a plain copy of the input.
const PATHS: [(&str, Option<Engine>); 3] = [
    ("fast", Some(Engine::Fast)),
    ("general", Some(Engine::General)),
    ("copy", None),
];

pub fn measure(problem: Problem, count: u64) -> Result<Vec<Timing>, Failure> {
    let progress = Progress::new();
    progress.step(&format!("{problem}: generating"))?;
    let work = Workload::generate(problem, problem.layout(), count)?;
    let input = work.input.as_bytes();
    let mut expected = room_for(problem, count)?;
    let mut output = room_for(problem, count)?;
    problem.solve(input, &mut expected)?;
    let verdict = problem.check(input, &expected[..], io::empty());
    if !verdict.is_accepted() {
        return Err(Failure::at(problem.name(), verdict.message()));
    }

    // Touched once, so that no timing pays for its page faults.
    output.extend_from_slice(input);
    let mut samples = PATHS.map(|_| Vec::new());
    for round in 0..ROUNDS {
        progress.step(&format!("{problem}: run {} of {ROUNDS}", round + 1))?;
        for ((name, engine), samples) in iter::zip(PATHS, &mut samples) {
            output.clear();
            let start = Instant::now();
            match engine {
                Some(engine) => Solver::new(problem)
                    .engine(engine)
                    .solve(input, &mut output)?,
                None => black_box(&mut output).extend_from_slice(input),
            }
            samples.push(start.elapsed().as_secs_f64());
            if output != engine.map_or(input, |_| &expected) {
                let cause = format_args!("the {name} path is wrong");
                return Err(Failure::at(problem.name(), cause));
            }
        }
    }
    let timing = |((name, _), samples)| work.timing(name, samples);
    Ok(iter::zip(PATHS, samples).map(timing).collect())
}

/// For rows that all have one size.
pub fn text(rows: &[Timing]) -> String {
    let mut text = format!(
        "Records: {} of each problem; the median of {ROUNDS} runs; answers checked\n\n\
         problem     path     records_per_second  mb_per_second  ns_per_record\n",
        rows[0].records
    );
    for row in rows {
        text += &format!(
            "{:10}  {:7}  {:18}  {:13.1}  {:13.1}\n",
            row.problem,
            row.path,
            row.records_per_second.unwrap_or_default(),
            row.mb_per_second.unwrap_or_default(),
            row.ns_per_record.unwrap_or_default()
        );
    }
    text
}
