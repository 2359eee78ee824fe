//! The intervals of `bench`, on simulated times.

use crate::statistics::Ratio;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

const RACES: usize = 4000;

/// In how many races the interval holds the true ratio, and in how many it is clearly above 1.
/// A share of the runs is `disturbed`, and takes up to ten times as long.
fn simulate(true_ratio: f64, runs: usize, disturbed: f64) -> (usize, usize) {
    let mut random = Pcg64::new(1, 0);
    let mut uniform = move || random.next_u64() as f64 / u64::MAX as f64;
    let mut time = |usual: f64| match uniform() < disturbed {
        true => usual * (1.0 + 9.0 * uniform()),
        false => usual * (0.85 + 0.1 * (uniform() + uniform() + uniform())),
    };
    let mut holding = 0;
    let mut clear = 0;
    for _ in 0..RACES {
        let times = Vec::from_iter((0..runs).map(|_| time(true_ratio)));
        let others = Vec::from_iter((0..runs).map(|_| time(1.0)));
        let ratio = Ratio::of(&times, &others);
        let interval = ratio.low.unwrap()..=ratio.high.unwrap();
        assert!(interval.contains(&ratio.median.unwrap()));
        holding += usize::from(interval.contains(&true_ratio));
        clear += usize::from(ratio.is_clearly_above_one());
    }
    (holding, clear)
}

#[test]
fn an_interval_holds_the_true_ratio_95_times_in_100() {
    for runs in 2..=30 {
        for disturbed in [0.0, if runs < 6 { 0.0 } else { 0.3 }] {
            let (holding, clear) = simulate(1.0, runs, disturbed);
            // One in a hundred is left to the chance of this simulation.
            assert!(
                (94..100).contains(&(100 * holding / RACES)),
                "{runs}: {holding}"
            );
            assert!(100 * clear / RACES < 4, "{runs}: {clear}");
        }
    }
}

#[test]
fn a_real_difference_is_clear() {
    assert_eq!(simulate(1.5, 11, 0.0).1, RACES);
    assert!(simulate(15.0, 11, 0.3).1 == RACES && simulate(0.5, 11, 0.0).1 == 0);
    let noisy = Ratio::of(&[78.0, 80.0, 120.0], &[14.0, 4.0, 4.0]);
    assert!(noisy.is_clearly_above_one());
    assert!(Ratio::of(&[2.0], &[1.0]).low.is_none());
    assert!(Ratio::of(&[], &[1.0]).median.is_none());
}
