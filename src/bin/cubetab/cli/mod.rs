//! Arguments in, exit code out.

mod args;
mod failure;
mod input;
mod output;
mod write_behind;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use cubetab::{Heading, Solver};
use failure::{Failure, report};
use input::Input;
use output::Output;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let command = args::plain_solve().unwrap_or_else(|| Cli::parse().command);
    run(command).unwrap_or_else(Failure::report)
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(args) => {
            let layout = args.layout.unwrap_or(args.problem.layout());
            filter(
                args.file.as_deref(),
                args.output.as_deref(),
                |input, output, note| {
                    Solver::new(args.problem)
                        .layout(layout)
                        .on_heading(note)
                        .solve(input, output)
                },
            )?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubetab", &mut script);
            Output::open(None)?.put(script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs `work` from an input to an output, and notes the headings that it skips.
fn filter(
    input: Option<&Path>,
    output: Option<&Path>,
    work: impl FnOnce(&File, &mut dyn Write, &(dyn Fn(&Heading) + Sync)) -> Result<(), cubetab::Error>,
) -> Result<(), Failure> {
    let (input, output) = (Input::open(input)?, Output::open(output)?);
    let note = |heading: &Heading| report(format_args!("{}:{heading}", input.name));
    let (worked, written) = write_behind::scope(&input.file, output.file(), |output| {
        work(&input.file, output, &note)
    });
    written.map_err(|error| output.failure(error))?;
    worked.map_err(|error| match error {
        cubetab::Error::Write(error) => output.failure(error),
        error => input.failure(error),
    })?;
    output.commit()
}
