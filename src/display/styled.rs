//! Text with terminal colours.

use anstyle::Style;
use std::fmt;

/// Text for people to read. It displays without colours. Its wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StyledText(pub(crate) String);

impl StyledText {
    /// The text with ANSI escape codes for its colours.
    pub fn ansi(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for StyledText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        anstream::adapter::strip_str(&self.0).fmt(f)
    }
}

/// One line of an explanation: a name in bold, then its value.
pub fn fact(name: &str, value: impl fmt::Display) -> String {
    format!("{0}{name:16}{0:#}{value}\n", Style::new().bold())
}
