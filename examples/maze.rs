//! The shortest way to roll a die from S to G, so that it ends with the same face on top.
//!
//! Standard input is the maze: `S`, `G`, `.` for floor, and anything else for a wall.

use cubetab::{Face, Rotation, Turn};
use std::collections::VecDeque;
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let maze = Vec::from_iter(input.lines().map(|line| Vec::from_iter(line.chars())));
    let find_start = |row: usize| Some((row, maze[row].iter().position(|&c| c == 'S')?));
    let (row, column) = (0..maze.len())
        .find_map(find_start)
        .ok_or("there is no S")?;

    // A rotation's number is a dense index, so a square's states are the bits of one integer.
    let mut seen = Vec::from_iter(maze.iter().map(|line| vec![0_u32; line.len()]));
    let mut queue = VecDeque::from([(row, column, Rotation::IDENTITY, String::new())]);
    while let Some((row, column, rotation, way)) = queue.pop_front() {
        let square = maze.get(row).and_then(|line| line.get(column));
        let bit = 1 << rotation.number();
        if !matches!(square, Some('S' | 'G' | '.')) || seen[row][column] & bit != 0 {
            continue;
        }
        seen[row][column] |= bit;
        if square == Some(&'G') && rotation.face(Face::Up) == Face::Up {
            println!("{way}");
            return Ok(());
        }
        for turn in Turn::ALL.into_iter().filter(|turn| turn.step() != [0, 0]) {
            let [east, north] = turn.step();
            // Rows count from the top, which is north.
            let row = row.wrapping_add_signed(-north as isize);
            let column = column.wrapping_add_signed(east as isize);
            let initial = format!("{turn:.1}").to_uppercase();
            queue.push_back((row, column, rotation.turned(turn), way.clone() + &initial));
        }
    }
    Err("there is no way".into())
}
