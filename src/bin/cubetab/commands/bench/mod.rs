//! `bench`: times the solvers in memory, or users' programs against `solve`.

mod comparison;
mod comparison_text;
mod machine;
mod race;
mod solvers;
mod statistics;
mod workload;

use crate::args::{ReportFormat, problem};
use crate::failure::{Failure, printable, report};
use crate::output::print;
use crate::programs::{Program, Programs, Standing};
use comparison::{Comparison, Row};
use cubetab::judge::stress;
use cubetab::{Layout, Problem};
use serde::Serialize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;
use workload::Workload;

const USAGE: &str = "\
cubetab bench [PROBLEM] [OPTIONS]
       cubetab bench <PROBLEM> [OPTIONS] -- <COMMAND>...
       cubetab bench <PROBLEM> [OPTIONS] --programs <PATH>... [-- <COMMAND>...]";

const AFTER_HELP: &str = "\
Without a COMMAND or --programs, it times these paths on data in memory:
  fast     what `solve` does with records that are written alike, in any layout or quoting
  general  the reader that takes every other record, one value at a time
  copy     a plain copy of the input, for comparison

With them, it times those programs and `cubetab solve` as whole processes:
  $ cubetab bench schemes -- ./a.out
  $ cubetab bench schemes --count 1000,10000,100000 --programs ./mine ./yours
It then exits with 2 if a program could not be timed, or else with 1 if one is wrong.";

const TIME_LIMIT_HELP: &str = "\
How long one run may take. On Linux, waiting for a CPU or the disk does not count \
[default: the problem's limit, times the number of a package's largest tests that it takes to hold the input]";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = AFTER_HELP)]
#[command(mut_arg("time_limit", |arg| arg.help(TIME_LIMIT_HELP)))]
pub struct Bench {
    /// [default: all three]
    #[arg(value_parser = problem())]
    problem: Option<Problem>,
    /// How many records, or several sizes with commas between [default: 1000000, or for programs as many as a package's largest test]
    #[arg(long = "count", value_name = "N", value_delimiter = ',', action = clap::ArgAction::Set)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    counts: Vec<u64>,
    /// Give the programs this file, which must have the statement's format, in place of random records
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with = "counts",
        requires = "subject"
    )]
    input: Option<PathBuf>,
    /// How often to time each program
    #[arg(long, value_name = "N", default_value_t = 11, requires = "subject")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The order of the faces, such as UFRBLD [default: the problem's own]
    #[arg(long, value_name = "ORDER", requires = "subject")]
    layout: Option<Layout>,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    programs: Programs,
}

impl Bench {
    pub fn run(self) -> Result<ExitCode, Failure> {
        match self.problem.filter(|_| !self.programs.is_empty()) {
            Some(problem) => Ok(Standing::exit_code(self.time_programs(problem))),
            None => self.time_solvers().map(|()| ExitCode::SUCCESS),
        }
    }

    fn time_solvers(&self) -> Result<(), Failure> {
        let mut rows = Vec::new();
        let mut tables = Vec::new();
        for count in self.counts_or(1_000_000) {
            let first = rows.len();
            for &problem in self.problem.as_ref().map_or(Problem::ALL, slice::from_ref) {
                rows.extend(solvers::measure(problem, count)?);
            }
            tables.push(solvers::text(&rows[first..]));
        }
        print(match self.format {
            ReportFormat::Text => text_head() + &tables.join("\n"),
            ReportFormat::Json => json(rows[0].records, &rows, &[], None),
        })
    }

    fn time_programs(&self, problem: Problem) -> Result<Option<Standing>, Failure> {
        let programs = self.programs.list()?;
        let mut races = Vec::new();
        let mut counts = self.counts_or(stress::largest_test(problem)).into_iter();
        let finished = counts.try_for_each(|count| {
            let race = self.race(problem, count, &programs);
            race.map(|race| races.push(race))
        });
        let rows = races.iter().flat_map(|race| &race.rows);
        let worst = rows.map(|row| row.standing).max();

        if !self.programs.is_list() {
            races.iter().for_each(|race| report_fault(&race.rows[0]));
            if let ReportFormat::Text = self.format {
                // A lone program with a fault leaves nothing to compare.
                races.retain(|race| race.rows[0].error.is_none());
            }
        }
        // After Ctrl-C too, for the sizes that were done.
        if !races.is_empty() {
            let printed = self.print_races(&races, programs[0].note());
            printed.or_else(Failure::unless_closed_pipe)?;
        }
        finished.map(|()| worst)
    }

    fn race(
        &self,
        problem: Problem,
        count: u64,
        programs: &[Program],
    ) -> Result<Comparison, Failure> {
        let layout = self.layout.unwrap_or(problem.layout());
        let work = match &self.input {
            Some(path) => Workload::read(problem, layout, path)?,
            None => Workload::generate(problem, layout, count)?,
        };
        // The problem's limit is for a package's largest test.
        let scale = work.records.div_ceil(stress::largest_test(problem)) as u32;
        let time_limit = stress::time_limit(problem) * scale;
        let settings = self.programs.settings(time_limit)?;
        race::run(&work, programs, &settings, self.runs as usize)
    }

    fn print_races(&self, races: &[Comparison], note: Option<&str>) -> Result<(), Failure> {
        match self.format {
            ReportFormat::Text => {
                let mut text = text_head();
                if let Some(command) = self.programs.command() {
                    text += &format!("Command: {}\n", printable(command));
                }
                text.extend(note.map(|note| format!("Note: {note}.\n")));
                text.extend(races.iter().map(Comparison::text));
                print(text)
            }
            ReportFormat::Json => {
                let rows = Vec::from_iter(races.iter().flat_map(|race| &race.rows));
                print(json(rows[0].timing.records, &rows, races, note))
            }
        }
    }

    fn counts_or(&self, default: u64) -> Vec<u64> {
        match self.counts.is_empty() {
            true => vec![default],
            false => self.counts.clone(),
        }
    }
}

fn report_fault(row: &Row) {
    if let Some(cause) = &row.error {
        let (command, size) = (printable(&row.command), row.timing.records);
        report(format!("{command} was not timed at size {size}: {cause}"));
    }
    if row.standing == Standing::Wrong {
        report("to find a small input on which it fails, use `cubetab test`");
    }
}

fn text_head() -> String {
    let cpu = machine::cpu_name();
    let vectors = machine::vector_instructions();
    format!("CPU: {cpu}\nVector instructions: {vectors}\n")
}

fn json<R: Serialize>(
    records: u64,
    results: &[R],
    comparisons: &[Comparison],
    note: Option<&str>,
) -> String {
    #[derive(Serialize)]
    struct Fields<'a, R> {
        cpu: String,
        vector_instructions: &'a str,
        records: u64,
        results: &'a [R],
        comparisons: &'a [Comparison],
        notes: &'a [&'a str],
    }
    let fields = Fields {
        cpu: machine::cpu_name(),
        vector_instructions: machine::vector_instructions(),
        records,
        results,
        comparisons,
        notes: note.as_slice(),
    };
    serde_json::to_string_pretty(&fields).expect("every key is text") + "\n"
}
