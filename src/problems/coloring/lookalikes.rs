//! Neighbours that differ, but that a careless comparison takes for the same.
//!
//! A program that compares two words' neighbours by a sum, a mask or a hash is wrong only where
//! that collides. There are just 23,751 choices of four letters, so the collisions are enumerated.

use crate::problems::random::Random;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// The four neighbours of a face, in alphabetical order.
pub type Ring = [u8; 4];
/// What a program might compare in place of the letters, which are numbered from 0 here.
type Summary = fn([u64; 4]) -> u64;

#[rustfmt::skip]
const SUMMARIES: [Summary; 25] = [
    // Nothing at all, the sum, and the set of letters.
    |_| 0,
    |n| power_sum(n, 1),
    set,
    // Three letters of the four.
    |[a, b, c, _]| digits([a, b, c], 26),
    |[_, b, c, d]| digits([b, c, d], 26),
    |[a, b, _, d]| digits([a, b, d], 26),
    |[a, _, c, d]| digits([a, c, d], 26),
    // Exclusive or, of the ASCII codes, the numbers or a bit for each letter.
    |n| xor(ascii(n)),
    xor,
    |n| xor(n.map(|n| 1 << n)),
    |n| set(n) << 5 | xor(n),
    |n| digits([power_sum(n, 1), xor(n), xor(ascii(n))], 128),
    // Counts in too few bits, or shifted past the end of an integer.
    |n| n.iter().map(|n| 1 << n).sum(),
    |n| n.iter().map(|&n| 3_u64.pow(n as u32)).sum(),
    |n| n.iter().map(|n| 1 << (n % 16 * 3)).sum(),
    // Equal sums of all powers up to these stay equal whatever number A has.
    |n| digits([power_sum(n, 1), power_sum(n, 2)], 1 << 20),
    |n| digits([power_sum(n, 1), power_sum(n, 2), power_sum(n, 3)], 1 << 20),
    // Products, and weighted sums.
    |n| ascii(n).iter().product(),
    |n| n.iter().map(|n| n + 1).product(),
    |n| n.iter().map(|n| n + 1).product::<u64>() << 8 | power_sum(n, 1),
    |[a, b, c, d]| a + 2 * b + 3 * c + 4 * d,
    // The bases that come to mind first.
    |n| digits(n, 10),
    |[a, b, c, d]| digits([d, c, b, a], 10),
    |n| digits(n, 16),
    |n| ascii(n).iter().fold(0, |hash, n| hash << 4 ^ n),
];

/// For the comparisons that programs often make. Programs that rank their letters first, or that
/// lose the late ones, show it only among a few adjacent letters, so those have tables too.
pub static COMMON: LazyLock<Vec<Vec<Lookalikes>>> = LazyLock::new(|| {
    let alphabets = || [0..=25, 0..=4, 21..=25].into_iter();
    let found = |by| {
        alphabets()
            .flat_map(|letters| Lookalikes::new(letters, by))
            .collect::<Vec<_>>()
    };
    SUMMARIES.map(found).into()
});

/// For a number in each base that is too small for the alphabet.
pub static SMALL_BASES: LazyLock<Vec<Lookalikes>> = LazyLock::new(|| {
    let forwards = |base| Lookalikes::new(0..=25, |n| digits(n, base));
    let backwards = |base| Lookalikes::new(0..=25, |[a, b, c, d]| digits([d, c, b, a], base));
    let both = |base| forwards(base).into_iter().chain(backwards(base));
    (2..=24).flat_map(both).collect()
});

