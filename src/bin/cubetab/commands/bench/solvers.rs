//! Times the solvers on seeded data in memory.

use super::timing::Timing;
use crate::failure::Failure;
use crate::progress::Progress;
use cubetab::{Engine, Generator, Problem, Solver};
use std::hint::black_box;
use std::io;
use std::time::Instant;

const ROUNDS: usize = 5;
/// `None` is a plain copy of the input.
const PATHS: [(&str, Option<Engine>); 3] = [
    ("fast", Some(Engine::Fast)),
    ("general", Some(Engine::General)),
    ("copy", None),
];

pub fn measure(problem: Problem, count: u64) -> Result<Vec<Timing>, Failure> {
    let progress = Progress::new();
    progress.show(&format!("{problem}: generating"));
    let mut input = room_for(problem, count)?;
    Generator::new(problem).count(count).write(&mut input)?;
    let mut expected = room_for(problem, count)?;
    let mut output = room_for(problem, count)?;
    problem.solve(&input[..], &mut expected)?;
    let verdict = problem.check(&input[..], &expected[..], io::empty());
    if !verdict.is_accepted() {
        return Err(Failure::at(problem.name(), verdict.message()));
    }

    // Touched once, so that no timing pays for its page faults.
    output.extend_from_slice(&input);
    let mut rows = PATHS.map(|(path, _)| Timing {
        problem,
        path,
        records: count,
        bytes: input.len(),
        samples: Vec::new(),
    });
    let solver = || Solver::new(problem);
    for round in 0..ROUNDS {
        progress.show(&format!("{problem}: run {} of {ROUNDS}", round + 1));
        for ((name, engine), row) in PATHS.into_iter().zip(&mut rows) {
            output.clear();
            let start = Instant::now();
            match engine {
                Some(engine) => solver().engine(engine).solve(&input[..], &mut output)?,
                None => black_box(&mut output).extend_from_slice(&input),
            }
            row.samples.push(start.elapsed().as_secs_f64());
            let right = if engine.is_some() { &expected } else { &input };
            if output != *right {
                let cause = format_args!("the {name} path is wrong");
                return Err(Failure::at(problem.name(), cause));
            }
        }
    }
    Ok(rows.into())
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

/// For rows that all have one size.
pub fn text(rows: &[Timing]) -> String {
    let mut text = format!(
        "Records: {} of each problem; the median of {ROUNDS} runs; answers checked\n\n\
         problem     path     records_per_second  mb_per_second  ns_per_record\n",
        rows[0].records
    );
    for row in rows {
        let rates = row.rates().expect("every path was timed");
        text += &format!(
            "{:10}  {:7}  {:18}  {:13.1}  {:13.1}\n",
            row.problem,
            row.path,
            rates.records_per_second,
            rates.mb_per_second,
            rates.ns_per_record
        );
    }
    text
}
