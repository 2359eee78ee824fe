//! Aizu ITP1_11_B: six labels, a count, then pairs of a top and a front. What is on the right?

use cubetab::{Cube, Face};
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let words = Vec::from_iter(input.split_whitespace());
    let (&[labels @ .., count], questions) = words
        .split_first_chunk::<7>()
        .ok_or("expected six labels and a count")?;
    if count.parse::<usize>()?.checked_mul(2) != Some(questions.len()) {
        return Err(format!("expected {count} pairs of labels").into());
    }
    let cube = Cube::new(labels, "UFRLBD".parse()?);
    for [top, front] in questions.as_chunks().0 {
        println!("{}", cube.oriented(top, front)?[Face::Right]);
    }
    Ok(())
}
