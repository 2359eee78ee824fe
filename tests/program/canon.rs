//! `canon`.

use crate::harness::{Scratch, cubetab};
use crate::oracle;

#[test]
fn every_pattern_gets_its_canonical_form_in_either_notation() {
    for (labels, separator, layout) in [
        (["A", "Z", "a", "é", "红", "🎲"], "", "LRUFDB"),
        (["e", "e\u{301}", "❤️", "🇳🇴", "👍🏻", "👩‍👩‍👧"], "", "UDFBLR"),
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
fn marks_line_ends_comments_and_quotes_are_read() {
    let outcome = cubetab(
        "canon",
        "\u{feff}# cubes\r\nSample\r\n\r\n\"b\";a;a;\ta;\u{a0}a; a;\"\"\r\"baaaaa\"\u{1a}",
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
            b"light blue,red,,white,black,yellow",
            "2:16: found an empty field",
        ),
        (
            b"light blue;red;\"\";white;black;yellow;;",
            "2:16: found an empty field",
        ),
        (
            b"light blue\tred\tgreen\twhite\tblack\t",
            "2:34: found an empty field",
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
            "2:11: found \"\\x1b[0m\", expected a label without control",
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

#[test]
fn a_face_is_what_a_reader_sees_as_one_character() {
    for (line, cube) in [
        ("❤️💙💚💛💜🧡", "❤️💙💚💛💜🧡"),
        ("#️⃣....#️⃣", "#️⃣.#️⃣..."),
        // Side by side, these two halves would be one flag.
        ("🎲🎲🇳🎲🇴🎲", "🇳 🇴 🎲 🎲 🎲 🎲"),
        // Persian for brown has a joiner inside it.
        ("a a a a a قهوه\u{200c}ای", "a a a a a قهوه\u{200c}ای"),
    ] {
        for input in [line, cube] {
            assert_eq!(cubetab("canon", input).success(), format!("{cube}\n"));
        }
    }
    for (line, said) in [
        ("❤️❤️❤️", "expected six characters"),
        ("👍🏽👍🏿👍🏻", "expected six characters"),
        ("abcde\u{301}", "expected six characters"),
        ("rbggg\u{200b}", "1:1: found U+200B in \"rbggg\\u{200b}\""),
        ("rbg\u{ad}ggr", "found U+00AD"),
        ("rbggg\u{2003}", "found U+2003"),
        ("rbggg\u{3164}", "found U+3164"),
        ("rbggg\u{2800}", "found U+2800"),
        ("rbggg\u{115f}", "found U+115F"),
        ("r\u{34f}rrrgg", "found U+034F"),
        ("r\u{fe0f}rrrgg", "found U+FE0F"),
        ("rbggg\u{85}", "found U+0085"),
        ("\u{fe0f}rbggg", "found U+FE0F"),
        ("rbgggr\u{200d}", "found U+200D"),
        ("rbg\u{200c}ggr", "found U+200C"),
        ("r b g g g \u{200b}", "1:11: found U+200B"),
        ("red,red\u{200e},a,a,a,a", "1:5: found U+200E"),
    ] {
        let outcome = cubetab("canon", line);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (1, ""), "{line}");
        assert!(outcome.stderr.contains(said), "{outcome:?}");
    }
}

#[test]
fn six_fields_are_the_labels() {
    for line in [
        "light blue,x,x,x,x,x",
        " light blue , x, x, x, x, x ",
        "light blue;x;x;x;x;x;;",
        "light blue\tx\tx\tx\tx\t\"x\"",
        "\u{feff}light blue,x,x,x,x,x",
    ] {
        let output = cubetab("canon", format!("{line}\n,,,,,\n{line}\n")).success();
        assert_eq!(output, "\"light blue\" x x x x x\n".repeat(2));
    }
    let outcome = cubetab("canon", ",light blue,x,x,x,x");
    assert!(
        outcome
            .stderr
            .starts_with("cubetab: <stdin>:1:1: found an empty field")
    );
}

#[test]
fn a_first_line_may_be_a_cube_that_starts_with_a_hash() {
    for (line, cube) in [
        (
            "#ff0000 #00ff00 #00ff00 #00ff00 #00ff00 #00ff00",
            "#00ff00 #00ff00 #00ff00 #00ff00 #00ff00 #ff0000",
        ),
        ("#ffffff,x,x,x,x,x", "#ffffff x x x x x"),
        ("#.....", "#....."),
        (
            "#red #red #red #red #red #red",
            "#red #red #red #red #red #red",
        ),
        ("#a\u{A0}#a\u{3000}#a x x x", "#a #a #a x x x"),
        ("\"#xxxxx\"", "\"#xxxxx\""),
        ("x # x x x x", "\"#\" x x x x x"),
    ] {
        for input in [line, cube] {
            assert_eq!(cubetab("canon", input).success(), format!("{cube}\n"));
        }
    }
    for comment in [
        "# a b c d e",
        "#cubes",
        "#test1",
        "## Cubes from the first run",
        "#face up down left right back",
        "#face1,face2,face3,face4,face5,face6",
        "#my cubes from the last week",
        "#-------",
    ] {
        let outcome = cubetab("canon", comment);
        assert!(outcome.stdout.is_empty() && outcome.stderr.contains("skipped the heading"));
    }
    for damaged in [
        "#ff0000 #00ff00 #0000ff",
        "#ff0000,red,,blue,white,black",
        "light blue,red,green,white,black,,",
    ] {
        assert_eq!(cubetab("canon", damaged).code, 1);
    }
}

#[test]
fn an_output_that_is_the_input_is_refused() {
    let scratch = Scratch::new();
    scratch.write("f", "162534\n");
    for line in [
        "canon f >> f",
        "canon < f >> f",
        "solve handedness f >> f",
        "solve handedness f -o /dev/stdout >> f",
    ] {
        let outcome = scratch.shell(&format!("ulimit -f 100; cubetab {line}"), "");
        assert!(
            outcome.code == 1 && outcome.stderr.contains("the input is also the output"),
            "{outcome:?}"
        );
        assert_eq!(scratch.read("f"), "162534\n");
    }
    let outcome = scratch.shell(
        "cubetab check handedness --protocol cms f none - >> f",
        "right",
    );
    assert_eq!((outcome.code, scratch.read("f").as_str()), (3, "162534\n"));
    scratch
        .shell("cubetab canon /dev/null > /dev/null", "")
        .success();
}
