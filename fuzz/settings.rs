//! Takes a problem and a layout from the first bytes of a fuzzer's input.

use cubetab::{Face, Layout, Problem};

/// Half of all inputs keep the problem's own layout.
pub fn settings(problem: u8, [high, low]: [u8; 2]) -> (Problem, Layout) {
    let problem = Problem::ALL[usize::from(problem) % Problem::ALL.len()];
    let mut choices = usize::from(u16::from_be_bytes([high, low]));
    let mut faces = problem.layout().faces();
    for last in (1..6).filter(|_| high >= 128) {
        faces.swap(last, choices % (last + 1));
        choices /= last + 1;
    }
    let initials = faces.map(|face: Face| face.to_string()).concat();
    (problem, initials.parse().expect("six different faces"))
}
