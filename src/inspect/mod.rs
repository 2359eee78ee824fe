//! Shows what is in the tables: dumps, explanations and the atlas. Needs the feature `inspect`.
//!
//! ```
//! use cubetab::inspect::{self, Format};
//! use cubetab::{Problem, tables::Table};
//!
//! assert!(inspect::dump(Table::Labelings, Format::Csv).starts_with("labeling,class\n123456,0\n"));
//!
//! let problem = Problem::Handedness;
//! let explanation = inspect::explain(problem, problem.layout(), b"162534")?;
//! assert!(explanation.to_string().ends_with("right\n"));
//! # Ok::<(), cubetab::Error>(())
//! ```

mod atlas;
mod dump;
mod explain;
mod sheet;
mod slots;

pub use crate::display::styled::StyledText;
pub use atlas::atlas;
pub use dump::{dump, dump_with_slots, source, summary};
pub use explain::explain;
pub use sheet::Format;
