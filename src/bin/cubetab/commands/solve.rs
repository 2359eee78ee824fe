//! `solve` and `canon`, which read records and write answers.

use crate::args::ProblemWithLayout;
use crate::failure::{Failure, report};
use crate::input::{Input, is_same_file};
use crate::output::Output;
use cubetab::{Canonicalizer, Error, Heading, Layout};
use std::fs::File;
use std::path::{Path, PathBuf};

pub const EXAMPLES: &str = "\
Examples:
  $ echo 162534 | cubetab solve handedness
  right
  $ printf '2\\n1 2 6 4 5 3\\n4 3 6 2 5 1\\n' | cubetab solve schemes
  1
  1 2
  $ echo OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ | cubetab solve coloring
  OZZZZZ";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Write to FILE, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let input = self.file.as_deref();
        let output = self.output.as_deref();
        filter(input, output, |input, output, note| {
            self.problem
                .solver()
                .on_heading(note)
                .solve_file(input, output)
        })
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  $ cubetab canon cubes.txt | sort | uniq -c")]
pub struct Canon {
    /// Lines of six characters, or of six separated labels [default: standard input]
    file: Option<PathBuf>,
    /// The order in which faces are read and printed [default: LRUFDB]
    #[arg(long, value_name = "ORDER")]
    layout: Option<Layout>,
    /// The first line that is no comment is a header, whatever it holds
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// No line is a header, even if it names the faces
    #[arg(long)]
    no_header: bool,
}

impl Canon {
    pub fn run(self) -> Result<(), Failure> {
        filter(self.file.as_deref(), None, |input, output, note| {
            let mut canonicalizer = Canonicalizer::new()
                .header(self.header)
                .no_header(self.no_header);
            if let Some(layout) = self.layout {
                canonicalizer = canonicalizer.layout(layout);
            }
            canonicalizer
                .on_heading(note)
                .canonicalize_file(input, output)
        })
    }
}

/// Runs `work` from an input to an output, and reports the headings that it skips.
fn filter(
    input: Option<&Path>,
    output: Option<&Path>,
    work: impl FnOnce(&File, &File, &(dyn Fn(&Heading) + Sync)) -> Result<(), Error>,
) -> Result<(), Failure> {
    let input = Input::open(input)?;
    let output = Output::open(output)?;
    // The answers would be read as more input, until the disk is full.
    if is_same_file(&input.file, output.file()) {
        let cause = "the input is also the output; write to another file";
        return Err(Failure::at(&input.name, cause));
    }
    let note = |heading: &Heading| report(format_args!("{}:{heading}", input.name));
    work(&input.file, output.file(), &note).map_err(|error| match error {
        Error::Write(error) => output.failure(error),
        error => Failure::in_input(&input.name, error),
    })?;
    output.commit()
}
