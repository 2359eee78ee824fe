//! [`Vectors`] on AVX2. All of the crate's `unsafe` is here; it makes `coloring`'s fast path
//! several times as fast as the portable one.

use super::vectors::{Column, Kernel, LANES, Row, Vectors};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Proof that this CPU has AVX2: [`Avx2::detect`] is the only way to get one.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        fn with_avx2<K: Kernel>(kernel: K, avx2: Avx2) -> K::Output {
            kernel.run(avx2)
        }
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { with_avx2(kernel, self) }
    }

    /// Transposes the 16 by 16 bytes in the vectors' low halves, and those in their high halves.
    #[inline(always)]
    fn transpose(self, vectors: [__m256i; 16]) -> [__m256i; 16] {
        self.interleave(self.interleave(self.interleave(self.interleave(vectors))))
    }

    #[inline(always)]
    fn interleave(self, vectors: [__m256i; 16]) -> [__m256i; 16] {
        let mut mixed = vectors;
        for i in 0..8 {
            // SAFETY: `self` proves that the CPU has AVX2.
            unsafe {
                mixed[2 * i] = _mm256_unpacklo_epi8(vectors[i], vectors[i + 8]);
                mixed[2 * i + 1] = _mm256_unpackhi_epi8(vectors[i], vectors[i + 8]);
            }
        }
        mixed
    }
}

impl Vectors for Avx2 {
    #[inline(always)]
    fn columns(self, bytes: &[u8], stride: usize) -> [Column; 16] {
        let row = |lane: usize| *bytes[lane * stride..].first_chunk().expect("a whole row");
        // SAFETY: `self` proves that the CPU has AVX2. Byte arrays and vectors of the same size
        // are both valid with any bits.
        unsafe {
            let mut vectors = [_mm256_setzero_si256(); 16];
            for (i, vector) in vectors.iter_mut().enumerate() {
                let low = transmute::<Row, __m128i>(row(i));
                *vector = _mm256_set_m128i(transmute::<Row, __m128i>(row(i + 16)), low);
            }
            transmute::<[__m256i; 16], [Column; 16]>(self.transpose(vectors))
        }
    }

    #[inline(always)]
    fn rows(self, columns: &[Column; 16]) -> [Row; LANES] {
        // SAFETY: byte arrays and vectors of the same size are both valid with any bits.
        let halves = unsafe {
            let vectors = transmute::<[Column; 16], [__m256i; 16]>(*columns);
            transmute::<[__m256i; 16], [[Row; 2]; 16]>(self.transpose(vectors))
        };
        let mut rows = [[0; 16]; LANES];
        for (i, halves) in halves.into_iter().enumerate() {
            [rows[i], rows[i + 16]] = halves;
        }
        rows
    }

    #[inline(always)]
    fn pick(self, row: &Row, picks: &Row) -> Row {
        // SAFETY: `self` proves that the CPU has AVX2, which includes SSSE3. Byte arrays and
        // vectors of the same size are both valid with any bits.
        unsafe {
            let picks = transmute::<Row, __m128i>(*picks);
            let picked = _mm_shuffle_epi8(transmute::<Row, __m128i>(*row), picks);
            let characters = _mm_subs_epu8(picks, _mm_set1_epi8(i8::MIN));
            transmute::<__m128i, Row>(_mm_or_si128(picked, characters))
        }
    }
}
