//! `test`, which runs programs on the library's inputs.

mod table;
mod tested;

use crate::args::{ProblemWithLayout, ReportFormat};
use crate::failure::{Failure, printable};
use crate::input::named_file;
use crate::output::{Output, print, print_styled};
use crate::programs::{Program, Programs, Standing, quoted};
use crate::runner::Settings;
use cubetab::judge::stress::{self, Suite, Tester};
use std::path::PathBuf;
use table::Table;
use tested::Tested;

/// clap's own would put `--programs` first, where it takes the problem for a path.
const USAGE: &str = "\
cubetab test <PROBLEM> [OPTIONS] -- <COMMAND>...
       cubetab test <PROBLEM> [OPTIONS] --programs <PATH>... [-- <COMMAND>...]";

const EXAMPLES: &str = "\
Examples:
  $ cubetab test schemes -- ./a.out
  $ cubetab test coloring --each --files cube.in cube.out -- java -cp . Main
  $ cubetab test schemes --programs bin/*
  $ cubetab test coloring --programs class/*.py -- python3 {}

Exits with 0 if every program passes, 2 if one could not be tested, and otherwise with 1.
This is no sandbox: the programs run with all your rights.";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
#[command(mut_arg("command", |arg| arg.required_unless_present("paths")))]
pub struct Test {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// Give the program one case a run
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    programs: Programs,
    /// Fail a program that uses more memory than this [default: only a note]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
    /// Save the failing input to FILE
    #[arg(short, long, value_name = "FILE", conflicts_with = "paths")]
    output: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

impl Test {
    pub fn run(self) -> Result<Option<Standing>, Failure> {
        let problem = self.problem.problem;
        if self.each && problem.is_one_case() {
            let cause = format_args!("an input of {problem} is one case already");
            return Err(Failure::at("--each", cause));
        }
        if self.memory_limit.is_some() && !cfg!(target_os = "linux") {
            return Err(Failure::at("--memory-limit", "it works only on Linux"));
        }
        let programs = self.programs.list()?;
        let settings = self.programs.settings(stress::time_limit(problem))?;
        let suite = Tester::new(problem)
            .layout(self.problem.layout())
            .each(self.each)
            .reads_file(settings.files.input.is_some())
            .writes_file(settings.files.output.is_some())
            .memory_limit(self.memory_limit)
            .seed(self.seed)
            .suite();
        let results = match self.programs.is_list() {
            true => self.print_rows(&programs, &settings, suite)?,
            false => vec![self.print_report(&programs[0], &settings, suite)?],
        };
        Ok(results.iter().map(Tested::standing).max())
    }

    fn print_report<'a>(
        &self,
        program: &'a Program,
        settings: &Settings,
        mut suite: Suite,
    ) -> Result<Tested<'a>, Failure> {
        if let Some(path) = named_file(self.output.as_deref())
            && program.names(path, &settings.files)
        {
            let cause = "the command names this file; save the failing input to another";
            return Err(Failure::at(&printable(path), cause));
        }
        // Opened first, so that a bad path is refused before the long work.
        let saved = self.output.as_deref().map(|path| Output::open(Some(path)));
        let saved = saved.transpose()?;
        let tested = Tested::new(program, settings, &mut suite)?;
        let printed = match (self.format, &tested.report) {
            (ReportFormat::Text, Ok(report)) => print_styled(&report.text()),
            (ReportFormat::Text, Err(_)) => Ok(()),
            (ReportFormat::Json, _) => print(tested.json() + "\n"),
        };
        let report = tested.report.as_ref();
        let report = report.map_err(|cause| Failure::Message(cause.clone()))?;
        if let (Some(saved), Some(input)) = (saved, report.failing_input()) {
            saved.put(input)?;
        }
        printed.or_else(Failure::unless_closed_pipe)?;
        Ok(tested)
    }

    fn print_rows<'a>(
        &self,
        programs: &'a [Program],
        settings: &Settings,
        mut suite: Suite,
    ) -> Result<Vec<Tested<'a>>, Failure> {
        let table = Table::new(programs);
        let show = |text: String| match self.format {
            ReportFormat::Text => print(text).or_else(Failure::unless_closed_pipe),
            ReportFormat::Json => Ok(()),
        };
        show(table.head(self.programs.command()))?;
        let mut results = Vec::new();
        let finished = programs.iter().try_for_each(|program| {
            let tested = Tested::new(program, settings, &mut suite)?;
            let row = table.row(&tested);
            results.push(tested);
            show(row)
        });

        // After Ctrl-C too, for the programs that were done.
        let end = match self.format {
            ReportFormat::Text => table.foot(&results, |program| self.call_for(program)),
            ReportFormat::Json => tested::json_array(&results),
        };
        print(end).or_else(Failure::unless_closed_pipe)?;
        finished.map(|()| results)
    }

    /// The call that tests `program` alone, with the same options.
    fn call_for(&self, program: &Program) -> String {
        let problem = self.problem.problem;
        let layout = Some(self.problem.layout()).filter(|&layout| layout != problem.layout());
        let seconds = self.programs.time_limit.map(|limit| limit.as_secs_f64());
        let files = self.programs.files.as_deref();
        let options = [
            layout.map(|layout| format!("--layout {layout}")),
            seconds.map(|seconds| format!("--time-limit {seconds}")),
            self.memory_limit.map(|mib| format!("--memory-limit {mib}")),
            (self.seed != 0).then(|| format!("--seed {}", self.seed)),
            self.each.then(|| "--each".into()),
            files.map(|files| format!("--files {}", quoted(files))),
        ];
        let options = String::from_iter(options.into_iter().flatten().map(|option| option + " "));
        format!("cubetab test {problem} {options}-- {}", program.command())
    }
}
