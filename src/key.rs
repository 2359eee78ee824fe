//! The keys of the tables. `build.rs` and the library both compile this file, so a table is
//! filled and read by the same functions. No key depends on byte order or word size.

/// The order in which every table stores six faces.
pub const STORED_LAYOUT: &str = "LRUFDB";
/// The order of the digits in a key of the index of standard dice.
pub const HANDEDNESS_LAYOUT: &str = "RLBFUD";
/// The order in which a vision's first colouring is the smallest that fits.
pub const COLORING_LAYOUT: &str = "UFRBLD";

/// Six words, each a face's colour and then its four neighbours' colours.
pub type Words = [[u8; 5]; 6];

/// The key of a labeling or a pattern: its six numbers as octal digits.
#[inline]
pub fn octal(digits: [u8; 6]) -> u32 {
    let push = |key: u32, digit: u8| key << 3 | u32::from(digit);
    digits.into_iter().fold(0, push)
}

/// The key of a signature or of a die's text: its six bytes, the first lowest.
#[inline]
pub fn packed([a, b, c, d, e, f]: [u8; 6]) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
}

/// Replaces each label by its rank among the distinct labels: `b a z b b a` is `1 0 2 1 1 0`.
#[inline]
pub fn pattern<T: Ord>(labels: &[T; 6]) -> [u8; 6] {
    let mut smaller = [0_u32; 6];
    for (i, j) in PAIRS {
        let order = labels[i].cmp(&labels[j]);
        smaller[i] += u32::from(order.is_gt());
        smaller[j] += u32::from(order.is_lt());
    }
    // Equal labels leave gaps in those counts. With a nibble for each count that occurs,
    // one multiplication sums the nibbles below each, which closes the gaps.
    let occurring = smaller.iter().fold(0_u32, |set, n| set | 1 << (4 * n));
    let below = occurring.wrapping_mul(0x11_1110);
    smaller.map(|n| (below >> (4 * n) & 0xF) as u8)
}

#[rustfmt::skip]
const PAIRS: [(usize, usize); 15] = [
    (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (1, 2), (1, 3), (1, 4),
    (1, 5), (2, 3), (2, 4), (2, 5), (3, 4), (3, 5), (4, 5),
];

/// The six faces' own colours, sorted.
#[inline(always)]
pub fn palette([a, b, c, d, e, f]: &Words) -> [u8; 6] {
    sorted([a[0], b[0], c[0], d[0], e[0], f[0]])
}

/// What is left of a vision when the colours' names and all order are forgotten.
///
/// A word on a real cube is the whole palette less one colour, that of the opposite face. So two
/// places in the palette, its own colour's and the hidden one's, describe it without loss. Any
/// other word becomes `0xFF`, which no row contains.
///
/// There is no branch here, so that the compiler can do many visions at once in vector lanes.
#[inline(always)]
pub fn signature(words: &Words) -> [u8; 6] {
    let palette = palette(words);
    let describe = |word| describe_word(word, &palette);
    let [a, b, c, d, e, f] = words;
    sorted([
        describe(a),
        describe(b),
        describe(c),
        describe(d),
        describe(e),
        describe(f),
    ])
}

#[inline(always)]
fn describe_word(&[own, a, b, c, d]: &[u8; 5], palette: &[u8; 6]) -> u8 {
    let sum = |colors: &[u8]| colors.iter().fold(0_u8, |sum, &c| sum.wrapping_add(c));
    // The sums only propose the hidden colour; the comparison below proves it.
    let hidden = sum(palette).wrapping_sub(sum(&[own, a, b, c, d]));
    let whole = sorted([own, a, b, c, d, hidden]);
    let difference = (0..6).fold(0, |bits, i| bits | (whole[i] ^ palette[i]));
    let misfit = if difference == 0 { 0 } else { 0xFF };
    place(own, palette) << 3 | place(hidden, palette) | misfit
}

/// Where `color` first stands in `palette`.
#[inline(always)]
pub fn place(color: u8, palette: &[u8; 6]) -> u8 {
    // Letters compare alike when signed, and x86 vectors have no unsigned comparison.
    let is_smaller = |other: &u8| u8::from((*other as i8) < color as i8);
    palette[..5].iter().map(is_smaller).sum()
}

/// A sorting network of twelve comparisons.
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

/// Where the index of labelings keeps a die, and the check bits that it keeps there. Five numbers
/// settle the sixth, so they are the address, and the sixth is the check.
#[inline(always)]
pub fn labeling_slot([a, b, c, d, e, f]: [u8; 6]) -> (u16, u8) {
    let (high, low) = (u16::from(a << 3 | b), u16::from(d << 3 | e));
    (high << 9 | u16::from(c) << 6 | low, f << 5)
}

/// Where a multiplicative index of `slots` slots, a power of two, keeps a [`packed`] key.
#[inline(always)]
pub fn slot(key: u64, multiplier: u64, slots: usize) -> usize {
    ((key << 16).wrapping_mul(multiplier) >> (64 - slots.ilog2())) as usize
}
