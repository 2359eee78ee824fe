//! Transposes records, so that each has a vector lane. `fearless_simd` provides the instructions.
//!
//! Vector code is `#[inline(always)]` throughout: only what is inlined into a `dispatch!` is
//! compiled with the instructions that it chose.

use fearless_simd::{Level, prelude::*, u8x16, u8x32};

/// How many records are handled at once: a byte of each fills a vector.
pub const LANES: usize = 32;

/// One byte from each record.
pub type Column = [u8; LANES];
/// Sixteen bytes of one record.
pub type Row = [u8; 16];

/// The best instructions for this CPU, and their name. AVX-512 is no faster here than AVX2.
pub fn best() -> (Level, Option<&'static str>) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = Level::new().as_avx2() {
        return (avx2.level(), Some("AVX2"));
    } else if let Some(sse) = Level::new().as_sse4_2() {
        return (sse.level(), Some("SSE4.2"));
    }
    let neon = cfg!(target_arch = "aarch64").then_some("NEON");
    (Level::baseline(), neon)
}

/// Fills up to sixteen `columns` from the rows that `row` returns for each lane. If their number is
/// a constant, the compiler leaves out the work for the rest.
#[inline(always)]
pub fn columns<S: Simd>(simd: S, row: impl Fn(usize) -> Row, columns: &mut [Column]) {
    transpose(
        #[inline(always)]
        |i| u8x16::load_array(simd, row(i)).combine(u8x16::load_array(simd, row(i + 16))),
        #[inline(always)]
        |i, vector| {
            if let Some(column) = columns.get_mut(i) {
                vector.store_array(column);
            }
        },
    );
}

/// The rows of sixteen columns.
#[inline(always)]
pub fn rows<S: Simd>(simd: S, columns: &[Column; 16]) -> [u8x16<S>; LANES] {
    let mut rows = [u8x16::splat(simd, 0); LANES];
    transpose(
        #[inline(always)]
        |i| u8x32::load_array_ref(simd, &columns[i]),
        #[inline(always)]
        |i, vector| (rows[i], rows[i + 16]) = vector.split(),
    );
    rows
}

/// Transposes the 16 by 16 bytes in the low halves of sixteen vectors, and those in their high
/// halves. It works on eight vectors at a time, which fit in the registers.
#[inline(always)]
fn transpose<S: Simd>(load: impl Fn(usize) -> u8x32<S>, mut store: impl FnMut(usize, u8x32<S>)) {
    let evens = every_other(&load, 0);
    let odds = every_other(&load, 1);
    for i in 0..8 {
        let (low, high) = zip(evens[i], odds[i]);
        store(2 * i, low);
        store(2 * i + 1, high);
    }
}

/// Loads every other vector from the one at `i`, and shuffles those eight three times.
#[inline(always)]
fn every_other<S: Simd>(load: &impl Fn(usize) -> u8x32<S>, i: usize) -> [u8x32<S>; 8] {
    let (a, b, c, d) = (load(i), load(i + 2), load(i + 4), load(i + 6));
    let (e, f, g, h) = (load(i + 8), load(i + 10), load(i + 12), load(i + 14));
    shuffled(shuffled(shuffled([a, b, c, d, e, f, g, h])))
}

/// A perfect shuffle of the vectors' bytes.
#[inline(always)]
fn shuffled<S: Simd>([a, b, c, d, e, f, g, h]: [u8x32<S>; 8]) -> [u8x32<S>; 8] {
    let ((a, b), (c, d), (e, f), (g, h)) = (zip(a, e), zip(b, f), zip(c, g), zip(d, h));
    [a, b, c, d, e, f, g, h]
}

/// Interleaves the low halves and the high halves separately. AVX2 has instructions for just
/// this, and the compiler finds them when it is written as a whole interleave with halves swapped.
#[inline(always)]
fn zip<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    let (from_lows, from_highs) = a.interleave(b);
    let lows = from_lows.split();
    let highs = from_highs.split();
    (lows.0.combine(highs.0), lows.1.combine(highs.1))
}
