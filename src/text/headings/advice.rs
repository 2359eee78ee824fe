//! The ways out that messages about headings give. Each must work at the first try.
//!
//! Those that `check` can give are short, since it cuts a message of over 200 bytes.

use crate::model::Layout;

/// It has no layout to paste, since that would be a guess.
pub const CHOOSE_LAYOUT: &str = "pass --layout with the columns' faces in order \
                                 (U up, D down, F front, B back, L left, R right)";

pub const COMMENT_TITLE: &str = "; if this line is a title, \"# \" before it makes it a comment";
pub const REMOVE_TITLE: &str = "; if this line is a title, remove it";
pub const REMOVE_HEADER: &str =
    "; if this line is a heading, pass --layout with any order that it gives, and remove it";

/// For the first header, whose order `named` is not the one in use.
pub fn on_other_order(named: Layout) -> String {
    format!(
        "; if the line does not give the order of the values, remove it; \
         if it does, pass --layout {named}"
    )
}

/// For a second header above the first record, in another order than the first.
pub fn on_rival_header(named: Layout) -> String {
    format!(
        "; if it gives no order, remove it; \
         if it does, remove the headers above and pass --layout {named}"
    )
}

/// For a header below some cubes, in another order than theirs. No layout suits both tables.
pub fn on_joined_header(in_use: Layout) -> String {
    format!(
        "; if it is no cube, remove it, and write any table that it heads in the order {in_use}"
    )
}

/// For a later header in the order that is in use.
pub const ON_SPARE_HEADER: &str = "; if it is no cube, remove it";

/// With `--no-header`, a real header would come out as a cube.
pub const ON_CUBE: &str = "; if it is a cube, remove any real header and pass --no-header";
