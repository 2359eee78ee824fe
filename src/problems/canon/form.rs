//! Writes a cube's canonical form so that it reads back as the same cube.

use crate::model::{Cube, Layout};
use crate::text::{
    Cause, Labels, Reader, Result, Value, has_separator, headings, joined_faces, list,
};
use std::{array, iter};

/// Puts the canonical form of a line's cube in `line`, which stays empty if there is none.
pub fn canonical_line(
    reader: &Reader,
    labels: &Labels,
    layout: Layout,
    line: &mut Vec<u8>,
) -> Result<()> {
    line.clear();
    let first_len = match labels.len() {
        0 => return Ok(()),
        1 => write_joined(labels.get(0), layout, line)?,
        6 => {
            let cube = Cube::new(array::from_fn(|i| labels.get(i).text), layout);
            write_separated(cube.canonical().labels(layout), line)
        }
        7.. => {
            let expected = "the end of the line after 6 labels";
            return Err(labels.get(6).mismatch(Cause::Unexpected, expected));
        }
        count => return Err(reader.incomplete(count, "labels")),
    };
    // Quote a first label that would read back as a comment, or as the byte-order mark of UTF-16.
    if headings::is_comment(line) || matches!(line[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
        line.insert(first_len, b'"');
        line.insert(0, b'"');
    }
    line.push(b'\n');
    Ok(())
}

/// Writes the form of a cube that is one word. Like the next, it returns the first word's length.
fn write_joined(word: Value, layout: Layout, line: &mut Vec<u8>) -> Result<usize> {
    let text = Some(word.text).filter(|text| !has_separator(text));
    // Bytes compare much faster than slices do.
    if let Some(&[a, b, c, d, e, f]) = text.filter(|text| text.is_ascii()) {
        let cube = Cube::new([a, b, c, d, e, f], layout);
        line.extend(cube.canonical().labels(layout));
        return Ok(line.len());
    }
    let unexpected = || word.mismatch(Cause::Unexpected, "six characters, or six separated labels");
    let cube = Cube::new(text.and_then(joined_faces).ok_or_else(unexpected)?, layout);
    let faces = cube.canonical().labels(layout);
    line.extend(faces.into_iter().flatten());
    // In their new order two faces may merge, as the halves of a flag do.
    Ok(match joined_faces(line) == Some(faces) {
        true => line.len(),
        false => write_separated(faces, line),
    })
}

fn write_separated(labels: [&[u8]; 6], line: &mut Vec<u8>) -> usize {
    line.clear();
    let mut needs_quotes = labels.map(has_separator);
    // Turned, a cube may have come to look like a list.
    needs_quotes[0] |= list::is_bracketed(6, |i| (!needs_quotes[i]).then_some(labels[i]));
    for (label, needs_quotes) in iter::zip(labels, needs_quotes) {
        let quote: &[u8] = if needs_quotes { b"\"" } else { b"" };
        for part in [quote, label, quote, b" "] {
            line.extend_from_slice(part);
        }
    }
    line.pop();
    labels[0].len()
}
