//! Runs of records that are all written alike.

use crate::simd::{self, Column, LANES};
use crate::text::files::Files;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use std::hint;

/// What squeezing makes of a gap, without a line feed and with one. They are consecutive, so that
/// a stencil's range can allow either.
pub const GAPS: [u8; 2] = [b'\t', b'\n'];
/// The widest record of a run, with all that follows it up to the next.
pub const MAX_WIDTH: usize = 64;
/// How far past its text a run may load. Those bytes must exist, but may hold anything.
pub const OVERHANG: usize = LANES * MAX_WIDTH;

/// What the six values of a record are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Values {
    /// One digit from 1 to 6 each.
    Digits,
    /// Five letters each, all in the same case.
    Words,
    /// One character each, with nothing between: all digits, all capitals or all small letters.
    Characters,
}

/// A range of bytes.
#[derive(Clone, Copy)]
pub struct Alphabet {
    first: u8,
    size: u8,
}

impl Alphabet {
    pub fn contains(self, byte: u8) -> bool {
        byte.wrapping_sub(self.first) < self.size
    }
}

impl Values {
    pub(super) fn alphabet(self, first_byte: u8) -> Alphabet {
        let (first, size) = match self {
            Self::Digits => (b'1', 6),
            Self::Characters if first_byte.is_ascii_digit() => (b'0', 10),
            _ if first_byte.is_ascii_lowercase() => (b'a', 26),
            _ => (b'A', 26),
        };
        Alphabet { first, size }
    }

    fn max_width(self) -> usize {
        match self {
            Self::Digits | Self::Words => MAX_WIDTH,
            // Too narrow for six separate labels.
            Self::Characters => 11,
        }
    }

    fn bytes_each(self) -> usize {
        match self {
            Self::Digits | Self::Characters => 1,
            Self::Words => 5,
        }
    }
}

/// What a run's records look like. Byte `i` of a batch fits if it is from `lowest[i]` to
/// `lowest[i] + range[i]`. Outside the six values the range is 0, so those bytes may not change.
#[derive(Default)]
pub struct Stencil {
    lowest: Vec<u8>,
    range: Vec<u8>,
}

/// Records of one width, with their values at the same places and the same bytes around them. The
/// run ends at the first record that differs, which is found only as it is read.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// The records, and then at least [`OVERHANG`] bytes.
    bytes: &'a [u8],
    width: usize,
    max_len: usize,
    stencil: &'a Stencil,
    /// Where each value starts in a record.
    pub starts: [u8; 6],
    /// Where the last value ends.
    used_bytes: usize,
    pub level: Level,
    /// Where the run may go on past these bytes, if it can be [split](super::split).
    pub(super) files: Option<Files<'a>>,
}

impl<'a> Run<'a> {
    /// The records that follow the first `width` bytes of `text` and differ from them only in their
    /// values. The general reader must have accepted those bytes as one record. `text` ends with
    /// the overhang. If it `is_squeezed`, a record may end with either kind of gap.
    pub(super) fn after(
        text: &'a [u8],
        width: usize,
        is_squeezed: bool,
        values: Values,
        level: Level,
        stencil: &'a mut Stencil,
    ) -> Option<Self> {
        let (first, bytes) = text.split_at(width);
        let alphabet = values.alphabet(first[0]);
        let end = bytes.len() - OVERHANG;
        // Setting up costs as much as a few records, so take a quick look at the next two first.
        let is_free = |byte| alphabet.contains(byte) || is_squeezed && GAPS.contains(&byte);
        let is_alike = |(&a, &b): (&u8, &u8)| a == b || is_free(a) && is_free(b);
        if width > values.max_width()
            || end < 2 * width
            || !text[..2 * width].iter().zip(bytes).all(is_alike)
        {
            return None;
        }

        let mut starts = [0; 6];
        let mut found = 0;
        let Stencil { lowest, range } = stencil;
        lowest.clear();
        range.clear();
        for (place, &byte) in (0..).zip(first) {
            let is_value = alphabet.contains(byte);
            lowest.push(if is_value { alphabet.first } else { byte });
            range.push(if is_value { alphabet.size - 1 } else { 0 });
            if is_value && found % values.bytes_each() == 0 {
                *starts.get_mut(found / values.bytes_each())? = place;
            }
            found += usize::from(is_value);
        }
        if is_squeezed {
            lowest[width - 1] = GAPS[0];
            range[width - 1] = 1;
        }
        // One batch, rounded up to whole vectors.
        while lowest.len() < (LANES * width).next_multiple_of(64) {
            lowest.extend_from_within(..);
            range.extend_from_within(..);
        }
        (found == 6 * values.bytes_each()).then(|| Self {
            bytes,
            width,
            max_len: end / width,
            stencil,
            starts,
            used_bytes: usize::from(starts[5]) + values.bytes_each(),
            level,
            files: None,
        })
    }

