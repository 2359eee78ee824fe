//! A report for programs.

use super::report::Report;
use serde::Serialize;
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Fields<'a> {
    verdict: String,
    passed: &'a [String],
    #[serde(flatten)]
    failure: Option<FailureFields<'a>>,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    cubetab_seconds: Option<f64>,
    cpu_seconds: Option<f64>,
    peak_mib: Option<f64>,
    notes: &'a [String],
    #[serde(flatten)]
    facts: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct FailureFields<'a> {
    input: &'a str,
    minimal: bool,
    repeatable: bool,
    output: &'a str,
    expected: &'a str,
    stderr: Cow<'a, str>,
    last_words: Vec<String>,
    reason: &'a str,
    hint: Option<&'a str>,
    layout: Option<String>,
    failed_in: &'a str,
}

impl Report {
    /// The report as one JSON object, on one line.
    pub fn json(&self) -> String {
        let fields = Fields {
            verdict: self.verdict().to_string(),
            passed: self.passed(),
            failure: self.failure_fields(),
            seconds: self.time().as_secs_f64(),
            cubetab_seconds: self.cubetab_time().map(|time| time.as_secs_f64()),
            cpu_seconds: self.cpu_time().map(|time| time.as_secs_f64()),
            peak_mib: self.peak_mib(),
            notes: self.notes(),
            facts: self.facts.iter().cloned().collect(),
        };
        serde_json::to_string(&fields).expect("every key is text") + "\n"
    }

    fn failure_fields(&self) -> Option<FailureFields<'_>> {
        Some(FailureFields {
            input: self.failing_input()?,
            minimal: self.is_minimal()?,
            repeatable: self.is_repeatable()?,
            output: self.output()?,
            expected: self.expected()?,
            stderr: String::from_utf8_lossy(self.stderr()?),
            last_words: self.last_words()?,
            reason: self.reason()?,
            hint: self.hint(),
            layout: self.layout().map(|layout| layout.to_string()),
            failed_in: self.failed_in()?,
        })
    }
}
