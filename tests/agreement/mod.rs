//! What must hold for any bytes at all. The property tests and the fuzz targets share it.

#![allow(dead_code, reason = "each user takes a part")]

use cubetab::{Canonicalizer, Engine, Error, InputError, Layout, Problem, Solver, Verdict};
use std::io::{self, Read};

pub type Outcome = (Vec<u8>, Option<InputError>);

/// Delivers its bytes in reads of one size, with an interruption before each.
pub struct Trickle<'a> {
    bytes: &'a [u8],
    size: usize,
    interrupts: bool,
}

impl<'a> Trickle<'a> {
    pub fn new(bytes: &'a [u8], size: usize) -> Self {
        Self {
            bytes,
            size,
            interrupts: false,
        }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupts = !self.interrupts;
        if self.interrupts {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

fn outcome(run: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> Outcome {
    let mut output = Vec::new();
    let error = run(&mut output).err().map(|error| match error {
        Error::Input(error) => error,
        other => panic!("{other}"),
    });
    if let Some(message) = error.as_ref().map(InputError::message) {
        assert!(
            message.len() < 360 && !message.contains(char::is_control),
            "{message:?}"
        );
    }
    (output, error)
}

/// Every engine gives the same output, error and position, in reads of any size.
pub fn solve(problem: Problem, layout: Layout, input: &[u8], read_size: usize) -> Outcome {
    let solver = |engine| Solver::new(problem).layout(layout).engine(engine);
    let general = outcome(|output| solver(Engine::General).solve(input, output));
    for (engine, size) in [
        (Engine::Fast, usize::MAX),
        (Engine::Portable, usize::MAX),
        (Engine::Fast, read_size),
    ] {
        let other = outcome(|output| solver(engine).solve(Trickle::new(input, size), output));
        assert_eq!(other.1, general.1, "{engine:?}, in reads of {size}");
        assert!(other.0 == general.0, "{engine:?}, in reads of {size}");
    }
    general
}

/// A checker gives one short ASCII line, and no output makes it blame the judge.
pub fn check(problem: Problem, layout: Layout, input: &[u8], output: &[u8]) -> Verdict {
    let check = |engine, output| {
        Solver::new(problem)
            .layout(layout)
            .engine(engine)
            .check(input, output, io::empty())
    };
    let verdict = check(Engine::Fast, output);
    assert_eq!(verdict, check(Engine::General, output));
    assert!(
        verdict
            .message()
            .bytes()
            .all(|byte| matches!(byte, b' '..=b'~'))
    );
    let is_fault = |verdict: &Verdict| matches!(verdict, Verdict::JudgeFault(_));
    assert_eq!(is_fault(&verdict), is_fault(&check(Engine::General, b"")));
    assert!(is_fault(&verdict) || verdict.message().len() < 180);
    verdict
}

/// Reads of one byte leave `canon` no runs, and change nothing. Its output reads back as itself: the
/// first line by itself, and all of it where no line can be taken for a header.
pub fn canon(layout: Layout, input: &[u8]) -> Outcome {
    let plain = || Canonicalizer::new().layout(layout);
    let run = |mut canonicalizer: Canonicalizer, input: &[u8], size| {
        outcome(|output| canonicalizer.canonicalize(Trickle::new(input, size), output))
    };
    let [whole, _] = [false, true].map(|header| {
        let whole = run(plain().header(header), input, usize::MAX);
        assert_eq!(run(plain().header(header), input, 1), whole);
        whole
    });
    let first = whole.0.split_inclusive(|&byte| byte == b'\n').next();
    for (no_header, forms) in [(false, first.unwrap_or_default()), (true, &whole.0)] {
        let read_back = run(plain().no_header(no_header), forms, usize::MAX);
        assert_eq!(read_back, (forms.into(), None));
    }
    whole
}
