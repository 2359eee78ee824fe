//! Squeezes out uneven spacing, so that padded lines become a run too.

use super::run::GAPS;
use crate::text::separator::SEPARATORS;
use fearless_simd::{mask8x64, prelude::*, u8x64};

/// Whether the byte at `place` belongs to a gap between values.
pub fn is_gap(text: &[u8], place: usize) -> bool {
    SEPARATORS.contains(&text[place]) || matches!(text[place..], [b'\n', ..] | [b'\r', b'\n', ..])
}

/// Of each 64 bytes, the last two only show whether a gap goes on.
const STEP: usize = 62;

/// Copies the start of `text` to `room`, with each gap reduced to one of [`GAPS`]. A carriage return
/// without a line feed stays. Returns how many bytes were read and how many written.
#[inline(always)]
pub fn squeeze<S: Simd>(simd: S, text: &[u8], room: &mut [u8]) -> (usize, usize) {
    let mut read = 0;
    let mut written = 0;
    let mut earlier_feed = 0;
    while let Some(bytes) = text[read..].first_chunk()
        && let Some(room) = room[written..].first_chunk_mut()
    {
        let bytes = u8x64::load_array_ref(simd, bytes);
        let [a, b, c, d] = SEPARATORS;
        let separators = bytes.simd_eq(a) | bytes.simd_eq(b) | bytes.simd_eq(c) | bytes.simd_eq(d);
        let feeds = bytes.simd_eq(b'\n').to_bitmask();
        let returns = bytes.simd_eq(b'\r').to_bitmask();
        let gaps = separators.to_bitmask() | feeds | (returns & feeds >> 1);
        // A gap keeps its last byte, which must be a line feed if the gap has one. Adding `feeds`
        // makes a carry run from each line feed to the end of its gap, which marks those bytes.
        let feeds = feeds | earlier_feed;
        let after_feed = gaps & !gaps.wrapping_add(feeds) | feeds;
        let kept = !(gaps & gaps >> 1) & ((1 << STEP) - 1);
        let spaced = mask8x64::from_bitmask(simd, gaps).select(u8x64::splat(simd, GAPS[0]), bytes);
        let after = mask8x64::from_bitmask(simd, after_feed);
        let marked = after.select(u8x64::splat(simd, GAPS[1]), spaced);
        marked
            .compress(mask8x64::from_bitmask(simd, kept))
            .store_array(room);
        read += STEP;
        written += kept.count_ones() as usize;
        earlier_feed = after_feed >> STEP & 1;
    }
    (read, written)
}
