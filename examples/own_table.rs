//! A table of your own: the 729 ways to paint a cube in three colours, to the 57 different cubes.
//!
//! This prints Rust source. In a `build.rs`, with cubetab and `phf_codegen` as build dependencies,
//! write it to `OUT_DIR` and `include!` it. The program then needs only `phf`:
//! `CUBES["RGBBGR"]` is a number from 0 to 56.

use cubetab::{Cube, Layout};
use std::collections::BTreeSet;

const COLORS: [char; 3] = ['R', 'G', 'B'];
const LAYOUT: Layout = Layout::UFRBLD;

fn main() {
    let painting = |number: usize| [243, 81, 27, 9, 3, 1].map(|unit| COLORS[number / unit % 3]);
    let paintings = Vec::from_iter((0..729).map(|number| Cube::new(painting(number), LAYOUT)));

    // Cubes are numbered in the order of their canonical forms.
    let cubes = BTreeSet::from_iter(paintings.iter().map(Cube::canonical));
    let mut map = phf_codegen::Map::new();
    for cube in &paintings {
        let number = cubes.range(..cube.canonical()).count();
        map.entry(String::from_iter(cube.labels(LAYOUT)), number.to_string());
    }

    println!(
        "/// {} paintings in {LAYOUT}, to {} cubes.",
        paintings.len(),
        cubes.len()
    );
    println!("static CUBES: phf::Map<&str, u8> = {};", map.build());
}
