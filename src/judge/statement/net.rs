//! The unfolded cube that shows which position in a record describes which face.

use crate::judge::template::fill;
use crate::model::{Cube, Face, Layout};

/// The paragraph that stands for the drawing in a statement's source.
pub const PLACEHOLDER: &str = "{net}";

pub struct Net(pub [Square; 6]);

pub struct Square {
    face: Face,
    pub column: u8,
    pub row: u8,
    /// The face's position in a record, from 1.
    pub number: u8,
    pub legend: &'static str,
}

impl Net {
    pub fn new(layout: Layout, [left, front, right, back]: [&'static str; 4]) -> Self {
        let numbers = Cube::new([1, 2, 3, 4, 5, 6], layout);
        let square = |face, column, row, legend| Square {
            face,
            column,
            row,
            number: numbers[face],
            legend,
        };
        Self([
            square(Face::Up, 1, 0, "top"),
            square(Face::Left, 0, 1, left),
            square(Face::Front, 1, 1, front),
            square(Face::Right, 2, 1, right),
            square(Face::Back, 3, 1, back),
            square(Face::Down, 1, 2, "bottom"),
        ])
    }

    /// Fills in a template that has `{U-number}`, `{U-legend}` and the like for each face.
    pub fn draw(&self, path: &str) -> String {
        // In Markdown the drawing is text, so a value must be as wide as its placeholder.
        let width = if path.ends_with(".md") { 10 } else { 0 };
        let values = self.0.iter().flat_map(|square| {
            let Square {
                face,
                number,
                legend,
                ..
            } = square;
            [
                (format!("{face}-number"), format!("{number:^width$}")),
                (format!("{face}-legend"), format!("{legend:^width$}")),
            ]
        });
        fill(path, &Vec::from_iter(values)).trim_end().into()
    }
}
