//! From bytes to values: encodings, lines, headings and positions, for every problem alike.

mod heading;
mod label;
mod reader;
mod strict;
mod tidy;
mod tokens;
mod utf16;
mod value;
mod window;

pub use heading::{Heading, HeadingRule, is_capitalized};
pub use label::Label;
pub use reader::{Reader, Run};
pub use strict::Strict;
pub use tidy::Spacing;
pub use tokens::{Token, Tokens};
pub use value::Value;
pub use window::{WINDOW_BYTES, Window};
