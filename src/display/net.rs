//! Cubes unfolded as text, side by side.

use crate::model::{Cube, Die, Face, Layout};
use anstyle::{AnsiColor, Style};

const COLORS: [AnsiColor; 6] = [
    AnsiColor::BrightRed,
    AnsiColor::BrightYellow,
    AnsiColor::BrightGreen,
    AnsiColor::BrightCyan,
    AnsiColor::BrightMagenta,
    AnsiColor::BrightWhite,
];

/// Each of `U D F B L R` stands for the inside of that face.
const NET: [&str; 7] = [
    "    +---+        ",
    "    |UUU|        ",
    "+---+---+---+---+",
    "|LLL|FFF|RRR|BBB|",
    "+---+---+---+---+",
    "    |DDD|        ",
    "    +---+        ",
];

/// The nets of `cubes`, each label coloured by its place in `palette`, and then one that names the
/// faces.
pub fn draw(cubes: &[Cube<char>], palette: &[char]) -> String {
    let colored = |label: char| {
        let color = palette.iter().zip(COLORS).find(|pair| *pair.0 == label);
        let style = color.map_or(Style::new(), |(_, color)| AnsiColor::Black.on(color));
        format!("{style} {label} {style:#}")
    };
    let dimmed = |face: Face| format!("{0} {face} {0:#}", Style::new().dimmed());
    let legend = Cube::new(Face::ALL, Layout::LRUFDB).map(dimmed);
    let nets: Vec<_> = cubes
        .iter()
        .map(|cube| cube.map(colored))
        .chain([legend])
        .collect();

    let line = |template: &str| {
        let fill = |net: &Cube<String>| {
            let fill_face =
                |line: String, face: Face| line.replace(&face.to_string().repeat(3), &net[face]);
            Face::ALL.into_iter().fold(template.into(), fill_face)
        };
        let row = nets.iter().map(fill).collect::<Vec<_>>().join("    ");
        format!("  {}\n", row.trim_end())
    };
    NET.map(line).concat()
}

/// [`draw`] for dice.
pub fn draw_dice(dice: &[Die]) -> String {
    let digits = |die: &Die| die.map(|number| char::from(b'0' + number));
    let cubes: Vec<_> = dice.iter().map(digits).collect();
    draw(&cubes, &['1', '2', '3', '4', '5', '6'])
}
