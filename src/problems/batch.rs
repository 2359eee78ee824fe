//! What the fast paths share.

use crate::simd::LANES;
use crate::text::Run;

/// What a line of `line_bytes` ends with, after `text_bytes` of text: LF or CRLF.
#[inline(always)]
pub fn line_end(text_bytes: usize, line_bytes: usize) -> &'static [u8] {
    &b"\r\n"[text_bytes + 2 - line_bytes..]
}

/// Whether LF or CRLF follows the first `text_bytes` of `input`.
#[inline(always)]
pub fn is_line_end_at(input: &[u8], text_bytes: usize) -> bool {
    matches!(
        input.get(text_bytes..),
        Some([b'\n', ..] | [b'\r', b'\n', ..])
    )
}

/// Feeds `take` batch after batch, until it takes fewer than all [`LANES`] lines of one.
///
/// A batch has a fixed size, so that `take` needs no bounds checks and may load past a line's
/// end. The last is padded with zeros, which no clean line contains.
#[inline(always)]
pub fn take_lines<const BATCH_BYTES: usize>(
    input: &[u8],
    line_bytes: usize,
    mut take: impl FnMut(&[u8; BATCH_BYTES]) -> usize,
) -> Run {
    let mut lines = 0;
    loop {
        let unread = &input[lines * line_bytes..];
        let mut padded;
        let batch = match unread.first_chunk() {
            Some(batch) => batch,
            None => {
                padded = [0; BATCH_BYTES];
                padded[..unread.len()].copy_from_slice(unread);
                &padded
            }
        };
        let taken = take(batch);
        lines += taken;
        if taken < LANES {
            return Run { lines, line_bytes };
        }
    }
}
