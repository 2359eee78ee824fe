//! What the validator and the checker of a `2025-09` package must refuse and accept.

use super::contents::Contents;
use crate::judge::template;

/// Each file's path in the package, and its text.
pub fn validator_tests(contents: &Contents) -> Vec<(String, String)> {
    let facts = &contents.facts;
    let sample = contents.facts.sample;
    let answer = &*String::from_utf8_lossy(&contents.tests[0].answer);
    let own = |tests: &[(&'static str, &str)]| {
        tests
            .iter()
            .map(|&(name, text)| (name, text.into()))
            .collect::<Vec<_>>()
    };
    let mut invalid_inputs = own(facts.invalid_inputs);
    invalid_inputs.extend([
        ("crlf", sample.replace('\n', "\r\n")),
        ("trailing-spaces", sample.replace('\n', " \n")),
        ("no-final-newline", sample.trim_end().into()),
        ("blank-line", format!("{sample}\n")),
    ]);
    let mut invalid_outputs = own(facts.invalid_outputs);
    let all_but_last = answer.trim_end().trim_end_matches(|c| c != '\n');
    invalid_outputs.extend([
        ("missing", all_but_last.into()),
        ("extra", answer.repeat(2)),
    ]);
    let mut valid_outputs = own(facts.valid_outputs);
    valid_outputs.push(("padded", answer.replace('\n', " \r\n\r\n")));

    let mut files = Vec::new();
    for (name, input) in invalid_inputs {
        files.push((format!("data/invalid_input/{name}.in"), input));
    }
    for (kind, outputs) in [("invalid", invalid_outputs), ("valid", valid_outputs)] {
        for (name, output) in outputs {
            let parts = [("in", sample), ("ans", answer), ("out", &output)];
            let path = |ending| format!("data/{kind}_output/{name}.{ending}");
            files.extend(parts.map(|(ending, text)| (path(ending), text.into())));
        }
    }
    for group in ["sample", "secret", "invalid_output", "valid_output"] {
        let flags = template::text("package/test_group.yaml");
        files.push((format!("data/{group}/test_group.yaml"), flags.into()));
    }
    files
}
