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
pub fn pattern<T: Ord>(labels: &[T; 6]) -> [u8; 6] {
    let smaller = smaller_labels(labels);
    // Equal labels leave gaps in those counts. Ranking the counts themselves closes the gaps.
    let occurring = smaller.iter().fold(0_u8, |set, count| set | 1 << count);
    smaller.map(|count| (occurring % (1 << count)).count_ones() as u8)
}

/// Where the index of patterns keeps these labels: how many are smaller than each, in base 6.
#[inline]
pub fn pattern_slot<T: Ord>(labels: &[T; 6]) -> usize {
    let push = |slot, count| 6 * slot + count;
    smaller_labels(labels).into_iter().fold(0, push)
}

#[inline(always)]
fn smaller_labels<T: Ord>(labels: &[T; 6]) -> [usize; 6] {
    let mut smaller = [0; 6];
    for i in 0..6 {
        for j in 0..6 {
            smaller[i] += usize::from(i != j && labels[j] < labels[i]);
        }
    }
    smaller
}

/// The six faces' own colours, sorted.
#[inline(always)]
pub fn palette([a, b, c, d, e, f]: &Words) -> [u8; 6] {
    sorted([a[0], b[0], c[0], d[0], e[0], f[0]])
}

/// The key of a vision, which ignores the colours' names and the order of words and neighbours.
///
/// A word on a real cube is the whole palette less one colour, that of the opposite face. So two
/// places in the palette, its own colour's and the hidden one's, describe it without loss. Any
/// other word becomes [`MISFIT`].
#[inline]
pub fn signature(words: &Words, palette: &[u8; 6]) -> [u8; 6] {
    // A sum of weights counts each colour in the four bits of its place. No count reaches 16.
    let mut weights = [0_u32; 32];
    for place in (0..6).rev() {
        weights[usize::from(palette[place] % 32)] = 1 << (4 * place);
    }
    let weight = |color: &u8| weights[usize::from(color % 32)];
    let whole: u32 = palette.iter().map(weight).sum();
    let place = |weight: u32| (weight.trailing_zeros() / 4) as u8;
    let mut described = [0; 6];
    for (byte, word) in described.iter_mut().zip(words) {
        let hidden = whole.wrapping_sub(word.iter().map(weight).sum());
        let fits = hidden.is_power_of_two() & (hidden & 0x11_1111 != 0);
        *byte = word_byte(place(weight(&word[0])), place(hidden), fits);
    }
    sorted(described)
}

/// The exports' key for a signature. A sum does not depend on the order of the words, so it spares
/// them a sort. A test proves that no other six pairs of places have the sum of a possible vision.
#[allow(dead_code, reason = "without `judge`, only `build.rs` uses it")]
pub fn signature_sum(signature: [u8; 6]) -> u64 {
    signature.into_iter().map(weight).sum()
}

/// A number that looks random, for each byte below 255. Six of them add up to under 48 bits.
pub fn weight(byte: u8) -> u64 {
    let mixed = u64::from(byte + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(mixed) >> 19
}

/// Stands in a signature for a word that does not fit the palette. No row contains it.
pub const MISFIT: u8 = 0xFF;

/// A word's byte in a signature.
#[inline(always)]
pub fn word_byte(own_place: u8, hidden_place: u8, fits: bool) -> u8 {
    own_place << 3 | hidden_place | if fits { 0 } else { MISFIT }
}

/// Where `color` first stands in `palette`.
#[inline(always)]
#[allow(dead_code, reason = "without `std`, only `build.rs` uses it")]
pub fn place(color: u8, palette: &[u8; 6]) -> u8 {
    // Letters have the same order when signed, and x86 vectors have no unsigned comparison.
    let is_smaller = |other: &u8| u8::from((*other as i8) < color as i8);
    palette[..5].iter().map(is_smaller).sum()
}

/// A sorting network of twelve comparisons.
#[inline(always)]
pub fn sorted([a, b, c, d, e, f]: [u8; 6]) -> [u8; 6] {
    let order = |x: u8, y: u8| (x.min(y), x.max(y));
    // Each line is one layer, whose comparisons do not wait for each other.
    let ((a, f), (b, d), (c, e)) = (order(a, f), order(b, d), order(c, e));
    let ((b, c), (d, e)) = (order(b, c), order(d, e));
    let ((a, d), (c, f)) = (order(a, d), order(c, f));
    let ((a, b), (c, d), (e, f)) = (order(a, b), order(c, d), order(e, f));
    let ((b, c), (d, e)) = (order(b, c), order(d, e));
    [a, b, c, d, e, f]
}

/// A die's slot in the index of labelings, and its check bits. The first five numbers determine
/// the sixth, so they make the slot. The sixth is stored there, to catch numbers that are no die.
#[inline(always)]
pub const fn labeling_slot([a, b, c, d, e, f]: [u8; 6]) -> (u16, u8) {
    let high = (a << 3 | b) as u16;
    let low = (d << 3 | e) as u16;
    (high << 9 | (c as u16) << 6 | low, f << 5)
}

/// Where a multiplicative index of `slots` slots, a power of two, keeps a [`packed`] key.
#[inline(always)]
pub fn slot(key: u64, multiplier: u64, slots: usize) -> usize {
    ((key << 16).wrapping_mul(multiplier) >> (64 - slots.ilog2())) as usize
}
