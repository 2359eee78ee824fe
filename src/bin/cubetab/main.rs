//! The `cubetab` program: arguments, files, terminals and exit codes. The library does the rest.

mod args;
mod commands;
mod directory;
mod failure;
mod input;
mod interrupt;
mod judge_call;
mod output;
mod programs;
mod progress;
mod runner;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{bench, check, explain, export, generate, inspect, package, solve, test, validate};
use failure::Failure;
use programs::Standing;
use std::process::ExitCode;

/// Answers questions about dice and cubes from tables made at build time
#[derive(Parser)]
#[command(version, after_help = solve::EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building only the chosen command keeps start-up short.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Solve a problem
    Solve(solve::Solve),
    /// Test programs, and find the smallest input on which each is wrong
    Test(test::Test),
    /// Check a contestant's output, as a judge's checker does
    Check(check::Check),
    /// Check that an input has exactly the statement's format
    Validate(validate::Validate),
    /// Write a test input
    Generate(generate::Generate),
    /// Print a single source file for a judge
    #[command(subcommand)]
    Export(export::Export),
    /// Write a complete problem package
    Package(package::WritePackage),
    /// List the tables, or print the rows of one
    Tables(inspect::Tables),
    /// Explain a record or a cube, or compare two dice or cubes
    Explain(explain::Explain),
    /// Write a web page that draws the tables
    Atlas(inspect::Atlas),
    /// Print the canonical form of the cube on each line
    Canon(solve::Canon),
    /// Time programs against cubetab, or the solvers on data in memory
    Bench(bench::Bench),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    if let Some(code) = runner::launcher::run_if_called() {
        return code;
    }
    let arguments = judge_call::sorted(std::env::args_os().collect());
    match Cli::try_parse_from(&arguments) {
        Ok(cli) => {
            let code = run(cli.command).unwrap_or_else(|failure| failure.report(ExitCode::FAILURE));
            #[cfg(unix)]
            interrupt::end_by_signal();
            code
        }
        Err(error)
            if error.use_stderr() && arguments.get(1).is_some_and(|name| name == "check") =>
        {
            check::wrong_call(&error, &arguments)
        }
        // clap quotes arguments as they are, so take its error from a copy without control characters.
        Err(error) => {
            let escaped = Cli::try_parse_from(arguments.iter().map(failure::printable));
            escaped.err().unwrap_or(error).exit()
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve(command) => command.run()?,
        Command::Test(command) => return Ok(Standing::exit_code(command.run())),
        Command::Check(command) => return Ok(command.run()),
        Command::Validate(command) => return command.run(),
        Command::Generate(command) => command.run()?,
        Command::Export(command) => command.run()?,
        Command::Package(command) => command.run()?,
        Command::Tables(command) => command.run()?,
        Command::Explain(command) => command.run()?,
        Command::Atlas(command) => command.run()?,
        Command::Canon(command) => command.run()?,
        Command::Bench(command) => return command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cubetab", &mut script);
            output::print(script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
