//! What each problem must provide.

use super::checker::Checker;
use super::engine::Engine;
use super::random::Random;
use super::record::Record;
use super::test_kind::TestKind;
use crate::model::Layout;
use crate::text::{Reader, Result, Strict, Values, Writer};

/// How a problem's inputs are read, written, solved and checked. `judge::facts` has the rest of
/// what differs between problems: limits, titles and samples.
#[cfg_attr(not(feature = "judge"), expect(dead_code, reason = "for reports"))]
pub struct Rules {
    pub name: &'static str,
    pub alias: &'static str,
    pub layout: Layout,
    pub values: Values,
    /// What the statement puts between a record's six values.
    pub separator: &'static str,
    /// Whether an input starts with the number of its records.
    pub has_count: bool,
    /// Whether all the records of an input have one answer together.
    pub is_one_case: bool,
    /// What a report calls one record.
    pub one_record: &'static str,
    pub many_records: &'static str,
    /// What a report calls the records of [`TestKind::Exhaustive`].
    pub domain: &'static str,
    /// Whether those are all the valid records that there are.
    pub is_domain_whole: bool,
    pub solve: fn(&mut Reader, &Writer, Layout, Engine) -> Result<()>,
    /// Reads the record that starts here.
    pub read_record: fn(&mut Reader, Layout) -> Result<Record>,
    /// What the output says about one record, for an explanation.
    pub describe_answer: fn(Record, Layout) -> Option<String>,
    /// Gives the checker the right answers. Returns how many of `checked_unit` they have.
    pub check: fn(&mut Reader, &mut Checker, Layout, Engine) -> Result<u64>,
    /// What a checker's message counts: `case` or `line`.
    pub checked_unit: &'static str,
    /// The last argument is the largest count that an input may start with.
    pub validate: fn(&mut Strict, Layout, u64) -> Result<()>,
    /// Makes one round of test records. A strong round of dice has as many as the last argument says.
    pub generate: fn(TestKind, &mut Random, usize) -> Vec<Record>,
    /// Inputs like these records but easier to read, the boldest change first.
    pub simplify: fn(&[Record], Layout) -> Vec<Vec<Record>>,
}
