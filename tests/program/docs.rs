//! Every `console` block in the README and `docs/` shows what really happens.

use crate::harness::{Scratch, entries};
use std::fs;
use std::path::Path;

/// Whether `printed` is `shown`, in which a line `...` stands for any lines.
fn matches(printed: &[&str], shown: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skip| matches(&printed[skip..], rest)),
        [line, rest @ ..] => printed.first() == Some(line) && matches(&printed[1..], rest),
    }
}

#[test]
#[cfg_attr(
    any(feature = "ptrhash", not(target_pointer_width = "64")),
    ignore = "table sizes differ"
)]
fn transcripts_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = entries(&root.join("docs"))
        .into_iter()
        .chain([root.join("README.md")]);
    let mut commands = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|kind| kind == "md")) {
        let text = fs::read_to_string(page).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0);
        for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = step.split_once('\n').unwrap();
            // A busy machine must not time a program out.
            let command = command.replace("cubetab test ", "cubetab test --time-limit 200 ");
            let outcome =
                Scratch::new().shell(&format!("cd '{}'; {command} 2>&1", root.display()), "");
            let printed = outcome.stdout.trim_end();
            let lines = |text| Vec::from_iter(str::lines(text));
            assert!(
                matches(&lines(printed), &lines(shown)),
                "{command}\n{printed}"
            );
            commands += 1;
        }
    }
    assert!(commands >= 10);
}
