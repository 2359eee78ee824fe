//! From the process's arguments to a command, with two exceptions to plain `clap`.

use super::args::{Cli, Command, Solve};
use crate::judge::{check, protocol::Protocol};
use clap::{Parser, ValueEnum};
use cubetab::Problem;
use std::ffi::OsString;
use std::process::ExitCode;

/// The command, or the exit code of a call that has been answered already.
pub fn command(arguments: Vec<OsString>) -> Result<Command, ExitCode> {
    // As judges call it. On their inputs, starting `clap` would be a twentieth of the run.
    if let [_, command, problem] = &arguments[..]
        && command == "solve"
        && let Some(problem) = problem.to_str().and_then(Problem::from_name)
    {
        let (file, output, layout) = (None, None, None);
        return Ok(Command::Solve(Solve {
            problem,
            file,
            output,
            layout,
        }));
    }
    if arguments.get(1).is_some_and(|command| command == "check") {
        return check_command(arguments);
    }
    Ok(Cli::parse_from(arguments).command)
}

/// A judge's arguments may look like flags, and a wrong call must not exit 2, which is a verdict.
fn check_command(arguments: Vec<OsString>) -> Result<Command, ExitCode> {
    let mut arguments = arguments.into_iter();
    let (mut ours, mut judges) = (Vec::from_iter(arguments.by_ref().take(2)), Vec::new());
    while let Some(argument) = arguments.next() {
        match argument
            .to_str()
            .map(|text| text.split_inclusive('=').next())
        {
            Some(Some("--protocol" | "--layout")) => {
                ours.extend([argument].into_iter().chain(arguments.next()))
            }
            Some(Some("--protocol=" | "--layout=" | "--help" | "-h")) => ours.push(argument),
            Some(Some("--testset" | "--group")) => drop(arguments.next()),
            Some(Some("--")) => judges.extend(arguments.by_ref()),
            _ => judges.push(argument),
        }
    }
    let named = |argument: &OsString| {
        let name = argument.to_str()?.trim_start_matches("--protocol=");
        Protocol::from_str(name, false).ok()
    };
    let protocol = ours.iter().find_map(named).unwrap_or_default();
    match Cli::try_parse_from(ours.into_iter().chain(["--".into()]).chain(judges)) {
        Ok(cli) => Ok(cli.command),
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.to_string();
            let reason = text
                .trim_start_matches("error: ")
                .split("\n\n")
                .next()
                .unwrap_or_default();
            Err(check::wrong_call(
                protocol,
                &Vec::from_iter(reason.split_whitespace()).join(" "),
            ))
        }
    }
}
