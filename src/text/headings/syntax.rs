//! What the start of an input means to the one who reads it.

use crate::model::Layout;
use crate::text::error::Result;
use crate::text::reader::Reader;

pub const MAX_HEADINGS: usize = 8;
pub const MAX_HEADING_BYTES: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// Only empty cells.
    Blank,
    Comment,
    /// A heading only if a record follows.
    Title,
    /// A record, or too close to one to be skipped.
    Data,
}

pub struct Syntax<'a> {
    pub classify: &'a dyn Fn(&[u8]) -> Line,
    /// How many values a line has.
    pub count_values: fn(&[u8]) -> usize,
    /// Finds where reading can start. After a title it must.
    pub seek_record: fn(&mut Reader) -> Result<bool>,
    /// The order in which a record's faces are read, or `None` if no line can be a header.
    pub layout: Option<Layout>,
    /// Whether the caller chose that order, and so has answered for a header of unknown names.
    pub is_layout_chosen: bool,
    /// Whether any text can be a value, so that a line which names the faces may be a cube.
    pub has_labels: bool,
}
