//! What each problem must provide.

use super::checker::Checker;
use super::engine::Engine;
use super::random::Random;
use super::test_kind::TestKind;
use crate::model::{Die, Layout, Vision};
use crate::text::{Reader, Result, Strict, Values, Writer};

/// One record of a problem's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// Of `handedness` or `schemes`.
    Die(Die),
    /// Of `coloring`.
    Vision(Vision),
}

/// All that differs between problems.
pub struct Rules {
    pub name: &'static str,
    pub alias: &'static str,
    pub layout: Layout,
    pub values: Values,
    pub solve: fn(&mut Reader, &Writer, Layout, Engine) -> Result<()>,
    /// Reads the record that starts here.
    pub read_record: fn(&mut Reader, Layout) -> Result<Record>,
    /// Gives the checker the right answers. Returns how many of `checked_unit` there were.
    pub check: fn(&mut Reader, &mut Checker, Layout, Engine) -> Result<u64>,
    /// What a checker's message counts: `case` or `line`.
    pub checked_unit: &'static str,
    pub validate: fn(&mut Strict) -> Result<()>,
    /// Makes one round of test records, each without its line end.
    pub generate: fn(TestKind, &mut Random) -> Vec<String>,
    /// Whether an input starts with the number of its records.
    pub has_count: bool,
}
