//! Everything for hosting the problems on a judge: checker protocols, single source files and
//! problem packages. Needs the feature `judge`.
//!
//! ```
//! use cubetab::judge::{Language, Protocol, export};
//! use cubetab::{Problem, Verdict};
//!
//! let reply = Protocol::Testlib.reply(&Verdict::Accepted("3 cases".into()));
//! assert_eq!((reply.exit_code, reply.stderr.as_str()), (0, "ok 3 cases\n"));
//!
//! assert!(export::solution(Problem::Schemes, Language::C).contains("int main(void)"));
//! ```

mod call;
pub mod export;
mod facts;
mod package;
mod protocol;
mod rows;
mod statement;
pub mod stress;
mod template;
mod wording;

pub use call::Reply;
pub use export::Language;
pub use package::{Package, PackageFormat};
pub use protocol::{Protocol, ValidatorProtocol};
