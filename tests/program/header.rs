//! The exported C header.

use crate::compilers::{COMPILERS, export};
use crate::harness::Scratch;
use crate::oracle;
use std::fmt::Write;

#[test]
fn the_header_agrees_with_the_oracle() {
    let (mut queries, mut expected) = (String::new(), String::new());
    let mut ask = |query: String, answer: String| {
        writeln!(queries, "{query}")
            .and(writeln!(expected, "{answer}"))
            .unwrap();
    };
    let mut layouts = oracle::layouts().collect::<Vec<_>>().into_iter().cycle();
    for (numbers, layout) in oracle::strings(6)
        .map(|s| s.map(|n| n + 1))
        .zip(&mut layouts)
    {
        let hand = || oracle::handedness(numbers, &layout).unwrap_or("none");
        let answer = oracle::is_die(numbers)
            .then(|| format!("{} {}", oracle::class(numbers, &layout), hand()));
        ask(
            format!("d {layout} {}", oracle::digits(numbers, " ")),
            answer.unwrap_or("-1 invalid".into()),
        );
    }
    for (words, layout) in oracle::signatures().into_iter().zip(&mut layouts) {
        let cubes = oracle::coloring(words, &layout);
        let answer = format!(
            "{} {}",
            cubes.lines().count(),
            cubes.trim_end().replace('\n', " ")
        );
        ask(format!("v {layout} {}", oracle::vision_text(words)), answer);
    }
    // Every signature with one letter changed: most are impossible, and some hash to a row.
    for (changed, is_possible) in oracle::changed_signatures() {
        if !is_possible {
            ask(
                format!("v UFRBLD {}", oracle::vision_text(changed)),
                "0".into(),
            );
        }
    }
    for (pattern, layout) in oracle::patterns().zip(&mut layouts) {
        let cube = pattern.map(|rank| b"!1KLa~"[usize::from(rank)]);
        let (canonical, mirror) = (
            oracle::canonical(cube, &layout),
            oracle::mirror(cube, &layout),
        );
        let [a, b, c, d, e, f] = cube;
        for other in [canonical, mirror, [b, c, a, d, e, f], [a, b, c, d, e, b'B']] {
            let is_same = oracle::canonical(other, &layout) == canonical;
            ask(
                format!(
                    "s {layout} {} {}",
                    oracle::text(&cube),
                    oracle::text(&other)
                ),
                u8::from(is_same).to_string(),
            );
        }
    }
    for (query, answer) in [
        ("d LRUFDD 1 2 3 4 5 6", "-1 invalid"),
        ("d LRUFDBB 1 2 3 4 5 6", "-1 invalid"),
        ("d LRUFDB 1 2 3 4 4 14", "-1 invalid"),
        ("d LRUFDB -2147483648 2 3 4 5 6", "-1 invalid"),
        ("v UFRBLD AAAAA", "-1"),
        ("v UFRBLD AAAAA AAAAA AAAAA AAAAA AAAAA aAAAA", "-1"),
        ("v UFRBLD AAAAA AAAAA AAAAA AAAAA AAAAA ABAAA", "0"),
        ("s UFRBLD AAAAAA AAAAA", "-1"),
        ("s UFRBLD AAAAAé AAAAAA", "-1"),
        ("s UFRLBD 123456 263415", "1"),
        ("s UFRLBD 123456 124356", "0"),
    ] {
        ask(query.into(), answer.into());
    }

    let scratch = Scratch::new();
    export(&scratch, "header", "cubetab.h");
    scratch.write("a.c", include_str!("header_probe.c"));
    scratch.write("b.c", include_str!("header_second_file.c"));
    for compiler in &*COMPILERS {
        let answers = scratch
            .shell(&format!("{compiler} a.c b.c && ./a.out"), &queries)
            .success();
        assert_eq!(answers.lines().count(), expected.lines().count());
        for ((answer, expected), query) in
            answers.lines().zip(expected.lines()).zip(queries.lines())
        {
            assert_eq!(answer, expected, "{query}");
        }
    }
}
