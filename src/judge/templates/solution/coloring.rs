// NEERC's "Cube Coloring", by table lookup: which cubes fit what six faces see?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    while let Some(text) = input.seek_record() {
        let mut words = [&text[..5]; 6];
        let mut place = 0;
        for word in &mut words {
            place = skip_blanks(text, place) + 5;
            *word = &text[place - 5..place];
            if !word.iter().all(u8::is_ascii_uppercase) || !is_space(text[place]) {
                return Err("six words of five capitals on one line");
            }
        }
        answer(&words, output);
        input.next += place;
        if output.len() >= BLOCK {
            flush(output);
        }
    }
    Ok(())
}

/// A colour's place is the number of faces whose colours come earlier in the alphabet. A face sees
/// every face but the opposite one, so a word is described by two places: those of its own colour
/// and of the colour that it lacks. The signature is these six pairs, sorted.
#[inline(always)]
fn answer(words: &[&[u8]; 6], output: &mut Vec<u8>) {
    let colors = sorted(words.map(|word| word[0]));
    // A sum of weights counts each colour in the hexadecimal digit of its place.
    let mut weights = [0_u32; 32];
    for place in (0..6).rev() {
        weights[usize::from(colors[place] % 32)] = 1 << (4 * place);
    }
    let weight = |color: &u8| weights[usize::from(color % 32)];
    let place = |weight: u32| (weight.trailing_zeros() / 4) as u8;
    let all_faces: u32 = colors.iter().map(weight).sum();

    let mut pairs = [0; 6];
    let mut fits = true;
    for (pair, word) in pairs.iter_mut().zip(words) {
        let lacking = all_faces.wrapping_sub(word[..5].iter().map(weight).sum());
        // Exactly one face must be left.
        fits &= lacking.is_power_of_two() & (lacking & 0x11_1111 != 0);
        *pair = place(weight(&word[0])) << 3 | place(lacking);
    }
    let [a, b, c, d, e, f] = sorted(pairs);
    let signature = u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
    let row = ROWS[(signature.wrapping_mul(MULTIPLIER) >> 54) as usize];
    let (key, cubes) = VISIONS[usize::from(row)];
    if !fits || key != signature {
        return output.extend_from_slice(b"Impossible\n");
    }
    for places in cubes {
        let color = |i: usize| colors[usize::from(places[i] - b'0')];
        let up = color(0);
        let down = color(5);
        output.extend_from_slice(&[up, color(1), color(2), color(3), color(4), down, b'\n']);
    }
}

/// A sorting network, which has no branches to mispredict.
#[inline(always)]
fn sorted([a, b, c, d, e, f]: [u8; 6]) -> [u8; 6] {
    let order = |x: u8, y: u8| (x.min(y), x.max(y));
    let ((a, f), (b, d), (c, e)) = (order(a, f), order(b, d), order(c, e));
    let ((b, c), (d, e)) = (order(b, c), order(d, e));
    let ((a, d), (c, f)) = (order(a, d), order(c, f));
    let ((a, b), (c, d), (e, f)) = (order(a, b), order(c, d), order(e, f));
    let ((b, c), (d, e)) = (order(b, c), order(d, e));
    [a, b, c, d, e, f]
}

#[rustfmt::skip]
const MULTIPLIER: u64 =
    include!("rows/vision_multiplier");

/// A perfect hash of the signatures: the row of `VISIONS` for each slot.
#[rustfmt::skip]
static ROWS: [u8; 1024] = [
    include!("rows/vision_rows"),
];

/// Each signature, and the cubes that fit it as places: top, front, right, back, left, bottom.
#[rustfmt::skip]
static VISIONS: [(u64, &[[u8; 6]]); 150] = [
    include!("rows/visions.rs"),
];
