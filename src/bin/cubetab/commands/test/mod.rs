//! `test`, which runs a program on the library's inputs.

mod process;
mod runner;
mod strays;

use crate::args::{ProblemWithLayout, ReportFormat};
use crate::failure::{Failure, report};
use crate::interrupt;
use crate::output::{Output, print, print_styled};
use crate::progress::Progress;
use cubetab::judge::stress::{self, Report, Tester};
use runner::Runner;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  $ cubetab test schemes -- ./a.out
  $ cubetab test coloring --each --files cube.in cube.out -- python3 cube.py
  $ cubetab test coloring --each --files cube.in cube.out -- java -cp . Main

Exits with 0 if the program passes, 1 if it fails, and 2 if it could not be tested.
This is no sandbox: the program runs with all your rights.";

const NOT_TESTED: u8 = 2;
/// As shells report Ctrl-C.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// Give the program one case a run
    #[arg(long)]
    each: bool,
    /// Run the program in a temporary directory, where it reads IN and writes OUT
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = clap::ArgAction::Set)]
    files: Option<Vec<PathBuf>>,
    /// How long one run may take [default: the problem's limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
    /// Save the failing input to FILE
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    /// The program and its arguments, which no shell reads
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Test {
    pub fn run(self) -> ExitCode {
        match self.test_and_report() {
            Ok(code) => code,
            Err(_) if interrupt::was_requested() => INTERRUPTED.into(),
            Err(failure) => {
                if let Failure::Message(message) = failure {
                    report(message);
                }
                NOT_TESTED.into()
            }
        }
    }

    fn test_and_report(&self) -> Result<ExitCode, Failure> {
        let problem = self.problem.problem;
        if self.each && problem.is_one_case() {
            let cause = format_args!("an input of {problem} is one case already");
            return Err(Failure::at("--each", cause));
        }
        // Opened first, so that a bad path is refused before the long work.
        let saved = self.output.as_deref().map(|path| Output::open(Some(path)));
        let saved = saved.transpose()?;
        let report = self.test().map_err(|e| Failure::Message(e.to_string()))?;
        let printed = match self.format {
            ReportFormat::Text => print_styled(&report.text()),
            ReportFormat::Json => print(report.json()),
        };
        if let (Some(saved), Some(input)) = (saved, report.failing_input()) {
            saved.put(input)?;
        }
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) => {
                Ok(u8::from(report.failing_input().is_some()).into())
            }
            Err(failure) => Err(failure),
        }
    }

    fn test(&self) -> io::Result<Report> {
        interrupt::catch()?;
        let problem = self.problem.problem;
        let time_limit = self.time_limit.unwrap_or(stress::time_limit(problem));
        let runner = Runner::new(&self.command, self.files.as_deref(), time_limit)?;
        let (progress, mut runs) = (Progress::new(), 0);
        let tester = Tester::new(problem).layout(self.problem.layout());
        tester
            .each(self.each)
            .seed(self.seed)
            .test(|input, activity| {
                runs += 1;
                progress.show(&format!("run {runs}, {activity}"));
                runner.run(input)
            })
    }
}

fn file_name(text: &str) -> Result<PathBuf, &'static str> {
    match Path::new(text).file_name() {
        Some(name) if name == text => Ok(text.into()),
        _ => Err("expected a file's name, without a directory"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("expected a positive number"),
    }
}
