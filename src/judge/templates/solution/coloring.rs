// NEERC's "Cube Coloring", by table lookup: which cubes fit what six faces see?

include!("solution/main.rs");

fn solve(lines: impl Iterator<Item = String>, output: &mut impl Write) -> io::Result<()> {
    for line in lines {
        let words: Vec<&[u8]> = line.split_whitespace().map(str::as_bytes).collect();
        let mut palette: Vec<u8> = words.iter().map(|word| word[0]).collect();
        palette.sort_unstable();
        palette.dedup();

        let color = |rank: u8| char::from(palette[usize::from(rank - b'A')]);
        match signature(&words, &palette).and_then(|key| look_up(&VISIONS, &key)) {
            None => writeln!(output, "Impossible")?,
            Some(cubes) => {
                for cube in cubes {
                    writeln!(output, "{}", cube.bytes().map(color).collect::<String>())?;
                }
            }
        }
    }
    Ok(())
}

/// Renames the colours A, B, ... by rank, then sorts each word's neighbours, and the words.
fn signature(words: &[&[u8]], palette: &[u8]) -> Option<String> {
    let mut ranked = [[0; 5]; 6];
    for (ranks, word) in ranked.iter_mut().zip(words) {
        for (rank, color) in ranks.iter_mut().zip(*word) {
            *rank = b'A' + palette.iter().position(|known| known == color)? as u8;
        }
        ranks[1..].sort_unstable();
    }
    ranked.sort_unstable();
    String::from_utf8(ranked.join(&b' ')).ok()
}

/// Each signature, and the cubes that fit it: top, front, right, back, left, bottom.
#[rustfmt::skip]
static VISIONS: [(&str, &[&str]); 150] = [
    include!("rows/visions.rs"),
];
