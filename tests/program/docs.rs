//! Every `console` block in the README and `docs/` shows what really happens.

use crate::harness::{Scratch, entries};
use std::fs;
use std::path::Path;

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
            let outcome =
                Scratch::new().shell(&format!("cd '{}'; {command} 2>&1", root.display()), "");
            assert_eq!(outcome.stdout.trim_end(), shown, "{command}");
            commands += 1;
        }
    }
    assert!(commands >= 10);
}
