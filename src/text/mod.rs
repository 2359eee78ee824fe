//! From bytes to values: encodings, lines, headings and positions, for every problem alike.

mod error;
mod heading;
mod label;
mod reader;
mod strict;
mod tidy;
mod tokens;
mod utf16;
mod value;
mod window;
mod writer;

pub use error::{Cause, Error, Excerpt, InputError, Position, Result, counted};
pub use heading::{Heading, HeadingRule, is_capitalized};
pub use label::Label;
pub use reader::{Reader, Run};
pub use strict::Strict;
pub use tidy::Spacing;
pub use tokens::{Token, Tokens};
pub use value::Value;
pub use window::Window;
pub use writer::Writer;
