//! Tests a program, finds the smallest input on which it is wrong, and says why. Needs the
//! feature `judge`.
//!
//! Nothing here starts a process. The caller gives a [`Tester`] a function that runs the program.
//!
//! ```
//! use cubetab::Problem;
//! use cubetab::judge::stress::{Ending, Execution, Outcome, Tester};
//! use std::{process::ExitStatus, time::Duration};
//!
//! let mut suite = Tester::new(Problem::Handedness).suite();
//! let report = suite.test(|input, _activity| {
//!     let output = "right\n".repeat(input.lines().count());
//!     let ending = Ending::Exited(ExitStatus::default());
//!     Ok(Execution::new(ending, output.into(), Vec::new(), Duration::ZERO))
//! })?;
//! assert_eq!(report.verdict(), Outcome::Wrong);
//! assert_eq!(report.failing_input(), Some("162543\n"));
//! assert!(report.reason().unwrap().starts_with("die 1 is left-handed"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod excerpt;
mod execution;
mod hint;
mod history;
mod order;
mod outcome;
mod reason;
mod referee;
mod report;
mod report_json;
mod report_text;
mod shrink;
mod stage;
mod subject;
mod suite;
mod symptom;
mod task;
mod tester;
mod trial;

pub use execution::{Ending, Execution};
pub use outcome::Outcome;
pub use referee::Referee;
pub use report::Report;
pub use stage::Stage;
pub use suite::Suite;
pub use tester::{Tester, largest_test, time_limit};
