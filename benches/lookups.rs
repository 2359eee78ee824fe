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

/// Six numbers to their class, or to nothing if they are no die.
#[divan::bench_group(min_time = 2)]
mod class {
    use super::*;
    use std::collections::HashMap;

    fn dice() -> Vec<Labels> {
        let all = Vec::from_iter(tables::labelings());
        seeded(|random| all[(random % 720) as usize].labeling.labels(Layout::LRUFDB))
    }

    fn on_dice(bencher: Bencher, class: impl Fn(Labels) -> Option<u8>) {
        let representatives = Vec::from_iter(
            tables::classes().map(|class| class.representative().labels(Layout::LRUFDB)),
        );
        let expected = |&die: &Labels| {
            representatives
                .binary_search(&smallest_rotation(die))
                .ok()
                .map(|class| class as u8)
        };
        let dice = dice();
        run(
            bencher,
            &dice,
            &Vec::from_iter(dice.iter().map(expected)),
            |dice, classes| classes.extend(dice.iter().map(|&die| class(die))),
        );
    }

    #[divan::bench]
    fn hash_map(bencher: Bencher) {
        let key = |[a, b, c, d, e, f]: Labels| u64::from_le_bytes([a, b, c, d, e, f, 0, 0]);
        let row = |row: tables::LabelingRow| {
            (key(row.labeling.labels(Layout::LRUFDB)), row.class.number())
        };
        let map = HashMap::<_, _>::from_iter(tables::labelings().map(row));
        on_dice(bencher, |die| map.get(&key(die)).copied());
    }

    #[divan::bench]
    fn new_and_class(bencher: Bencher) {
        on_dice(bencher, |die| {
            Some(Die::new(die, Layout::LRUFDB).ok()?.class().number())
        });
    }

    #[divan::bench]
    fn new_and_class_in_a_run_time_layout(bencher: Bencher) {
        let layout = black_box(Layout::LRUFDB);
        on_dice(bencher, |die| {
            Some(Die::new(die, layout).ok()?.class().number())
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

/// A chain of rolls or rotations, each of which needs the one before.
#[divan::bench_group(min_time = 2)]
mod rotation {
    use super::*;
    use cubetab::{Rotation, Turn};

    /// Times `step`, after checking it against a cube that is turned face by face.
    fn chain<T: Copy + Into<Rotation>>(
        bencher: Bencher,
        moves: &[T],
        step: impl Fn(Rotation, T) -> Rotation,
    ) {
        let start = Cube::new([1, 2, 3, 4, 5, 6], Layout::LRUFDB);
        let end = moves
            .iter()
            .fold(start, |cube, &next| cube.rotated(next.into()));
        let walk = |moves: &[T]| {
            moves
                .iter()
                .fold(Rotation::IDENTITY, |so_far, &next| step(so_far, next))
        };
        assert_eq!(start.rotated(walk(moves)), end);
        bencher
            .counter(COUNT)
            .bench_local(|| walk(black_box(moves)));
    }

    fn rolls() -> Vec<Turn> {
        seeded(|random| Turn::ALL[(random % 4) as usize])
    }

    #[divan::bench]
    fn turned(bencher: Bencher) {
        chain(bencher, &rolls(), Rotation::turned);
    }

    #[divan::bench]
    fn table_24_by_4(bencher: Bencher) {
        let table =
            black_box(Rotation::ALL.map(|r| [0, 1, 2, 3].map(|roll| r.turned(Turn::ALL[roll]))));
        chain(bencher, &rolls(), |so_far, roll| {
            table[usize::from(so_far.number())][roll as usize]
        });
    }

    #[divan::bench]
    fn then(bencher: Bencher) {
        chain(
            bencher,
            &seeded(|random| Rotation::ALL[(random % 24) as usize]),
            Rotation::then,
        );
    }
}
