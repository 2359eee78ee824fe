//! The library's checkers, validators and generators.

mod check;
mod generate;
mod validate;

use crate::oracle;
use cubetab::{Generator, Problem};
use proptest::prelude::*;
use proptest::sample;

fn generate(generator: Generator) -> String {
    let mut input = Vec::new();
    generator.write(&mut input).unwrap();
    oracle::text(&input)
}

fn solve(problem: Problem, input: &str) -> String {
    let mut output = Vec::new();
    problem.solve(input.as_bytes(), &mut output).unwrap();
    oracle::text(&output)
}

/// A problem, a short input and its right output.
fn solved() -> impl Strategy<Value = (Problem, String, String)> {
    (sample::select(Problem::ALL), any::<u64>(), 1..40_u64).prop_map(|(problem, seed, count)| {
        let input = generate(Generator::new(problem).seed(seed).count(count));
        let output = solve(problem, &input);
        (problem, input, output)
    })
}
