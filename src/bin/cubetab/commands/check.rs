//! `check`, which judges call as their checker.

use crate::args::{ProblemWithLayout, protocol};
use crate::input::{is_same_file, unbuffered};
use clap::error::ContextKind;
use cubetab::Verdict;
use cubetab::judge::{Protocol, Reply};
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemWithLayout,
    /// How the judge calls its checker [default: testlib]
    #[arg(long, value_name = "NAME", value_parser = protocol())]
    protocol: Option<Protocol>,
    /// The input IN, the contestant's output OUT and the jury's answer ANS, in the protocol's order
    #[arg(value_name = "ARG")]
    arguments: Vec<OsString>,
}

impl Check {
    pub fn run(self) -> ExitCode {
        let protocol = self.protocol.unwrap_or_default();
        let arguments = &self.arguments;
        // A person's `check IN outs/*` puts an output where testlib has the report.
        if let (None, [_, _, _, report, ..]) = (self.protocol, &arguments[..])
            && Path::new(report).is_file()
        {
            let message = format!(
                "wrong call: check takes one output, as IN OUT [ANS [REPORT]]; \
                 only a call with --protocol may replace its fourth file, {}",
                report.display()
            );
            return send(protocol, protocol.reply(&Verdict::JudgeFault(message)));
        }
        let mut reply = protocol.check(self.problem.solver(), arguments, io::stdin());
        if !reply.stdout.is_empty() && arguments.iter().any(is_standard_output) {
            reply = protocol.reply(&Verdict::JudgeFault("an input is also the output".into()));
            reply.stdout.clear();
        }
        send(protocol, reply)
    }
}

/// Reports a usage error of `check` as the judge's fault, because clap's exit code 2 would be read
/// as a verdict.
pub fn wrong_call(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    let options = arguments.iter().take_while(|word| *word != "--");
    let mut words = options.flat_map(|word| word.to_str().unwrap_or_default().split('='));
    let name = words.find(|&word| word == "--protocol").and(words.next());
    let protocol: Protocol = name.and_then(|name| name.parse().ok()).unwrap_or_default();

    let kind = error.kind();
    let context = |kind| Some(error.get(kind)?.to_string()).filter(|text| !text.is_empty());
    let details = [
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue).map(|value| format!("found '{value}'")),
        context(ContextKind::ValidValue).map(|values| format!("expected one of {values}")),
        error.source().map(ToString::to_string),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(": ");
    let verdict = Verdict::JudgeFault(format!("wrong call: {kind}: {details}"));
    send(protocol, protocol.reply(&verdict))
}

fn is_standard_output(path: &OsString) -> bool {
    // Opening a pipe a second time could block.
    let file = Path::new(path).is_file().then(|| File::open(path));
    matches!((file, unbuffered(io::stdout())), (Some(Ok(file)), Ok(stdout)) if is_same_file(&file, &stdout))
}

fn send(protocol: Protocol, mut reply: Reply) -> ExitCode {
    if let Err(error) = io::stdout().write_all(reply.stdout.as_bytes()) {
        let message = format!("cannot write the verdict: {error}");
        reply = protocol.reply(&Verdict::JudgeFault(message));
        reply.stderr += &reply.stdout;
    }
    // A judge that has closed standard error still gets the exit code.
    let _ = io::stderr().write_all(reply.stderr.as_bytes());
    reply.exit_code.into()
}
