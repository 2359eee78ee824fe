//! A small judge: runs a solution on generated tests of `coloring`, and checks its answers.
//!
//! ```text
//! cargo run --example judge -- ./solution [ARGUMENT...]
//! ```

use cubetab::{Generator, Problem, TestKind};
use std::error::Error;
use std::process::{Command, ExitCode, Stdio};
use std::{env, io, thread};

const PROBLEM: Problem = Problem::Coloring;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let command = Vec::from_iter(env::args_os().skip(1));
    let (program, arguments) = command.split_first().ok_or("name a solution to run")?;
    for kind in [TestKind::Random, TestKind::Exhaustive, TestKind::Tricky] {
        let test = Generator::new(PROBLEM).kind(kind);
        let mut input = Vec::new();
        test.write(&mut input)?;

        let mut solution = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (stdin, stdout) = solution
            .stdin
            .take()
            .zip(solution.stdout.take())
            .ok_or("no pipes")?;
        // Fed from another thread, since the solution may answer before it has read everything.
        thread::spawn(move || test.write(stdin));
        let verdict = PROBLEM.check(&input[..], stdout, io::empty());
        solution.kill()?;
        solution.wait()?;

        println!("{kind:?}: {verdict:?}");
        if !verdict.is_accepted() {
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
