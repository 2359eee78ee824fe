//! Times a user's program and `cubetab solve` as whole processes, on one input.

use super::results::Row;
use crate::args::Program;
use crate::failure::printable;
use crate::progress::Progress;
use crate::runner::Runner;
use cubetab::judge::stress::{self, Execution};
use cubetab::{Layout, Problem, Solver};
use std::{env, io};

pub struct Race {
    pub problem: Problem,
    pub layout: Layout,
    pub input: Vec<u8>,
    pub records: u64,
}

impl Race {
    /// A row for the program and one for cubetab, or else what the program did wrong.
    pub fn run(&self, program: &Program, runs: u32) -> io::Result<Result<[Row; 2], String>> {
        let Self {
            problem,
            layout,
            records,
            ..
        } = *self;
        // The problem's limit is for a package's largest test.
        let scale = records.div_ceil(stress::largest_test(problem)) as u32;
        let limit = stress::time_limit(problem) * scale;
        let mut solve = vec![env::current_exe()?.into_os_string()];
        solve.extend(["solve", problem.name(), "--layout", &layout.to_string()].map(Into::into));
        let mut entrants = [
            (
                "command",
                Runner::new(
                    &program.command,
                    program.files.as_deref(),
                    program.time_limit.unwrap_or(limit),
                )?,
            ),
            (
                "cubetab",
                Runner::new(&solve, None, std::time::Duration::MAX)?,
            ),
        ]
        .map(|(path, runner)| (path, runner, Vec::new(), None));

        let progress = Progress::new();
        // Run 0 warms up.
        for run in 0..=runs {
            for (path, runner, times, peak) in &mut entrants {
                progress.show(&format!("run {run} of {runs}: {path}"));
                let execution = runner.run(&self.input)?;
                match (self.fault(&execution), *path) {
                    (Some(fault), "command") => return Ok(Err(fault)),
                    (Some(fault), _) => return Err(io::Error::other(format!("solve: {fault}"))),
                    (None, _) => times.extend((run > 0).then_some(execution.time())),
                }
                *peak = execution.peak_mib().map(|mib| mib.max(peak.unwrap_or(0.0)));
            }
        }
        Ok(Ok(entrants.map(|(path, _, times, peak)| Row {
            peak_mib: Some(peak),
            ..Row::new(problem, path, records, self.input.len(), times)
        })))
    }

    fn fault(&self, execution: &Execution) -> Option<String> {
        if !execution.ending().is_success() {
            let stderr = String::from_utf8_lossy(execution.stderr());
            let last_words = stderr
                .trim_end()
                .lines()
                .last()
                .map(|line| format!(": {}", printable(line)));
            return Some(format!(
                "{}{}",
                execution.ending(),
                last_words.unwrap_or_default()
            ));
        }
        let mut solver = Solver::new(self.problem).layout(self.layout);
        let verdict = solver.check(&self.input[..], execution.output(), io::empty());
        (!verdict.is_accepted()).then(|| verdict.to_string())
    }
}

pub fn text(rows: &[Row]) -> String {
    let Row {
        problem,
        records,
        bytes,
        times,
        ..
    } = &rows[0];
    let mut text = format!(
        "Records: {records} of {problem}, in {bytes} bytes; runs of each: {}, after a warm-up; answers checked\n\n\
         path        median    fastest    slowest  records_per_second  mb_per_second  peak_mib\n",
        times.len()
    );
    for row @ Row { path, times, .. } in rows {
        let (median, fastest, slowest) = (row.median(), times[0], times[times.len() - 1]);
        let (records, megabytes, _) = row.rates();
        let peak = row
            .peak_mib
            .flatten()
            .map_or("-".into(), |peak| format!("{peak:.1}"));
        text += &format!(
            "{path}  {median:>9.2?}  {fastest:>9.2?}  {slowest:>9.2?}  {records:18}  {megabytes:13.1}  {peak:>8}\n"
        );
    }
    let ratio = rows[0].median().div_duration_f64(rows[1].median());
    text + &format!("\nThe command takes {ratio:.2} times as long as cubetab solve.\n")
}