    /// Records like these in other `bytes`, which end with the overhang.
    pub(super) fn over(self, bytes: &'a [u8]) -> Self {
        let max_len = (bytes.len() - OVERHANG) / self.width;
        Self {
            bytes,
            max_len,
            ..self
        }
    }

    /// The bytes of one record.
    pub(super) fn width(self) -> usize {
        self.width
    }

    /// The records, and whatever the buffer has after them.
    pub(super) fn buffered(self) -> &'a [u8] {
        &self.bytes[..self.bytes.len() - OVERHANG]
    }

    /// Gives the values in another order.
    pub fn reordered(self, reorder: impl FnOnce([u8; 6]) -> [u8; 6]) -> Self {
        let starts = reorder(self.starts);
        Self { starts, ..self }
    }

    /// Keeps at most `len` records.
    pub fn at_most(self, len: u64) -> Self {
        let max_len = len.min(self.max_len as u64) as usize;
        Self { max_len, ..self }
    }

    /// Each record's values, one record at a time.
    pub fn records<const BYTES: usize>(mut self) -> impl Iterator<Item = [[u8; BYTES]; 6]> {
        let bytes = self.bytes;
        let mut len = 0;
        let mut count = LANES;
        while count == LANES {
            count = dispatch!(self.level, simd => self.skip_batch(simd));
            len += count;
        }
        bytes.chunks_exact(self.width).take(len).map(move |record| {
            let mut values = [[0; BYTES]; 6];
            for (value, &start) in values.iter_mut().zip(&self.starts) {
                value.copy_from_slice(&record[start.into()..][..BYTES]);
            }
            values
        })
    }

    /// Transposes the next [`LANES`] records, as far as they hold values, and returns how many
    /// belong to the run. If that is fewer, the run ends there.
    #[inline(always)]
    pub fn next_batch<S: Simd>(&mut self, simd: S, columns: &mut Columns) -> usize {
        // The limit lets the compiler drop the bounds checks below.
        let width = self.width.min(MAX_WIDTH);
        for (start, columns) in (0..self.used_bytes)
            .step_by(16)
            .zip(columns.0.as_chunks_mut::<16>().0)
        {
            // `black_box` stops the compiler from computing 32 addresses early and spilling them.
            let batch: &[u8; OVERHANG - MAX_WIDTH + 16] =
                hint::black_box(&self.bytes[start..].as_chunks().0[0]);
            let row = |lane: usize| batch[lane * width..][..16].as_chunks().0[0];
            match self.used_bytes - start {
                ..=8 => simd::columns(simd, row, &mut columns[..8]),
                _ => simd::columns(simd, row, columns),
            }
        }
        self.skip_batch(simd)
    }

    /// Passes up to [`LANES`] records that fit the stencil, and returns how many.
    #[inline(always)]
    fn skip_batch<S: Simd>(&mut self, simd: S) -> usize {
        let text = self.bytes;
        let Stencil { lowest, range } = self.stencil;
        let len = self.width.div_ceil(2);
        let vectors = |bytes: &'a [u8]| &bytes.as_chunks().0[..len];
        let parts = vectors(text);
        let lowest = vectors(lowest);
        let range = vectors(range);
        let mut count = LANES.min(self.max_len);
        for i in 0..len {
            let above_lowest =
                u8x64::load_array_ref(simd, &parts[i]) - u8x64::load_array_ref(simd, &lowest[i]);
            let fits = above_lowest
                .saturating_sub(u8x64::load_array_ref(simd, &range[i]))
                .simd_eq(0);
            if !fits.all_true() {
                count =
                    count.min((64 * i + fits.to_bitmask().trailing_ones() as usize) / self.width);
                break;
            }
        }
        self.bytes = &text[count * self.width..];
        self.max_len -= count;
        count
    }
}

/// A column for each byte of a record, aligned for vectors.
#[repr(align(64))]
pub struct Columns(pub [Column; MAX_WIDTH]);

impl Columns {
    pub const EMPTY: Self = Self([[0; LANES]; MAX_WIDTH]);
}
