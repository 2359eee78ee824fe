//! `test`, which runs a program on the library's inputs.

use crate::args::{ProblemWithLayout, Program, ReportFormat};
use crate::failure::Failure;
use crate::output::{Output, print, print_styled};
use crate::progress::Progress;
use crate::runner::Runner;
use cubetab::judge::stress::{self, Report, Tester};
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  $ cubetab test schemes -- ./a.out
  $ cubetab test coloring --each --files cube.in cube.out -- python3 cube.py
  $ cubetab test coloring --each --files cube.in cube.out -- java -cp . Main

Exits with 0 if the program passes, 1 if it fails, and 2 if it could not be tested.
This is no sandbox: the program runs with all your rights.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("command", |command| command.required(true)))]
pub struct Test {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// Give the program one case a run
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    program: Program,
    /// Fail a program that uses more memory than this [default: only a note]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
    /// Save the failing input to FILE
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
}

impl Test {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let problem = self.problem.problem;
        if self.each && problem.is_one_case() {
            let cause = format_args!("an input of {problem} is one case already");
            return Err(Failure::at("--each", cause));
        }
        if self.memory_limit.is_some() && !cfg!(target_os = "linux") {
            return Err(Failure::at("--memory-limit", "it works only on Linux"));
        }
        // Opened first, so that a bad path is refused before the long work.
        let saved = self.output.as_deref().map(|path| Output::open(Some(path)));
        let saved = saved.transpose()?;
        let report = self.test()?;
        let printed = match self.format {
            ReportFormat::Text => print_styled(&report.text()),
            ReportFormat::Json => print(report.json()),
        };
        if let (Some(saved), Some(input)) = (saved, report.failing_input()) {
            saved.put(input)?;
        }
        let code = u8::from(report.failing_input().is_some());
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(code.into()),
            Err(failure) => Err(failure),
        }
    }

    fn test(&self) -> io::Result<Report> {
        let problem = self.problem.problem;
        let runner = Runner::new(&self.program, stress::time_limit(problem))?;
        let (progress, mut runs) = (Progress::new(), 0);
        Tester::new(problem)
            .layout(self.problem.layout())
            .each(self.each)
            .uses_files(self.program.files.is_some())
            .memory_limit(self.memory_limit)
            .seed(self.seed)
            .test(|input, activity| {
                runs += 1;
                progress.show(&format!("run {runs}, {activity}"));
                runner.run(input.as_bytes())
            })
    }
}
