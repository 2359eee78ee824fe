//! Times a user's program and `cubetab solve` as whole processes, on one input.

use super::results::Row;
use crate::args::Program;
use crate::failure::printable;
use crate::progress::Progress;
use crate::runner::Runner;
use cubetab::judge::stress::{self, Execution};
use cubetab::{Layout, Problem, Solver};
use std::{env, io, time::Duration};

/// A row for the program and one for cubetab, or else what the program did wrong.
type Outcome = io::Result<Result<[Row; 2], String>>;

/// The input's bytes, and how many records they hold.
pub type Records = (Vec<u8>, u64);

pub fn measure(
    problem: Problem,
    layout: Layout,
    (input, records): Records,
    program: &Program,
    runs: u32,
) -> Outcome {
    // The problem's limit is for a package's largest test.
    let scale = records.div_ceil(stress::largest_test(problem)) as u32;
    let mut solve = Program::default();
    solve.command.push(env::current_exe()?.into());
    let arguments = ["solve", problem.name(), "--layout", &layout.to_string()];
    solve.command.extend(arguments.map(Into::into));
    let runners = [
        Runner::new(program, stress::time_limit(problem) * scale)?,
        Runner::new(&solve, Duration::MAX)?,
    ];
    let mut rows = ["command", "cubetab"].map(|path| Row {
        problem,
        path,
        size: (records, input.len()),
        times: Vec::new(),
        peak_mib: None,
    });

    let progress = Progress::new();
    // Run 0 warms up.
    for run in 0..=runs {
        for (runner, row) in runners.iter().zip(&mut rows) {
            progress.show(&format!("run {run} of {runs}: {}", row.path));
            let execution = runner.run(&input)?;
            if let Some(fault) = fault(Solver::new(problem).layout(layout), &input, &execution) {
                return Ok(Err(format!("{} was not timed: {fault}", row.path)));
            }
            row.times.extend((run > 0).then_some(execution.time()));
            if row.peak_mib < Some(execution.peak_mib()) {
                row.peak_mib = Some(execution.peak_mib());
            }
        }
    }
    Ok(Ok(rows))
}

fn fault(mut solver: Solver, input: &[u8], run: &Execution) -> Option<String> {
    if !run.ending().is_success() {
        let stderr = String::from_utf8_lossy(run.stderr());
        let last_line = stderr.trim_end().lines().last().map(printable);
        let parts = [run.ending().to_string()].into_iter().chain(last_line);
        return Some(Vec::from_iter(parts).join(": "));
    }
    let verdict = solver.check(input, run.output(), io::empty());
    (!verdict.is_accepted()).then(|| verdict.to_string())
}

pub fn text(rows: &[Row]) -> String {
    let (problem, (records, bytes), runs) = (rows[0].problem, rows[0].size, rows[0].times.len());
    let mut text = format!(
        "Records: {records} of {problem}, in {bytes} bytes; runs of each: {runs}; answers checked\n\n\
         path        median    fastest    slowest  records_per_second  mb_per_second  peak_mib\n"
    );
    for row @ Row { path, peak_mib, .. } in rows {
        let ([fastest, median, slowest], (records, megabytes, _)) = (row.spread(), row.rates());
        let peak = (peak_mib.flatten()).map_or("-".into(), |peak| format!("{peak:.1}"));
        text += &format!("{path}  {median:>9.2?}  {fastest:>9.2?}  {slowest:>9.2?}");
        text += &format!("  {records:18}  {megabytes:13.1}  {peak:>8}\n");
    }
    let ratio = rows[0].spread()[1].div_duration_f64(rows[1].spread()[1]);
    text + &format!("\nThe command takes {ratio:.2} times as long as cubetab solve.\n")
}
