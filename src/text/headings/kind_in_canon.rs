//! Tells a comment or a header from a cube of `canon`, where any text can be a label.

use super::line::{Kind, MAX_HEADING_BYTES, is_blank};
use super::{face_names, split};
use crate::model::Layout;
use crate::text::label::Labels;
use std::array;
use unicode_segmentation::UnicodeSegmentation;

pub fn classify(line: &[u8], may_be_header: bool) -> Kind {
    if is_comment(line) {
        Kind::Comment
    } else if is_blank(line) {
        Kind::Blank
    } else if may_be_header && face_names::order(&[line]).is_some() && !stays_a_cube(line) {
        Kind::Title
    } else {
        Kind::Data
    }
}

/// Whether `line` is no header, even if it names each face once.
fn stays_a_cube(line: &[u8]) -> bool {
    let Some(labels) = Labels::of(line) else {
        return false;
    };
    match labels.len() {
        _ if labels.has_fields() => false,
        1 => true,
        6 => {
            // Each label is taken by itself, so that turning a cube cannot make a header of it.
            let parts: [_; 6] = array::from_fn(|index| labels.get(index).text);
            is_rubiks_notation(line) || face_names::order(&parts).is_none()
        }
        _ => false,
    }
}

/// Such as `U D F B L R`, or `U' D' F' B' L' R'`.
fn is_rubiks_notation(line: &[u8]) -> bool {
    let letters = String::from_utf8_lossy(line).replace(|c: char| !c.is_alphanumeric(), "");
    Layout::from_initials(&letters).is_some()
}

/// Labels may start with `#`, so not every line that does is a comment.
pub fn is_comment(line: &[u8]) -> bool {
    if !line.starts_with(b"#") || line.len() > MAX_HEADING_BYTES {
        return false;
    }
    let words = Vec::from_iter(split::words(line));
    let is_tag = |word: &[u8]| {
        word.starts_with(b"#")
            && String::from_utf8_lossy(&word[1..]).starts_with(char::is_alphanumeric)
    };
    let first = String::from_utf8_lossy(words[0]);
    let name = &first[1..];
    let is_cube = match words.len() {
        // `#..#..`, but not `#cubes`.
        1 => first.graphemes(true).count() == 6 && !name.starts_with(char::is_alphabetic),
        // `#ff0000 red …` or `#red #green #blue …`.
        _ => {
            let is_color =
                matches!(name.len(), 6 | 8) && name.chars().all(|c| c.is_ascii_hexdigit());
            is_color || is_tag(words[0]) && words.iter().filter(|word| is_tag(word)).count() >= 3
        }
    };
    !is_cube
}
