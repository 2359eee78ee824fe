//! Random choices that never change, since users store seeds.
//!
//! `rand_pcg` promises the same stream on every platform and in every version. `rand` makes no
//! such promise for its ranges and shuffles, so those are here.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub struct Random {
    seed: u64,
    stream: Pcg64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let stream = Pcg64::new(seed.into(), 0);
        Self { seed, stream }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.stream.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        self.shuffle(&mut items);
        items
    }
}
