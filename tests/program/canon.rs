//! `canon`.

use crate::harness::cubetab;
use crate::oracle;

#[test]
fn every_pattern_gets_its_canonical_form_in_either_notation() {
    for (labels, separator, layout) in [
        (["A", "Z", "a", "é", "红", "🎲"], "", "LRUFDB"),
        (["10", "100", "9", "Red", "red", "rød"], " ", "UFRLBD"),
    ] {
        let line = |pattern: [u8; 6]| {
            pattern
                .map(|rank| labels[usize::from(rank)])
                .join(separator)
                + "\n"
        };
        let expected = oracle::patterns().map(|pattern| line(oracle::canonical(pattern, layout)));
        let output = cubetab(
            &format!("canon --layout {layout}"),
            String::from_iter(oracle::patterns().map(line)),
        );
        assert!(output.success() == String::from_iter(expected));
    }
}

#[test]
fn input_is_read_as_solve_reads_it() {
    let outcome = cubetab(
        "canon",
        "\u{feff}# cubes\r\nSample\r\n\r\n\"b\",a;a\ta\u{a0}a a,,\"\"\r\"baaaaa\"\u{1a}",
    );
    let not_a_heading = oracle::text(&oracle::canonical(*b"Sample", "LRUFDB"));
    assert_eq!(outcome.stdout, not_a_heading + "\na a a a a b\naaaaab\n");
    assert_eq!(
        outcome.stderr,
        "cubetab: <stdin>:1: skipped the heading \"# cubes\"\n"
    );

    let quoted = "\" a\" \"light blue\" x x x x\n";
    assert_eq!(
        cubetab("canon", "\"light blue\",\" a\",x,x,x,x").success(),
        quoted
    );
    assert_eq!(cubetab("canon", quoted).success(), quoted);
    let longest = format!("a a a a a {}\n", "b".repeat(256));
    assert_eq!(cubetab("canon", &longest).success(), longest);
}

#[test]
fn errors_name_the_place_after_the_earlier_answers() {
    for (line, error) in [
        (
            &b"abcde"[..],
            "2:1: found \"abcde\", expected six characters, or six separated labels",
        ),
        (
            b"abcde\xff",
            "2:1: found \"abcde\\xff\", expected six characters",
        ),
        (
            b"a b c d e",
            "2:10: found the end of the line after 5 of 6 labels",
        ),
        (
            b"a b c d e f g",
            "2:13: found \"g\", expected the end of the line after 6 labels",
        ),
        (
            b"a b c d e \x1b[0m",
            "2:11: found \"\\x1b\", expected a label",
        ),
        (
            b"a b \"c d e f",
            "2:5: found a double quote that stays open",
        ),
        (
            b"a b c d e\"f\"",
            "2:10: found a double quote inside a value",
        ),
        (
            &[b'x'; 257],
            "2:1: found \"xxxxxxxxxxxxxxxxxxxxxxxx\"..., expected a label of at most 256 bytes",
        ),
    ] {
        let outcome = cubetab("canon", [b"baaaaa\n", line].concat());
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "aaaaab\n"));
        assert!(
            outcome
                .stderr
                .starts_with(&format!("cubetab: <stdin>:{error}")),
            "{outcome:?}"
        );
    }
}
