//! Arguments in, exit code out.

mod args;
mod directory;
mod failure;
mod input;
mod output;
mod parse;
mod write_behind;

use crate::judge::{check, export, package};
use args::{Cli, Command, Export};
use clap::CommandFactory;
use cubetab::{Generator, Heading, Layout, Problem, Solver};
use failure::{Failure, report};
use input::Input;
use output::Output;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    match parse::command(std::env::args_os().collect()) {
        Ok(command) => run(command).unwrap_or_else(Failure::report),
        Err(code) => code,
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(args) => {
            filter(
                args.file.as_deref(),
                args.output.as_deref(),
                |input, output, note| {
                    solver(args.problem, args.layout)
                        .on_heading(note)
                        .solve(input, output)
                },
            )?;
        }
        Command::Check(args) => {
            let solver = solver(args.problem, args.layout);
            return Ok(check::run(solver, args.protocol, &args.arguments));
        }
        Command::Validate(args) => {
            let input = Input::open(args.file.as_deref())?;
            let result = args.problem.validate(&input.file);
            let code = args.protocol.exit_code(result.is_ok());
            match result {
                Ok(()) => {}
                Err(cubetab::Error::Input(error)) => report(format_args!("{}:{error}", input.name)),
                Err(error) => return Err(input.failure(error)),
            }
            return Ok(code.into());
        }
        Command::Generate(args) => {
            let generator = Generator::new(args.problem)
                .kind(args.kind.into())
                .seed(args.seed);
            let generator = args.count.map_or(generator, |count| generator.count(count));
            let output = Output::open(None)?;
            generator
                .write(output.file())
                .map_err(|error| match error {
                    cubetab::Error::Write(error) => output.failure(error),
                    error => error.into(),
                })?;
        }
        Command::Export(what) => Output::open(None)?.put(match what {
            Export::Solution { problem, lang } => export::solution(problem, lang),
            Export::Checker { problem, protocol } => export::checker(problem, protocol),
            Export::Header => export::header(),
        })?,
        Command::Package {
            problem,
            directory,
            format,
        } => {
            directory::create(&directory, &package::files(problem, format)?)?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubetab", &mut script);
            Output::open(None)?.put(script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn solver<'a>(problem: Problem, layout: Option<Layout>) -> Solver<'a> {
    Solver::new(problem).layout(layout.unwrap_or(problem.layout()))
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
