//! Reads records in bulk, and knows no syntax.
//!
//! Once the `Reader` has accepted a record, the records after it that differ only in their values must
//! mean the same, so `fast_path` hands them over as a `run`. If only the amount of space varies,
//! `squeeze` takes that out first. If a run goes on through a large file, `split` shares it with a
//! second thread.
//!
//! Whatever is declined goes to the `Reader`, so removing all this would change nothing but the speed.
//! `Engine::General` does so, and the tests and fuzz targets compare the two.

pub mod fast_path;
pub mod run;
pub mod split;
mod squeeze;
