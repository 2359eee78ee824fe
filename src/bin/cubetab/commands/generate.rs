//! `generate`.

use crate::args::{one_of, problem};
use crate::failure::Failure;
use crate::output::Output;
use cubetab::{Error, Generator, Problem, TestKind};

#[derive(clap::Args)]
pub struct Generate {
    #[arg(value_parser = problem())]
    problem: Problem,
    /// Which records to write
    #[arg(long, value_parser = one_of(TestKind::ALL, TestKind::description), default_value_t)]
    kind: TestKind,
    /// How many records [default: 1000 random ones, or one round of the others]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// The same seed gives the same bytes, everywhere and in every release
    #[arg(long, value_name = "S", default_value_t)]
    seed: u64,
}

impl Generate {
    pub fn run(self) -> Result<(), Failure> {
        let generator = Generator::new(self.problem).kind(self.kind).seed(self.seed);
        let generator = self.count.map_or(generator, |count| generator.count(count));
        let output = Output::open(None)?;
        generator.write(output.file()).map_err(|error| match error {
            Error::Write(error) => output.failure(error),
            error => error.into(),
        })
    }
}
