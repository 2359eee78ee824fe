//! Runs of records that are all written alike.

use crate::simd::{self, Column, LANES};
use fearless_simd::{Level, prelude::*, u8x32};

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

/// Records of one width, with their values at the same places and the same bytes around them.
pub struct Run<'a> {
    /// The records, and then at least [`OVERHANG`] bytes.
    bytes: &'a [u8],
    width: usize,
    len: usize,
    /// Where each value starts in a record.
    pub starts: [u8; 6],
    value_bytes: usize,
    pub level: Level,
}

impl<'a> Run<'a> {
    /// The records that follow the first `width` bytes of `text` and differ from them only in their
    /// values. The general reader must have accepted those bytes as one record. `text` ends with
    /// the overhang.
    #[inline(always)]
    pub(super) fn after<S: Simd>(
        simd: S,
        text: &'a [u8],
        width: usize,
        values: Values,
    ) -> Option<Self> {
        let (first, bytes) = text.split_at(width);
        let (alphabet, end) = (values.alphabet(first[0]), bytes.len() - OVERHANG);
        // Setting up costs as much as a few records, so take a quick look first.
        if width > values.max_width()
            || alike(simd, text, width, alphabet, end.min(2 * width)) < 2 * width
        {
            return None;
        }
        let places = (0..width as u8).filter(|&place| alphabet.contains(first[usize::from(place)]));
        if places.clone().count() != 6 * values.bytes_each() {
            return None;
        }
        let mut starts = [0; 6];
        for (start, place) in starts.iter_mut().zip(places.step_by(values.bytes_each())) {
            *start = place;
        }
        let len = alike(simd, text, width, alphabet, end) / width;
        Some(Self {
            bytes,
            width,
            len,
            starts,
            value_bytes: values.bytes_each(),
            level: simd.level(),
        })
    }

    /// Keeps at most `len` records.
    pub fn truncate(&mut self, len: u64) {
        self.len = len.min(self.len as u64) as usize;
    }

    /// Each record's values, one record at a time.
    pub fn records<const BYTES: usize>(&self) -> impl Iterator<Item = [[u8; BYTES]; 6]> {
        self.bytes
            .chunks_exact(self.width)
            .take(self.len)
            .map(|record| {
                let mut values = [[0; BYTES]; 6];
                for (value, &start) in values.iter_mut().zip(&self.starts) {
                    value.copy_from_slice(&record[start.into()..][..BYTES]);
                }
                values
            })
    }

    /// Calls `take` with the columns of up to [`LANES`] records, and how many there are, until it
    /// takes fewer than that. Returns how many it took in all.
    #[inline(always)]
    pub fn in_batches<S: Simd, E>(
        &self,
        simd: S,
        mut take: impl FnMut(&[Column; MAX_WIDTH], usize) -> Result<usize, E>,
    ) -> Result<usize, E> {
        // The limit lets the compiler drop the bounds checks below.
        let width = self.width.min(MAX_WIDTH);
        let used_bytes = usize::from(self.starts.into_iter().fold(0, u8::max)) + self.value_bytes;
        let (mut columns, mut taken) = ([[0; LANES]; MAX_WIDTH], 0);
        let batches = self.bytes.windows(OVERHANG).step_by(LANES * width);
        for batch in batches.take(self.len.div_ceil(LANES)) {
            let parts = columns
                .as_chunks_mut()
                .0
                .iter_mut()
                .take(used_bytes.div_ceil(16));
            for (part, columns) in parts.enumerate() {
                let batch = &batch[16 * part..][..OVERHANG - MAX_WIDTH + 16];
                simd::columns(
                    simd,
                    #[inline(always)]
                    |lane| batch[lane * width..][..16].as_chunks().0[0],
                    columns,
                );
            }
            let count = take(&columns, LANES.min(self.len - taken))?;
            taken += count;
            if count < LANES {
                break;
            }
        }
        Ok(taken)
    }
}

/// For how many bytes, up to `most`, `text` repeats itself `width` bytes later, if all the bytes of
/// `alphabet` count as equal.
#[inline(always)]
fn alike<S: Simd>(simd: S, text: &[u8], width: usize, alphabet: Alphabet, most: usize) -> usize {
    let (first, last) = (
        u8x32::splat(simd, alphabet.first),
        u8x32::splat(simd, alphabet.size - 1),
    );
    let pairs = text
        .as_chunks::<128>()
        .0
        .iter()
        .zip(text[width..].as_chunks::<128>().0);
    for (i, (earlier, later)) in pairs.take(most.div_ceil(128)).enumerate() {
        // A byte is zero where the two are equal, or both in the alphabet.
        let mut faults = [first; 4];
        for (part, faults) in faults.iter_mut().enumerate() {
            let a = u8x32::load_array_ref(simd, &earlier.as_chunks().0[part]) - first;
            let b = u8x32::load_array_ref(simd, &later.as_chunks().0[part]) - first;
            *faults = (a ^ b).min(a.max(b).saturating_sub(last));
        }
        let [a, b, c, d] = faults;
        if !(a | b | c | d).simd_eq(0).all_true() {
            let low = a.combine(b).simd_eq(0).to_bitmask();
            let high = c.combine(d).simd_eq(0).to_bitmask();
            let alike = (u128::from(high) << 64 | u128::from(low)).trailing_ones();
            return most.min(128 * i + alike as usize);
        }
    }
    most
}
