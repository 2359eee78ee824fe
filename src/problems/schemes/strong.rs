//! Inputs of extreme shapes: how many groups there are, how large, and where each starts.

use crate::model::{Cube, DieClass, tables};
use crate::problems::dice;
use crate::problems::random::Random;

/// How many shapes there are. The seed's remainder by this chooses one.
pub const SHAPES: usize = 15;

/// The dice at which a number needs another digit or bit.
#[rustfmt::skip]
const EDGES: [usize; 26] = [
    1, 2, 3, 9, 10, 11, 99, 100, 101, 127, 128, 255, 256, 257, 999, 1_000, 1_001, 9_999, 10_000,
    10_001, 32_767, 32_768, 32_769, 65_535, 65_536, 65_537,
];

/// Which group gets the dice that start none.
#[derive(Clone, Copy)]
enum Fill {
    /// This one, counted from 0, or the newest until it has started.
    Group(usize),
    /// The same, but the last dice go one to each group, far from its first.
    GroupThenAll(usize),
    /// Any that has started.
    Any,
    /// The newest, always with the very same labeling.
    Copies,
}

/// An input of `size` dice, which must be at least 3.
pub fn round(random: &mut Random, size: usize) -> Vec<Cube<u8>> {
    use Fill::*;
    let (starts, fill) = shape(random, size);
    let members = |class| dice::shuffled(random, |other| other == class);
    let groups = tables::classes().map(members).collect();
    let groups = random.shuffled(groups);
    let die = |number: usize| {
        let newest = starts.partition_point(|&start| start <= number) - 1;
        let group = match fill {
            Copies => return groups[newest][0],
            _ if starts[newest] == number => newest,
            GroupThenAll(_) if size - number <= newest => size - number,
            Group(group) | GroupThenAll(group) => group.min(newest),
            Any => random.below(newest + 1),
        };
        random.pick(&groups[group])
    };
    (1..=size).map(die).collect()
}

/// The dice at which groups start, ascending, and where the others go.
fn shape(random: &mut Random, size: usize) -> (Vec<usize>, Fill) {
    use Fill::*;
    const NEWEST: usize = DieClass::COUNT - 1;
    let first: Vec<_> = (1..=DieClass::COUNT).collect();
    let last: Vec<_> = (1..=size).rev().take(NEWEST).chain([1]).collect();
    let edges = [&EDGES[..], &[size - size / 10], &last[..3]].concat();
    // The largest power of two that leaves room for another group.
    let power = 1 << (size - 1).ilog2();
    let shapes: [(&[usize], Fill); SHAPES] = [
        (&edges, Group(1)),
        (&first, GroupThenAll(0)),
        (&first, Group(NEWEST)),
        (&edges, Any),
        (&[1, size], Copies),
        (&last, Group(0)),
        (&[1, 2], Group(1)),
        (&first, GroupThenAll(2)),
        (&first, GroupThenAll(3 + random.below(26))),
        (&edges, Group(NEWEST)),
        // Groups of exactly 256 dice, of half the power, and of the power.
        (
            &[1, 257, 257 + power / 2, 257 + power / 2 + power],
            Group(NEWEST),
        ),
        (&[1, 1 + power], Copies),
        (&first[..3 + random.below(4)], Any),
        (&first[..29], GroupThenAll(1)),
        (&[1], Copies),
    ];
    let (starts, fill) = shapes[(random.seed() % SHAPES as u64) as usize];
    let mut starts = starts.to_vec();
    starts.sort();
    starts.dedup();
    (starts, fill)
}
