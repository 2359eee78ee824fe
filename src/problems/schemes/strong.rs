//! Inputs of extreme shapes: how many groups there are, how large, and where each starts.

use crate::model::{Cube, DieClass, tables};
use crate::problems::dice;
use crate::problems::random::Random;
use crate::problems::test_kind::STRONG_DICE as LAST;
use std::array;

/// The dice at which a number needs another digit or bit, and the last ones.
#[rustfmt::skip]
const EDGES: [usize; 30] = [
    1, 2, 3, 9, 10, 11, 99, 100, 101, 127, 128, 255, 256, 257, 999, 1_000, 1_001, 9_999, 10_000,
    10_001, 32_767, 32_768, 32_769, 65_535, 65_536, 65_537, 90_000, LAST - 2, LAST - 1, LAST,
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

pub fn round(random: &mut Random) -> Vec<Cube<u8>> {
    use Fill::*;
    const NEWEST: usize = DieClass::COUNT - 1;
    let first: [usize; 30] = array::from_fn(|group| 1 + group);
    let last = first.map(|die| if die == 1 { 1 } else { LAST - 30 + die });
    // The dice at which groups start, and where the others go.
    let shapes: [(&[usize], Fill); 15] = [
        (&EDGES, Group(1)),
        (&first, GroupThenAll(0)),
        (&first, Group(NEWEST)),
        (&EDGES, Any),
        (&[1, LAST], Copies),
        (&last, Group(0)),
        (&[1, 2], Group(1)),
        (&first, GroupThenAll(2)),
        (&first, GroupThenAll(3 + random.below(26))),
        (&EDGES, Group(NEWEST)),
        // Groups of exactly 256, 32,768 and 65,536.
        (&[1, 257, 33_025, 98_561], Group(NEWEST)),
        (&[1, 65_537], Copies),
        (&first[..3 + random.below(4)], Any),
        (&first[..29], GroupThenAll(1)),
        (&[1], Copies),
    ];
    let (starts, fill) = shapes[(random.seed() % shapes.len() as u64) as usize];

    let members = |class| dice::shuffled(random, |other| other == class);
    let groups = tables::classes().map(members).collect();
    let groups = random.shuffled(groups);
    let die = |number: usize| {
        let newest = starts.partition_point(|&start| start <= number) - 1;
        let group = match fill {
            Copies => return groups[newest][0],
            _ if starts[newest] == number => newest,
            GroupThenAll(_) if LAST - number <= newest => LAST - number,
            Group(group) | GroupThenAll(group) => group.min(newest),
            Any => random.below(newest + 1),
        };
        random.pick(&groups[group])
    };
    (1..=LAST).map(die).collect()
}
