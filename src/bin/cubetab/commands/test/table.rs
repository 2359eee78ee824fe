//! The results of several programs: a row for each, with its details beneath.

use super::tested::Tested;
use crate::failure::printable;
use crate::output::{indented, padded};
use crate::programs::{Program, Standing};
use std::collections::BTreeMap;
use unicode_width::UnicodeWidthStr;

const HEADERS: [&str; 6] = [
    "program",
    "verdict",
    "failed in",
    "time",
    "CPU time",
    "memory",
];

/// Each row is printed before the next is known, so all widths are fixed at the start.
pub struct Table {
    programs: usize,
    name_width: usize,
}

impl Table {
    pub fn new(programs: &[Program]) -> Self {
        let widths = programs.iter().map(|program| name(program).width());
        Self {
            programs: programs.len(),
            name_width: widths.fold(HEADERS[0].len(), usize::max),
        }
    }

    pub fn head(&self, command: Option<String>) -> String {
        let command = command.map(|command| format!("command: {}\n", printable(command)));
        command.unwrap_or_default() + &self.line(HEADERS)
    }

    pub fn row(&self, tested: &Tested) -> String {
        let name = name(tested.program);
        let verdict = tested.verdict();
        let report = match &tested.report {
            Ok(report) => report,
            Err(cause) => {
                return self.line([&name, &verdict, "-", "-", "-", "-"]) + &indented(cause);
            }
        };
        let stage = report.stage().map_or("-".into(), |stage| stage.to_string());
        let time = format!("{:.1?}", report.time());
        let cpu_time = report.cpu_time().map(|time| format!("{time:.1?}"));
        let cpu_time = cpu_time.unwrap_or("-".into());
        let memory = report.peak_mib().map(|peak| format!("{peak:.1} MiB"));
        let memory = memory.unwrap_or("-".into());
        let details = indented(&report.details().to_string());
        self.line([&name, &verdict, &stage, &time, &cpu_time, &memory]) + &details
    }

    /// The count of each verdict, and how to learn more.
    pub fn foot(&self, results: &[Tested], call_for: impl Fn(&Program) -> String) -> String {
        let mut verdicts = BTreeMap::<String, usize>::new();
        for tested in results {
            *verdicts.entry(tested.verdict()).or_default() += 1;
        }
        let counts = verdicts
            .iter()
            .map(|(verdict, count)| format!("{count} {verdict}"));
        let left = self.programs - results.len();
        let counts = counts.chain((left > 0).then(|| format!("{left} not reached")));
        let mut text = format!("\n{}\n", Vec::from_iter(counts).join(", "));

        let wrong = results
            .iter()
            .find(|tested| tested.standing() == Standing::Wrong);
        if let Some(example) = wrong.or(results.iter().find(|tested| tested.report.is_ok())) {
            let call = printable(call_for(example.program));
            text += &format!("for a full report, test one alone: {call}\n");
        }
        text
    }

    fn line(&self, [name, verdict, stage, time, cpu_time, memory]: [&str; 6]) -> String {
        let name = padded(name, self.name_width);
        format!("{name}  {verdict:13}  {stage:10}  {time:>7}  {cpu_time:>8}  {memory:>9}\n")
    }
}

fn name(program: &Program) -> String {
    printable(program.name())
}
