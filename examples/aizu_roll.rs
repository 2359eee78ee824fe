//! Aizu ITP1_11_A: six labels, then rolls such as `SE`. Which label ends on top?

use cubetab::{Cube, Face, Turn};
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let words = Vec::from_iter(input.split_whitespace());
    let (&labels, rolls) = words.split_first_chunk().ok_or("expected six labels")?;
    let mut cube = Cube::new(labels, "UFRLBD".parse()?);
    for roll in rolls.concat().chars() {
        cube = cube.turned(match roll {
            'N' => Turn::North,
            'S' => Turn::South,
            'E' => Turn::East,
            'W' => Turn::West,
            _ => return Err(format!("{roll:?} is no direction").into()),
        });
    }
    println!("{}", cube[Face::Up]);
    Ok(())
}
