//! `atlas`. The page itself is tested in a browser, by `.ci/test_atlas.py`.

use crate::harness::{Scratch, cubetab};

#[test]
fn the_atlas_holds_the_tables_and_loads_nothing() {
    let scratch = Scratch::new();
    scratch.shell("cubetab atlas -o atlas.html", "").success();
    let page = scratch.read("atlas.html");
    for table in ["labelings", "classes", "visions"] {
        assert!(page.contains(&cubetab(&format!("tables {table} --format json"), "").success()));
    }
    assert!(
        ["src=", "url(", "import "]
            .iter()
            .all(|loads| !page.contains(loads))
    );
}
