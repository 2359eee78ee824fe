//! `explain`.

use crate::args::ProblemWithLayout;
use crate::failure::Failure;
use crate::output::print_styled;
use cubetab::inspect;
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  $ cubetab explain schemes 1 2 6 4 5 3
  $ cubetab explain schemes 126453 413625")]
pub struct Explain {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// The numbers of one die or two, or a vision's words
    #[arg(required = true)]
    record: Vec<OsString>,
}

impl Explain {
    pub fn run(self) -> Result<(), Failure> {
        let (problem, layout) = (self.problem.problem, self.problem.layout());
        let record = self.record.join(" ".as_ref());
        let explanation = inspect::explain(problem, layout, record.as_encoded_bytes());
        print_styled(&explanation.map_err(|error| Failure::in_input("<record>", error))?)
    }
}
