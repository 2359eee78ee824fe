//! `explain`.

use crate::args::ProblemWithLayout;
use crate::failure::Failure;
use crate::output::print_styled;
use cubetab::inspect;
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  $ cubetab explain schemes 1 2 6 4 5 3
  $ cubetab explain schemes 126453 413625
  $ cubetab explain coloring OZZZZ ZOZZZ ZZOZZ ZZZOZ ZZZZO ZZZZZ
  $ cubetab explain coloring ABCOOO BCAOOO")]
pub struct Explain {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// The numbers of one die or two, a vision's words, or one cube or two as six letters each
    #[arg(required = true)]
    record: Vec<OsString>,
}

impl Explain {
    pub fn run(self) -> Result<(), Failure> {
        let problem = self.problem.problem;
        let layout = self.problem.layout();
        let record = self.record.join(" ".as_ref());
        let explanation = inspect::explain(problem, layout, record.as_encoded_bytes());
        print_styled(&explanation.map_err(|error| Failure::in_input("<record>", error))?)
    }
}
