//! The command line, and its help.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use cubetab::{Layout, Problem};
use std::path::PathBuf;

const SOLVE_EXAMPLES: &str = "\
Examples:
  $ echo 162534 | cubetab solve handedness
  right
  $ printf '2\\n1 2 6 4 5 3\\n4 3 6 2 5 1\\n' | cubetab solve schemes
  1
  1 2
  $ echo OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ | cubetab solve coloring
  OZZZZZ";

/// Answers questions about dice and cubes from tables made at build time
#[derive(Parser)]
#[command(version, after_help = SOLVE_EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

// Building only the chosen command keeps start-up short.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Solve a problem
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(Solve),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The input [default: standard input]
    pub file: Option<PathBuf>,
    /// Write to FILE, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The order of the faces, such as UFRBLD [default: the problem's own]
    #[arg(long, value_name = "ORDER")]
    pub layout: Option<Layout>,
}

/// Recognizes `solve PROBLEM`, as judges call it. On their inputs, starting the full parser would
/// be a tenth of the run.
pub fn plain_solve() -> Option<Command> {
    let [_, command, problem] = Vec::from_iter(std::env::args_os()).try_into().ok()?;
    let problem = Problem::from_name(problem.to_str()?)?;
    (command == "solve").then_some(Command::Solve(Solve {
        problem,
        file: None,
        output: None,
        layout: None,
    }))
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: &Problem| PossibleValue::new(problem.name()).alias(problem.alias());
    PossibleValuesParser::new(Problem::ALL.iter().map(value))
        .try_map(|name| Problem::from_name(&name).ok_or("no such problem"))
}
