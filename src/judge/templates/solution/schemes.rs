// Timus 1015, by table lookup: which dice are the same?

include!("solution/main.rs");

fn solve(lines: impl Iterator<Item = String>, output: &mut impl Write) -> io::Result<()> {
    let mut groups = vec![Vec::new(); 30];
    // The first line is the number of dice.
    for (number, line) in (1_u32..).zip(lines.skip(1)) {
        let die: String = line.split_whitespace().collect();
        groups[look_up(&CLASSES, &die).expect("a die")].push(number);
    }
    groups.retain(|group| !group.is_empty());
    groups.sort();

    writeln!(output, "{}", groups.len())?;
    for group in groups {
        write!(output, "{}", group[0])?;
        for number in &group[1..] {
            write!(output, " {number}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// Each die, as its left, right, top, front, bottom and back faces, and its class under rotation.
#[rustfmt::skip]
static CLASSES: [(&str, usize); 720] = [
    include!("rows/dice.rs"),
];
