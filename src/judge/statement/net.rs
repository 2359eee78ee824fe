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
    /// The face's position in a record. A bare number could be taken for the pips on it.
    pub number: &'static str,
    pub legend: &'static str,
}

impl Net {
    pub fn new(layout: Layout, [left, front, right, back]: [&'static str; 4]) -> Self {
        let numbers = Cube::new(["1st", "2nd", "3rd", "4th", "5th", "6th"], layout);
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
        let value = |face, name, text| (format!("{face}-{name}"), format!("{text:^width$}"));
        let numbers = self.0.iter().map(|s| value(s.face, "number", s.number));
        let legends = self.0.iter().map(|s| value(s.face, "legend", s.legend));
        let values: Vec<_> = numbers.chain(legends).collect();
        fill(path, &values).trim_end().into()
    }
}
