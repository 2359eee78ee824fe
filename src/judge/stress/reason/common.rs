//! What the reasons of all problems have in common.

use crate::display::styled::fact;
use crate::text::Excerpt;

#[derive(Clone, Debug)]
pub struct Reason {
    pub text: String,
    /// A caption and a drawing, or nothing.
    pub nets: String,
}

impl Reason {
    pub fn drawn(text: String, caption: &str, nets: &str) -> Self {
        let nets = fact("nets", caption) + nets;
        Self { text, nets }
    }
}

impl<T: Into<String>> From<T> for Reason {
    fn from(text: T) -> Self {
        Self {
            text: text.into(),
            nets: String::new(),
        }
    }
}

/// Checks that nothing is left of the output.
pub fn check_end<'a>(mut rest: impl Iterator<Item = &'a str>) -> Result<(), Reason> {
    match rest.next() {
        Some(word) => Err(format!("{} follows the last answer", Excerpt(word.as_bytes())).into()),
        None => Ok(()),
    }
}
