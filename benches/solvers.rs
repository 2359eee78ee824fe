//! Each whole solver beside a contest-style baseline, on seeded data in memory. The checker must
//! accept each one's output before it is timed.

mod baseline;

use cubetab::{Engine, Generator, Problem, Solver};
use divan::{Bencher, black_box};
use std::io;

const RECORDS: u64 = 100_000;

fn main() {
    divan::main();
}

#[derive(Clone, Copy, Debug)]
enum Contender {
    Fast,
    Portable,
    General,
    Baseline,
}

const CONTENDERS: [Contender; 4] = [
    Contender::Fast,
    Contender::Portable,
    Contender::General,
    Contender::Baseline,
];

fn run(
    bencher: Bencher,
    problem: Problem,
    contender: Contender,
    baseline: fn(&[u8], &mut Vec<u8>) -> io::Result<()>,
) {
    let solve = |input: &[u8], output: &mut Vec<u8>| {
        let engine = match contender {
            Contender::Fast => Engine::Fast,
            Contender::Portable => Engine::Portable,
            Contender::General => Engine::General,
            Contender::Baseline => return baseline(input, output).unwrap(),
        };
        Solver::new(problem)
            .engine(engine)
            .solve(input, output)
            .unwrap();
    };
    let (mut input, mut output) = (Vec::new(), Vec::new());
    Generator::new(problem)
        .count(RECORDS)
        .write(&mut input)
        .unwrap();
    solve(&input, &mut output);
    let verdict = problem.check(&input[..], &output[..], io::empty());
    assert!(verdict.is_accepted(), "{verdict:?}");
    bencher.counter(RECORDS).bench_local(|| {
        output.clear();
        solve(black_box(&input), black_box(&mut output));
    });
}

#[divan::bench(args = CONTENDERS, min_time = 2, max_time = 2)]
fn handedness(bencher: Bencher, contender: Contender) {
    run(
        bencher,
        Problem::Handedness,
        contender,
        baseline::handedness,
    );
}

#[divan::bench(args = CONTENDERS, min_time = 2, max_time = 2)]
fn schemes(bencher: Bencher, contender: Contender) {
    run(bencher, Problem::Schemes, contender, baseline::schemes);
}

#[divan::bench(args = CONTENDERS, min_time = 2, max_time = 2)]
fn coloring(bencher: Bencher, contender: Contender) {
    run(bencher, Problem::Coloring, contender, baseline::coloring);
}
