//! The command line, and its help.

use crate::judge::protocol::{Protocol, ValidatorProtocol};
use crate::judge::{export::Language, package};
use crate::{bench, inspect::dump, sheet};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use cubetab::{Layout, Problem, TestKind};
use std::ffi::OsString;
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
    /// Judge a contestant's output, as a judge's checker
    Check(Check),
    /// Hold an input to the statement's exact format
    Validate(Validate),
    /// Write a test input
    Generate(Generate),
    /// Print a single source file for a judge
    #[command(subcommand)]
    Export(Export),
    /// Write a complete problem package
    Package {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// A new or empty directory. Its name is the problem's short name: a to z and digits
        #[arg(value_name = "DIR")]
        directory: PathBuf,
        #[arg(long, value_enum, default_value_t)]
        format: package::Format,
    },
    /// List the tables, or print one's rows
    Tables {
        table: Option<dump::Name>,
        #[arg(long, value_enum, default_value_t)]
        format: sheet::Format,
    },
    /// Show one record's way to its answer
    #[command(after_help = "Example:\n  $ cubetab explain schemes 1 2 6 4 5 3")]
    Explain {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// The order of the faces, such as UFRBLD [default: the problem's own]
        #[arg(long, value_name = "ORDER")]
        layout: Option<Layout>,
        /// A die's numbers, or a vision's words
        #[arg(required = true)]
        record: Vec<OsString>,
    },
    /// Write a web page that draws the tables
    Atlas {
        /// Write to FILE, which is replaced only on success
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print the canonical form of the cube on each line
    #[command(after_help = "Example:\n  $ cubetab canon cubes.txt | sort | uniq -c")]
    Canon {
        /// Lines of six characters, or of six separated labels [default: standard input]
        file: Option<PathBuf>,
        /// The order in which faces are read and printed
        #[arg(long, value_name = "ORDER", default_value_t = Layout::LRUFDB)]
        layout: Layout,
    },
    /// Time the solvers on data in memory
    Bench {
        /// [default: all three]
        #[arg(value_parser = problem())]
        problem: Option<Problem>,
        /// How many records of each problem
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
        count: u64,
        #[arg(long, value_enum, default_value_t)]
        format: bench::Format,
    },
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

#[derive(Args)]
pub struct Check {
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// How the judge calls its checker
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    pub protocol: Protocol,
    /// The order of the faces, such as UFRBLD [default: the problem's own]
    #[arg(long, value_name = "ORDER")]
    pub layout: Option<Layout>,
    /// The test's input IN, the contestant's output OUT and the jury's answer ANS, in the
    /// protocol's order
    #[arg(value_name = "ARG")]
    pub arguments: Vec<OsString>,
}

#[derive(Args)]
pub struct Validate {
    #[arg(value_parser = problem())]
    pub problem: Problem,
    /// The input [default: standard input]
    pub file: Option<PathBuf>,
    /// How the judge hears the result
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    pub protocol: ValidatorProtocol,
    /// What judges pass to testlib's validators. No rule depends on it.
    #[arg(
        long = "testset",
        aliases = ["group", "testOverviewLogFileName", "testMarkupFileName", "testCase", "testCaseFileName"],
        hide = true
    )]
    _ignored: Vec<OsString>,
}

#[derive(Args)]
pub struct Generate {
    #[arg(value_parser = problem())]
    pub problem: Problem,
    #[arg(long, value_enum, default_value_t)]
    pub kind: Kind,
    /// How many records [default: 1000 random ones, or one round of the others]
    #[arg(long, value_name = "N")]
    pub count: Option<u64>,
    /// The same seed gives the same bytes, everywhere and in every release
    #[arg(long, value_name = "S", default_value_t)]
    pub seed: u64,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Kind {
    /// For coloring, a mix of no, one and two answers
    #[default]
    Random,
    /// All 48 standard dice, 720 labelings or 150 signatures
    Exhaustive,
    /// Records that defeat plausible wrong solutions
    Tricky,
}

impl From<Kind> for TestKind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Random => Self::Random,
            Kind::Exhaustive => Self::Exhaustive,
            Kind::Tricky => Self::Tricky,
        }
    }
}

#[derive(Subcommand)]
pub enum Export {
    /// A solution that needs only the standard library
    Solution {
        #[arg(value_parser = problem())]
        problem: Problem,
        #[arg(long, value_enum)]
        lang: Language,
    },
    /// A checker in C, with the verdicts of `cubetab check`
    Checker {
        #[arg(value_parser = problem())]
        problem: Problem,
        /// How the judge calls its checker
        #[arg(long, value_name = "NAME", value_enum, default_value_t)]
        protocol: Protocol,
    },
    /// The tables and their lookups, as one header for C99 and C++
    Header,
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: &Problem| PossibleValue::new(problem.name()).alias(problem.alias());
    PossibleValuesParser::new(Problem::ALL.iter().map(value))
        .try_map(|name| Problem::from_name(&name).ok_or("no such problem"))
}
