//! Arguments in, exit code out.

mod args;
mod directory;
mod failure;
mod input;
mod output;
mod parse;
mod write_behind;

pub use failure::Failure;

use crate::bench;
use crate::inspect::{atlas, dump, explain};
use crate::judge::{check, export, package};
use anstream::{AutoStream, ColorChoice};
use args::{Cli, Command, Export, Generate, Validate};
use clap::CommandFactory;
use cubetab::{Canonicalizer, Error, Generator, Heading, Layout, Problem, Solver};
use failure::report;
use input::Input;
use output::Output;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::slice;

pub fn main() -> ExitCode {
    match parse::command(std::env::args_os().collect()) {
        Ok(command) => run(command).unwrap_or_else(Failure::report),
        Err(code) => code,
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(args) => filter(
            args.file.as_deref(),
            args.output.as_deref(),
            |input, output, note| {
                solver(args.problem, args.layout)
                    .on_heading(note)
                    .solve(input, output)
            },
        ),
        Command::Check(args) => {
            let solver = solver(args.problem, args.layout);
            return Ok(check::run(solver, args.protocol, &args.arguments));
        }
        Command::Validate(args) => return validate(&args),
        Command::Generate(args) => generate(&args),
        Command::Export(what) => print(match what {
            Export::Solution { problem, lang } => export::solution(problem, lang),
            Export::Checker { problem, protocol } => export::checker(problem, protocol),
            Export::Header => export::header(),
        }),
        Command::Package {
            problem,
            directory,
            format,
        } => directory::create(&directory, &package::files(problem, format)?),
        Command::Tables { table, format } => {
            print(table.map_or_else(dump::summary, dump::rows).render(format))
        }
        Command::Explain {
            problem,
            layout,
            record,
        } => explain(problem, layout, &record),
        Command::Atlas { output } => Output::open(output.as_deref())?.put(atlas::page()),
        Command::Canon { file, layout } => filter(file.as_deref(), None, |input, output, note| {
            Canonicalizer::new()
                .layout(layout)
                .on_heading(note)
                .canonicalize(input, output)
        }),
        Command::Bench {
            problem,
            count,
            format,
        } => print(bench::run(
            problem.as_ref().map_or(Problem::ALL, slice::from_ref),
            count,
            format,
        )?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubetab", &mut script);
            print(script)
        }
    }
    .map(|()| ExitCode::SUCCESS)
}

fn print(content: impl AsRef<[u8]>) -> Result<(), Failure> {
    Output::open(None)?.put(content)
}

fn solver<'a>(problem: Problem, layout: Option<Layout>) -> Solver<'a> {
    Solver::new(problem).layout(layout.unwrap_or(problem.layout()))
}

/// Runs `work` from an input to an output, and notes the headings that it skips.
fn filter(
    input: Option<&Path>,
    output: Option<&Path>,
    work: impl FnOnce(&File, &mut dyn Write, &(dyn Fn(&Heading) + Sync)) -> Result<(), Error>,
) -> Result<(), Failure> {
    let (input, output) = (Input::open(input)?, Output::open(output)?);
    let note = |heading: &Heading| report(format_args!("{}:{heading}", input.name));
    let (worked, written) = write_behind::scope(&input.file, output.file(), |output| {
        work(&input.file, output, &note)
    });
    written.map_err(|error| output.failure(error))?;
    worked.map_err(|error| match error {
        Error::Write(error) => output.failure(error),
        error => Failure::in_input(&input.name, error),
    })?;
    output.commit()
}

fn validate(args: &Validate) -> Result<ExitCode, Failure> {
    let input = Input::open(args.file.as_deref())?;
    let result = args.problem.validate(&input.file);
    match &result {
        Ok(()) => {}
        Err(Error::Input(error)) => report(format_args!("{}:{error}", input.name)),
        Err(error) => return Err(Failure::at(&input.name, error)),
    }
    Ok(args.protocol.exit_code(result.is_ok()).into())
}

fn generate(args: &Generate) -> Result<(), Failure> {
    let generator = Generator::new(args.problem)
        .kind(args.kind.into())
        .seed(args.seed);
    let generator = args.count.map_or(generator, |count| generator.count(count));
    let output = Output::open(None)?;
    generator.write(output.file()).map_err(|error| match error {
        Error::Write(error) => output.failure(error),
        error => error.into(),
    })
}

fn explain(problem: Problem, layout: Option<Layout>, words: &[OsString]) -> Result<(), Failure> {
    let record = words.join(" ".as_ref());
    let text = explain::record(
        problem,
        layout.unwrap_or(problem.layout()),
        record.as_encoded_bytes(),
    )
    .map_err(|error| Failure::in_input("<record>", error))?;
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => print(anstream::adapter::strip_str(&text).to_string()),
        _ => print(text),
    }
}
