// Sicily 1128, by table lookup: is each die left- or right-handed?

include!("solution/main.rs");

fn solve(lines: impl Iterator<Item = String>, output: &mut impl Write) -> io::Result<()> {
    for line in lines {
        let hand = look_up(&STANDARD_DICE, line.trim()).expect("a standard die");
        writeln!(output, "{hand}")?;
    }
    Ok(())
}

/// Each standard die: its east, west, north, south, top and bottom faces.
#[rustfmt::skip]
static STANDARD_DICE: [(&str, &str); 48] = [
    include!("rows/standard_dice.rs"),
];
