//! Tells a header from a cube of `canon` by the cube below it, where a header's names do not come again.

use crate::model::Layout;
use crate::text::label::Labels;
use crate::text::value::is_number;

/// What pandas writes above columns that have no names.
pub const COLUMN_NUMBERS: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

pub fn may_be_header(first: &Labels, second: &Labels) -> bool {
    let (mut names, faces) = (first.faces(), second.faces());
    // These two headers often share labels with their cubes.
    let is_initials = Layout::from_initials(&String::from_utf8_lossy(&names.concat())).is_some();
    if is_initials || first.texts().eq(COLUMN_NUMBERS.map(str::as_bytes)) {
        return faces.iter().any(|face| !names.contains(face));
    }
    // In a contest's input, cubes often have nothing in common.
    let are_joined = first.len() == 1 && second.len() == 1;
    let are_numbers = names.iter().chain(&faces).all(|face| is_decimal(face));
    names.sort();
    names.dedup();
    names.len() >= 5 && !share_a_face(first, second) && !are_joined && !are_numbers
}

pub fn share_a_face(one: &Labels, other: &Labels) -> bool {
    let faces = other.faces();
    one.faces().iter().any(|face| faces.contains(face))
}

/// With a decimal point or comma.
fn is_decimal(face: &[u8]) -> bool {
    is_number(String::from_utf8_lossy(face).replace(',', "."))
}
