//! What the caller says about an input.

use super::line::Kind;
use super::{kind_in_canon, kind_in_solver, split};
use crate::model::Layout;
use crate::text::bulk::run::Values;
use crate::text::label::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// The lines themselves must tell.
    Possible,
    /// The first line that is no comment is one, whatever it holds.
    Present,
    /// No line gives the order of the faces.
    Absent,
}

#[derive(Clone, Copy)]
pub struct Syntax {
    pub values: Values,
    pub header: Header,
    pub own_layout: Layout,
    /// Whoever chooses one has answered for any heading that we cannot read.
    pub chosen_layout: Option<Layout>,
}

impl Syntax {
    pub fn layout(&self) -> Layout {
        self.chosen_layout.unwrap_or(self.own_layout)
    }

    /// Whether any text can be a value, as in `canon`.
    pub(super) fn has_labels(&self) -> bool {
        self.values == Values::Characters
    }

    /// The way out for a line that may be a cube. With `--no-header`, a real header would become one.
    pub(super) fn advice_on_cube(&self) -> &'static str {
        match self.header {
            Header::Present => {
                "; if it is a cube, remove any real header and pass --no-header, not --header"
            }
            _ => "; if it is a cube, remove any real header and pass --no-header",
        }
    }

    pub(super) fn classify(&self, line: &[u8]) -> Kind {
        match self.has_labels() {
            true => kind_in_canon::classify(line, self.header != Header::Absent),
            false => kind_in_solver::classify(line, self.values),
        }
    }

    /// 0 if `canon` cannot read the line.
    pub(super) fn count_values(&self, line: &[u8]) -> usize {
        match self.has_labels() {
            true => Labels::of(line).map_or(0, |labels| labels.len()),
            false => split::values(line).len(),
        }
    }
}
