//! `check`, which judges call as their checker.

use crate::args::{ProblemWithLayout, protocol};
use crate::input::{is_same_file, unbuffered};
use clap::error::ContextKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, value_parser};
use cubetab::Verdict;
use cubetab::judge::{Protocol, Reply};
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// How the judge calls its checker
    #[arg(long, value_name = "NAME", value_parser = protocol(), default_value_t)]
    protocol: Protocol,
    /// Polygon passes these to every checker. No verdict depends on them.
    #[arg(
        long = "testset",
        alias = "group",
        num_args = 0..=1,
        allow_hyphen_values = true,
        hide = true
    )]
    _ignored: Vec<OsString>,
    #[command(flatten)]
    arguments: JudgeArguments,
}

impl Check {
    pub fn run(self) -> ExitCode {
        let (protocol, arguments) = (self.protocol, &self.arguments.0);
        let mut reply = protocol.check(self.problem.solver(), arguments, io::stdin());
        if !reply.stdout.is_empty() && arguments.iter().any(is_standard_output) {
            reply = protocol.reply(&Verdict::JudgeFault("an input is also the output".into()));
            reply.stdout.clear();
        }
        send(protocol, reply)
    }
}

/// Reports a usage error of `check` as the judge's fault, because clap's exit code 2 would be read
/// as a verdict. Returns `None` for help, and for any other command.
pub fn wrong_call(error: &clap::Error) -> Option<ExitCode> {
    let kind = error.kind().as_str().filter(|_| error.use_stderr())?;
    // Parse again without checking values, to find a protocol that follows the bad one.
    let unchecked = |arg: Arg| match arg.get_id().as_str() {
        "problem" | "layout" => arg
            .value_parser(value_parser!(OsString))
            .allow_hyphen_values(true),
        _ => arg,
    };
    let check = Check::augment_args(Command::new("check"))
        .mut_args(unchecked)
        .args_override_self(true);
    let program = Command::new("cubetab").subcommand(check);
    let matches = program.ignore_errors(true).try_get_matches().ok()?;
    let protocol = matches.subcommand_matches("check")?.get_one("protocol");
    let protocol: Protocol = protocol.copied().unwrap_or_default();

    let context = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|text| !text.is_empty())
    };
    let details = [
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue).map(|value| format!("found '{value}'")),
        context(ContextKind::ValidValue).map(|values| format!("expected one of {values}")),
        error.source().map(ToString::to_string),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(": ");
    let verdict = Verdict::JudgeFault(format!("wrong call: {kind}: {details}"));
    Some(send(protocol, protocol.reply(&verdict)))
}

fn is_standard_output(path: &OsString) -> bool {
    // Opening a pipe a second time could block.
    let file = Path::new(path)
        .is_file()
        .then(|| File::open(path).ok())
        .flatten();
    file.zip(unbuffered(io::stdout()).ok())
        .is_some_and(|(file, stdout)| is_same_file(&file, &stdout))
}

fn send(protocol: Protocol, mut reply: Reply) -> ExitCode {
    if let Err(error) = io::stdout().write_all(reply.stdout.as_bytes()) {
        reply = protocol.reply(&Verdict::JudgeFault(format!(
            "cannot write the verdict: {error}"
        )));
        reply.stderr += &reply.stdout;
    }
    // A judge that has closed standard error still gets the exit code.
    let _ = io::stderr().write_all(reply.stderr.as_bytes());
    reply.exit_code.into()
}

/// The judge's own arguments, which may look like flags.
///
/// clap lets a list of such values swallow the options that follow it. So many single values are
/// declared first, and the list only takes what is left.
struct JudgeArguments(Vec<OsString>);

const SINGLE_VALUES: usize = 32;

impl Args for JudgeArguments {
    fn augment_args(command: Command) -> Command {
        command.args((0..=SINGLE_VALUES).map(|place| {
            Arg::new(place.to_string())
                .value_name("ARG")
                .help("The input IN, the contestant's output OUT and the jury's answer ANS, in the protocol's order")
                .value_parser(value_parser!(OsString))
                .allow_hyphen_values(true)
                .num_args(1..=if place < SINGLE_VALUES { 1 } else { usize::MAX })
                .hide(place < SINGLE_VALUES)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for JudgeArguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let values = (0..=SINGLE_VALUES).filter_map(|place| matches.get_many(&place.to_string()));
        Ok(Self(values.flatten().cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}