/// For the usual string hashes reduced too far, more products, and more counts that wrap around.
pub static RARE: LazyLock<Vec<Lookalikes>> = LazyLock::new(|| {
    let mut tables = Vec::new();
    let mut add = |by: &dyn Fn([u64; 4]) -> u64| tables.extend(Lookalikes::new(0..=25, by));
    for first in [1, 3, 4, 5, 6, 7, 8, 10, 20, 2 * 17, 2 * 97] {
        add(&|n| n.iter().map(|n| 2 * n + first).product());
    }
    for (bits, width) in [(3, 32), (5, 32), (3, 64), (5, 64)] {
        let weights = |n: [u64; 4]| n.into_iter().map(|n| 1 << (bits * n % width));
        add(&|n| weights(n).fold(0, u64::wrapping_add));
    }
    for base in [26, 27, 31, 33, 37, 101, 131] {
        for modulus in [997, 1_009, 9_973, 10_007, 1 << 16] {
            add(&|n| digits(n, base) % modulus);
        }
    }
    // Counts as the digits of a 32-bit number. In base 10, only two pairs of rings collide.
    for base in [5_u128, 6, 7, 9, 10] {
        add(&|n| (n.iter().map(|&n| base.pow(n as u32)).sum::<u128>() as u32).into());
    }
    tables
});

/// The rings in groups that have one summary. Each group has at least two.
pub struct Lookalikes(Vec<Vec<Ring>>);

impl Lookalikes {
    /// `None` if `summary` tells all rings of these letters apart.
    fn new(letters: RangeInclusive<u8>, summary: impl Fn([u64; 4]) -> u64) -> Option<Self> {
        let last = *letters.end();
        let mut rings = Vec::new();
        for (a, b) in letters.flat_map(|a| (a..=last).map(move |b| (a, b))) {
            rings.extend((b..=last).flat_map(|c| (c..=last).map(move |d| [a, b, c, d])));
        }
        let summary = |ring: &Ring| summary(ring.map(u64::from));
        rings.sort_by_cached_key(summary);
        let groups = rings.chunk_by(|a, b| summary(a) == summary(b));
        let in_letters = |group: &[Ring]| group.iter().map(|ring| ring.map(|n| b'A' + n)).collect();
        let groups: Vec<_> = groups
            .filter(|group| group.len() > 1)
            .map(in_letters)
            .collect();
        (!groups.is_empty()).then_some(Self(groups))
    }

    /// Two rings that look alike, each with the letters first that the other lacks. The fewer
    /// those are, the more other comparisons they pass too, so the best of several pairs is taken.
    pub fn pick(&self, random: &mut Random) -> [Ring; 2] {
        let tries = random.pick(&[1, 8, 40]);
        let pair = |_| {
            let group = &self.0[random.below(self.0.len())];
            let first = random.below(group.len());
            let second = (first + 1 + random.below(group.len() - 1)) % group.len();
            shared_letters_last(group[first], group[second])
        };
        let best = (0..tries).map(pair).min_by_key(|&(differing, _)| differing);
        best.expect("at least one try").1
    }
}

/// Also returns how many letters are not shared.
fn shared_letters_last(mut a: Ring, mut b: Ring) -> (usize, [Ring; 2]) {
    let mut differing = 4;
    for i in (0..4).rev() {
        if let Some(j) = b[..differing].iter().position(|&letter| letter == a[i]) {
            differing -= 1;
            a.swap(i, differing);
            b.swap(j, differing);
        }
    }
    (differing, [a, b])
}

pub fn digits<const N: usize>(numbers: [u64; N], base: u64) -> u64 {
    numbers.iter().fold(0, |value, n| value * base + n)
}

fn power_sum(numbers: [u64; 4], exponent: u32) -> u64 {
    numbers.iter().map(|n| n.pow(exponent)).sum()
}

fn set(numbers: [u64; 4]) -> u64 {
    numbers.iter().fold(0, |set, n| set | 1 << n)
}

fn xor(numbers: [u64; 4]) -> u64 {
    numbers.iter().fold(0, |bits, n| bits ^ n)
}

fn ascii(numbers: [u64; 4]) -> [u64; 4] {
    numbers.map(|n| n + u64::from(b'A'))
}
