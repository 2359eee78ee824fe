//! The judge problems. Each has a folder that fills in its [`Rules`](rules::Rules).

mod canon;
mod checker;
mod classify;
mod coloring;
pub mod dice;
mod engine;
mod generator;
mod handedness;
mod problem;
mod random;
mod record;
mod rules;
mod schemes;
mod solver;
mod test_kind;

pub use canon::Canonicalizer;
pub use checker::Verdict;
#[cfg(feature = "judge")]
pub use coloring::IMPOSSIBLE;
pub use engine::Engine;
pub use generator::Generator;
pub use problem::{Problem, ProblemError};
pub use record::Record;
#[cfg(feature = "judge")]
pub use schemes::SHAPES;
pub use solver::Solver;
#[cfg(feature = "judge")]
pub use test_kind::JUDGES_RECORDS;
pub use test_kind::TestKind;
