//! The two operations that need vector instructions, each with a portable twin.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "the one place for it")]
mod avx2;

mod vectors;

pub use vectors::{Column, Kernel, LANES, Row, Vectors};

use std::array;

/// Runs `kernel` with the best instructions that this CPU has.
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(kernel);
    }
    run_portably(kernel)
}

#[inline(never)]
pub fn run_portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Portable)
}

/// The name of the instructions that [`run`] chooses, unless they are portable.
pub fn name() -> Option<&'static str> {
    #[cfg(target_arch = "x86_64")]
    if avx2::Avx2::detect().is_some() {
        return Some("AVX2");
    }
    None
}

#[derive(Clone, Copy)]
struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn columns(self, bytes: &[u8], stride: usize) -> [Column; 16] {
        let mut columns = [[0; LANES]; 16];
        for lane in 0..LANES {
            for (column, &byte) in columns.iter_mut().zip(&bytes[lane * stride..][..16]) {
                column[lane] = byte;
            }
        }
        columns
    }

    #[inline(always)]
    fn rows(self, columns: &[Column; 16]) -> [Row; LANES] {
        array::from_fn(|lane| array::from_fn(|i| columns[i][lane]))
    }

    #[inline(always)]
    fn pick(self, row: &Row, picks: &Row) -> Row {
        picks.map(|pick| match pick {
            ..0x80 => row[usize::from(pick % 16)],
            0x80.. => pick - 0x80,
        })
    }
}
