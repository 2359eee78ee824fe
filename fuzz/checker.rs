//! No output makes a checker panic, or blame the judge.

#![no_main]

#[path = "../tests/agreement/mod.rs"]
mod agreement;
mod settings;

use cubetab::{Generator, Problem};
use std::sync::LazyLock;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [problem, high, low, seed, right_bytes, ref junk @ ..] = *data else {
        return;
    };
    let (problem, layout) = settings::settings(problem, [high, low]);
    let input = &INPUTS[problem as usize][usize::from(seed) % SEEDS];
    // A right start leads the fuzzer to the later cases.
    let (mut output, _) = agreement::solve(problem, layout, input, usize::MAX);
    output.truncate(right_bytes.into());
    output.extend_from_slice(junk);
    let _ = agreement::check(problem, layout, input, &output);
});

const SEEDS: usize = 16;

static INPUTS: LazyLock<Vec<[Vec<u8>; SEEDS]>> = LazyLock::new(|| {
    let inputs = |&problem| {
        std::array::from_fn(|seed| {
            let (generator, mut input) = (Generator::new(problem).seed(seed as u64), Vec::new());
            generator
                .count(1 + seed as u64)
                .write(&mut input)
                .expect("written to memory");
            input
        })
    };
    Problem::ALL.iter().map(inputs).collect()
});
