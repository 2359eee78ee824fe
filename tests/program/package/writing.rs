//! Directories and archives: what is written, and what is left alone.

use crate::harness::Scratch;
use std::fs::{self, File};
use std::io::Read;

const SMALL: &str = "cubetab package schemes --max-records 50";

#[test]
fn a_package_is_the_same_on_every_run() {
    let line = format!(
        "mkdir b && {SMALL} new/a/. && {SMALL} b && diff -r new/a b && \
         {SMALL} a.zip && TZ=UTC-9 {SMALL} other/b.zip && cmp a.zip other/b.zip"
    );
    Scratch::new().shell(&line, "").success();
}

#[test]
fn an_archive_has_the_directorys_files_at_its_root_or_for_hydro_in_a_folder() {
    for (format, name, folder) in [
        ("legacy", "p.zip", ""),
        ("2025-09", "p.zip", ""),
        ("dmoj", "p.zip", ""),
        ("plain", "P.ZIP", ""),
        ("hydro", "p.zip", "schemes/"),
    ] {
        let scratch = Scratch::new();
        let line = format!(
            "{SMALL} p --format {format} && {SMALL} {name} --format {format} && find p -type f"
        );
        let listing = scratch.shell(&line, "").success();
        let mut archive = zip::ZipArchive::new(File::open(scratch.path(name)).unwrap()).unwrap();
        assert_eq!(archive.len(), listing.lines().count());
        for path in listing.lines() {
            let mut entry = archive.by_name(&path.replacen("p/", folder, 1)).unwrap();
            let mut content = Vec::new();
            entry.read_to_end(&mut content).unwrap();
            assert!(content == fs::read(scratch.path(path)).unwrap(), "{path}");
            assert_eq!(entry.last_modified().unwrap().year(), 1980);
        }
    }
}

#[test]
fn nothing_is_overwritten() {
    let scratch = Scratch::new();
    let prepare = "printf mine > mine.zip && ln -s nowhere link.zip && ln -s nowhere link";
    scratch.shell(prepare, "").success();
    for (path, cause) in [
        (".", "the directory is not empty"),
        ("mine.zip", "it already exists"),
        ("link.zip", "it already exists"),
        ("link", "it already exists"),
        ("mine.zip/p", "Not a directory"),
        ("a/b/..", "`..` follows a directory that does not exist"),
    ] {
        let outcome = scratch.shell(&format!("{SMALL} {path}"), "");
        let message = format!("cubetab: {path}: cannot write: {cause}");
        assert!(
            outcome.code == 1 && outcome.stderr.starts_with(&message),
            "{outcome:?}"
        );
    }
    assert_eq!(scratch.names(), ["link", "link.zip", "mine.zip"]);
    assert_eq!(scratch.read("mine.zip"), "mine");
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let scratch = Scratch::new();
    for path in ["new", "empty", "a/b/c", "new.zip", "a/b/c.zip"] {
        let line = format!("mkdir -p empty; trap '' XFSZ; ulimit -f 8; {SMALL} {path}");
        assert_eq!(scratch.shell(&line, "").code, 1);
    }
    assert_eq!(scratch.shell("find .", "").success(), ".\n./empty\n");
}

#[test]
fn an_interrupt_leaves_no_draft() {
    let scratch = Scratch::new();
    scratch.write(
        "cc",
        "#!/bin/sh\n: > $TMPDIR/part.s; kill -TERM $PPID; exit 1",
    );
    let line = format!("chmod +x cc; TMPDIR=$PWD PATH=$PWD:$PATH exec {SMALL} p --format cms");
    let outcome = scratch.shell(&line, "");
    assert!(
        outcome.code == -15 && outcome.stderr.contains("interrupted"),
        "{outcome:?}"
    );
    assert_eq!(scratch.names(), ["cc"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_stops_the_making_of_a_large_package() {
    for path in ["big.zip", "big"] {
        let scratch = Scratch::new();
        // The signal is sent as soon as cubetab catches it: bit 14 of this mask.
        let line = format!(
            "cubetab package coloring {path} --max-records 100000 & \
             until grep -q '^SigCgt.*[4-7c-f]...$' /proc/$!/status; do :; done; kill $!; wait $! 2>&-"
        );
        let outcome = scratch.shell(&line, "");
        assert_eq!(outcome.code, 128 + 15);
        assert_eq!(
            outcome.stderr,
            "cubetab: interrupted: nothing was written\n"
        );
        assert_eq!(scratch.names(), [""; 0]);
    }
}

#[test]
fn a_name_that_the_judge_refuses_gets_a_warning() {
    let icpc = "the ICPC format wants a name of 1 to 255 lower-case letters and digits";
    let dmoj = "DMOJ wants a name of 1 to 20 lower-case letters and digits";
    let long = "a".repeat(21);
    for (path, format, refusal) in [
        ("My-Dice/dice1.zip", "legacy", None),
        ("My-Dice.zip", "legacy", Some((icpc, "My-Dice"))),
        (".", "2025-09", Some((icpc, "Here"))),
        (&long, "legacy", None),
        (&long, "dmoj", Some((dmoj, &long))),
        ("My-Dice", "hydro", None),
    ] {
        let line = format!("mkdir Here && cd Here && {SMALL} {path} --format {format}");
        let outcome = Scratch::new().shell(&line, "");
        let warning =
            refusal.map(|(rule, name)| format!("cubetab: {path}: warning: {rule}, not '{name}'\n"));
        assert_eq!(
            (outcome.code, outcome.stderr),
            (0, warning.unwrap_or_default())
        );
    }
}
