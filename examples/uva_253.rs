//! UVa 253: each line has two cubes of six letters. Are they the same cube?

use cubetab::Cube;
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let layout = "UFLRBD".parse()?;
    for pair in io::read_to_string(io::stdin())?.split_whitespace() {
        let (&[a, b], []) = pair.as_bytes().as_chunks() else {
            return Err(format!("{pair:?} is not twelve letters").into());
        };
        let is_same = Cube::new(a, layout).is_rotation_of(&Cube::new(b, layout));
        println!("{}", if is_same { "TRUE" } else { "FALSE" });
    }
    Ok(())
}
