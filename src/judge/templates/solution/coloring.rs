// NEERC's "Cube Coloring", by table lookup: which cubes fit what six faces see?

include!("solution/main.rs");

fn solve(input: &mut Input, output: &mut Vec<u8>) -> Result<(), &'static str> {
    let mut respaced = [b' '; 35];
    while let Some(text) = input.seek_record() {
        let mut vision = text;
        let mut len = 35;
        if !is_plain(text) {
            len = respace(text, &mut respaced).ok_or("six words of five capitals on one line")?;
            vision = &respaced;
        }
        answer(vision, output);
        input.next += len;
        if output.len() >= BLOCK {
            flush(output);
        }
    }
    Ok(())
}

/// Whether `text` starts with a vision in the statement's own form, which needs no searching.
#[inline(always)]
fn is_plain(text: &[u8]) -> bool {
    const TOPS: u64 = 0x8080_8080_8080_8080;
    // Whether the eight bytes from `at` lie between those of two patterns. The top bit of a byte
    // survives a subtraction only if that borrows nothing.
    let fits = |at: usize| {
        let bytes = eight(&text[at..]);
        let lowest = eight(&b"AAAAA AAAAA AAAAA AAAAA AAAAA AAAAA"[at..]);
        let highest = eight(&b"ZZZZZ ZZZZZ ZZZZZ ZZZZZ ZZZZZ ZZZZZ"[at..]);
        let is_above = (bytes | TOPS) - lowest;
        let is_below = (highest | TOPS).wrapping_sub(bytes);
        is_above & is_below & !bytes & TOPS == TOPS
    };
    text.len() > 35 && fits(0) && fits(8) && fits(16) && fits(24) && fits(27) && is_space(text[35])
}

#[inline(always)]
fn eight(text: &[u8]) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&text[..8]);
    u64::from_le_bytes(bytes)
}

/// Copies six words from `text` to their places in `vision`, and returns how long that text is.
fn respace(text: &[u8], vision: &mut [u8]) -> Option<usize> {
    let mut place = 0;
    for word in vision.chunks_mut(6) {
        place = skip_blanks(text, place) + 5;
        let letters = &text[place - 5..place];
        if !letters.iter().all(u8::is_ascii_uppercase) || !is_space(text[place]) {
            return None;
        }
        word[..5].copy_from_slice(letters);
    }
    Some(place)
}

/// A colour's place is the number of faces whose colours come earlier in the alphabet. A face sees
/// every face but the opposite one, so a word is described by two places: those of its own colour
/// and of the colour that it lacks. The signature is the sum of a weight for each such pair, and no
/// other six pairs have the sum of a vision that a cube fits.
#[inline(always)]
fn answer(vision: &[u8], output: &mut Vec<u8>) {
    let vision = &vision[..35];
    let number = |i: usize| usize::from(vision[i] % 32);
    let weight = |i: usize| LETTER_WEIGHTS[number(i)];

    // Every letter's place, by its number.
    let mut places = [0; 32];
    let mut all_faces = 0;
    for face in 0..6 {
        let is_later = &STEPS[31 - number(6 * face)..][..32];
        for (place, is_later) in places.iter_mut().zip(is_later) {
            *place += is_later;
        }
        all_faces += weight(6 * face);
    }
    let place = |number: usize| usize::from(places[number] % 8);

    let mut colors = [0; 8];
    let mut signature = 0_u64;
    let mut misfits = 0;
    for face in 0..6 {
        let word = 6 * face;
        let lacking = u64::wrapping_sub(all_faces, (word..word + 5).map(weight).sum());
        let hidden = (lacking % 32) as usize;
        // Exactly one letter must be left.
        misfits |= lacking ^ LETTER_WEIGHTS[hidden];
        let own = place(number(word));
        colors[own] = vision[word];
        signature = signature.wrapping_add(WORD_WEIGHTS[8 * own + place(hidden)]);
    }

    let (key, cubes) = &VISIONS[usize::from(ROWS[(signature >> 54) as usize])];
    if misfits | (key ^ signature) != 0 {
        return output.extend_from_slice(b"Impossible\n");
    }
    // Painting both is faster than a branch that is often mispredicted.
    let start = output.len();
    output.extend_from_slice(&[b'\n'; 14]);
    let lines = &mut output[start..start + 14];
    for i in 0..6 {
        lines[i] = colors[usize::from(cubes[i] % 8)];
        lines[7 + i] = colors[usize::from(cubes[7 + i] % 8)];
    }
    output.truncate(start + if cubes[6] == b'+' { 14 } else { 7 });
}

/// Any 32 of these tell for each letter whether it comes after a given one.
#[rustfmt::skip]
static STEPS: [u8; 64] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
];

/// By a letter's number, which is 1 for A and is also in its weight's low five bits. No two choices
/// of six letters have the same sum.
#[rustfmt::skip]
static LETTER_WEIGHTS: [u64; 32] = [
    include!("rows/letter_weights"),
];

/// What a word adds to a signature, by 8 times its own place plus the place that it lacks.
#[rustfmt::skip]
static WORD_WEIGHTS: [u64; 64] = [
    include!("rows/word_weights"),
];

/// A perfect hash of the signatures: the row of `VISIONS`, by a signature's top ten bits.
#[rustfmt::skip]
static ROWS: [u8; 1024] = [
    include!("rows/vision_rows"),
];

/// Each signature, and the cubes that fit it as places: top, front, right, back, left, bottom.
/// A single cube stands twice, with `=` in place of `+`.
#[rustfmt::skip]
static VISIONS: [(u64, [u8; 13]); 150] = [
    include!("rows/visions.rs"),
];
