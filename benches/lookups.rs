//! Single lookups side by side, on seeded random cubes. Each checks its answers before it is timed.

mod baseline;

use baseline::{Labels, smallest_rotation};
use cubetab::{Cube, Die, Layout, tables};
use divan::{Bencher, black_box};
use rand_pcg::{Pcg64, rand_core::Rng};

const COUNT: usize = 4096;

fn main() {
    divan::main();
}

fn seeded<T>(mut make: impl FnMut(u64) -> T) -> Vec<T> {
    let mut random = Pcg64::new(1, 0);
    (0..COUNT).map(|_| make(random.next_u64())).collect()
}

fn run<T, A: PartialEq>(
    bencher: Bencher,
    inputs: &[T],
    expected: &[A],
    answer: impl Fn(&[T], &mut Vec<A>),
) {
    let mut answers = Vec::new();
    answer(inputs, &mut answers);
    assert!(answers == expected, "wrong answers");
    bencher.counter(COUNT).bench_local(|| {
        answers.clear();
        answer(black_box(inputs), black_box(&mut answers));
    });
}

/// A die to its class.
#[divan::bench_group(min_time = 2)]
mod class {
    use super::*;
    use std::collections::HashMap;

    fn labels(die: &Die) -> Labels {
        die.labels(Layout::LRUFDB)
    }

    fn representatives() -> Vec<Labels> {
        tables::classes()
            .map(|class| labels(&class.representative()))
            .collect()
    }

    fn on_dice(bencher: Bencher, answer: impl Fn(&[Die], &mut Vec<u8>)) {
        let (all, representatives) = (Vec::from_iter(tables::labelings()), representatives());
        let dice = seeded(|random| all[(random % 720) as usize].labeling);
        let class = |die| {
            representatives
                .binary_search(&smallest_rotation(labels(die)))
                .unwrap() as u8
        };
        run(
            bencher,
            &dice,
            &Vec::from_iter(dice.iter().map(class)),
            answer,
        );
    }

    /// Stops at the representative, which is all that grouping needs.
    #[divan::bench]
    fn rotations_24(bencher: Bencher) {
        let all = Vec::from_iter(tables::labelings());
        let rows = seeded(|random| all[(random % 720) as usize]);
        let dice = Vec::from_iter(rows.iter().map(|row| labels(&row.labeling)));
        let expected = Vec::from_iter(rows.iter().map(|row| labels(&row.class.representative())));
        run(bencher, &dice, &expected, |dice, forms| {
            forms.extend(dice.iter().map(|&die| smallest_rotation(die)))
        });
    }

    #[divan::bench]
    fn hash_map(bencher: Bencher) {
        let key = |die: &Die| {
            labels(die)
                .into_iter()
                .fold(0, |key, n| key << 3 | u32::from(n))
        };
        let map = HashMap::<_, _>::from_iter(
            tables::labelings().map(|r| (key(&r.labeling), r.class.number())),
        );
        on_dice(bencher, |dice, classes| {
            classes.extend(dice.iter().map(|die| map[&key(die)]))
        });
    }

    #[divan::bench]
    fn phf_map(bencher: Bencher) {
        on_dice(bencher, |dice, classes| {
            classes.extend(dice.iter().map(|die| die.class().number()))
        });
    }

    #[divan::bench]
    fn fast_index(bencher: Bencher) {
        on_dice(bencher, |dice, classes| {
            classes.extend(Die::classes(dice).map(|class| class.number()))
        });
    }
}

/// Six labels, which may repeat, to their canonical form.
#[divan::bench_group(min_time = 2)]
mod canonical {
    use super::*;

    fn by_table(labels: Labels) -> Labels {
        Cube::new(labels, Layout::LRUFDB)
            .canonical()
            .labels(Layout::LRUFDB)
    }

    fn compare(bencher: Bencher, timed: impl Fn(Labels) -> Labels, other: fn(Labels) -> Labels) {
        let cubes =
            seeded(|random| [0, 1, 2, 3, 4, 5].map(|face| (random >> (8 * face)) as u8 % 6));
        let expected = Vec::from_iter(cubes.iter().copied().map(other));
        run(bencher, &cubes, &expected, |cubes, forms| {
            forms.extend(cubes.iter().copied().map(&timed))
        });
    }

    #[divan::bench]
    fn rotations_24(bencher: Bencher) {
        compare(bencher, smallest_rotation, by_table);
    }

    #[divan::bench]
    fn patterns_table(bencher: Bencher) {
        compare(bencher, by_table, smallest_rotation);
    }
}
