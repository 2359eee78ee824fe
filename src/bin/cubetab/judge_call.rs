//! Sorts the arguments of `check` and `validate`.
//!
//! Judges add words of their own, which may look like flags, anywhere among our options. So those
//! words are moved behind a `--` before clap sees them.

use std::ffi::OsString;

/// Judges pass these to every testlib program, with a value or without. Nothing depends on them.
const IGNORED: &str = "--testset --group --testOverviewLogFileName --testMarkupFileName --testCase --testCaseFileName";

pub fn sorted(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let options = match arguments.get(1).and_then(|command| command.to_str()) {
        Some("check") => "--protocol --layout",
        Some("validate") => "--protocol",
        _ => return arguments,
    };
    let is_in = |names: &str, word: &OsString| {
        let word = word.to_string_lossy();
        let name = word.split('=').next();
        names.split(' ').any(|known| Some(known) == name)
    };
    let mut words = arguments.split_off(2).into_iter().peekable();
    let mut theirs = Vec::new();
    while let Some(word) = words.next().filter(|word| word != "--") {
        let lacks_value = !word.as_encoded_bytes().contains(&b'=');
        let mut value =
            || words.next_if(|next| lacks_value && next != "--" && !is_in(options, next));
        if is_in(options, &word) {
            arguments.extend([word].into_iter().chain(value()));
        } else if is_in(IGNORED, &word) {
            value();
        } else if word == "-h" || word == "--help" {
            arguments.push(word);
        } else {
            theirs.push(word);
        }
    }
    [arguments, vec!["--".into()], theirs, words.collect()].concat()
}
