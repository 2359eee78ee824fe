//! The exports, compiled and held equal to the library.

use crate::check::{self, PROTOCOLS};
use crate::harness::{CC, PROBLEMS, Scratch, cases, cubetab, is_sanitized};
use crate::{oracle, strategies};
use proptest::prelude::*;
use proptest::{collection, sample};
use std::fmt::Write;
use std::process::Command;
use std::sync::LazyLock;

/// Rust needs no C++ compiler, so where there is none the C one stands in.
static CXX: LazyLock<&str> =
    LazyLock::new(|| match Command::new("c++").arg("--version").output() {
        Ok(_) => "c++ -x c++ -pedantic -Wall -Wextra -Werror $CFLAGS",
        Err(_) => CC,
    });

fn export(scratch: &Scratch, what: &str, file: &str) {
    let source = cubetab(&format!("export {what}"), "").success();
    assert!(source.len() < 64_000 && source.is_ascii());
    scratch.write(file, source);
}

/// The command that runs the compiled checker for as long as `scratch` lives.
fn checker(scratch: &Scratch, problem: &str, protocol: &str) -> String {
    export(
        scratch,
        &format!("checker {problem} --protocol {protocol}"),
        "checker.c",
    );
    scratch
        .shell(
            &format!(
                "{CC} checker.c -o checker && {} -fsyntax-only checker.c",
                *CXX
            ),
            "",
        )
        .success();
    format!("'{}'", scratch.path("checker").display())
}

#[test]
fn solutions_print_what_solve_prints() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        export(&scratch, &format!("solution {problem} --lang c"), "a.c");
        export(&scratch, &format!("solution {problem} --lang rust"), "a.rs");
        let mut builds = vec![
            format!("{CC} a.c -o c"),
            format!("{} a.c -o cpp", *CXX),
            "rustc -D warnings a.rs -o rust".into(),
        ];
        builds.extend(
            [2018, 2021, 2024]
                .map(|e| format!("rustc -D warnings --edition {e} --emit metadata a.rs")),
        );
        scratch.shell(&builds.join(" && "), "").success();

        for options in [
            "exhaustive",
            "tricky",
            "tricky --seed 1",
            "random --count 1",
            "random --count 10001",
        ] {
            let input = cubetab(&format!("generate {problem} --kind {options}"), "").success();
            let expected = cubetab(&format!("solve {problem}"), &input).success();
            for input in [
                input.replace('\n', " \t\r\n") + "\r\n",
                input.trim_end().into(),
                input,
            ] {
                for program in ["./c", "./cpp", "./rust"] {
                    assert!(
                        scratch.shell(program, &input).success() == expected,
                        "{program} {options}"
                    );
                }
            }
        }
        proptest!(strategies::seeded(60), |(junk in strategies::mangled(check::sample(problem).into(), 9))| {
            let outcome = scratch.shell("./c", junk);
            prop_assert!(outcome.code <= 1 && outcome.stderr.is_empty(), "{:?}", outcome);
        });
    }
}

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
    for (pattern, layout) in oracle::patterns().zip(&mut layouts) {
        let cube = pattern.map(|rank| b"ADKLYZ"[usize::from(rank)]);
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
        ("s UFRBLD AAAAé AAAAAA", "-1"),
    ] {
        ask(query.into(), answer.into());
    }

    let scratch = Scratch::new();
    export(&scratch, "header", "cubetab.h");
    scratch.write("a.c", include_str!("header_probe.c"));
    scratch.write("b.c", include_str!("header_second_file.c"));
    for compiler in [CC, *CXX] {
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

#[test]
fn checkers_speak_every_protocol() {
    let scratch = Scratch::new();
    for protocol in PROTOCOLS {
        let checker = checker(&scratch, "handedness", protocol);
        check::protocol_suite(&checker, protocol);
        if protocol == "testlib" {
            check::report_suite(&checker);
            if cfg!(target_os = "linux") && !is_sanitized() {
                check::memory_suite(&checker);
            }
        }
    }
}

#[test]
fn checkers_give_the_verdicts_of_check() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        let checker = checker(&scratch, problem, "testlib");
        check::problem_suite(&checker, problem);
        let compare = |input: &[u8], output: &[u8], answer: &[u8]| {
            scratch.write("in", input);
            scratch.write("out", output);
            scratch.write("ans", answer);
            let ours = scratch.shell(&format!("cubetab check {problem} in out ans"), "");
            let exported = scratch.shell(&format!("{checker} in out ans"), "");
            assert_eq!(exported.code, ours.code, "{ours:?} {exported:?}");
            // Only faults in the input are worded differently.
            let shared = if ours.code == 3 {
                12
            } else {
                ours.stderr.len()
            };
            assert_eq!(exported.stderr[..shared], ours.stderr[..shared]);
        };
        for kind in ["exhaustive", "tricky"] {
            let input = cubetab(&format!("generate {problem} --kind {kind}"), "").success();
            let output = cubetab(&format!("solve {problem}"), &input).success();
            compare(input.as_bytes(), output.as_bytes(), output.as_bytes());
        }

        let cases = Vec::from_iter(
            cases(problem)
                .into_iter()
                .map(|case| (case.input, case.output)),
        );
        let files = sample::select(cases).prop_flat_map(|(input, output)| {
            let junk = collection::vec(any::<u8>(), 0..60);
            let mangled = |most| strategies::mangled(output.clone().into(), most);
            (
                strategies::mangled(input, 2),
                prop_oneof![5 => mangled(2), 1 => junk],
                prop_oneof![5 => Just(vec![]), 1 => mangled(1)],
            )
        });
        proptest!(strategies::seeded(400), |((input, output, answer) in files)| {
            compare(&input, &output, &answer);
        });

        let word = prop_oneof![
            "[a-z]{1,6}",
            "[A-Z][a-z]{2,5}:?",
            "[A-Z]{5}",
            "nan",
            "#(N/A|REF|DIV/0)?[!?]?",
            "[a-z]{0,4}[0-9]{1,3}",
            "[а-я例🎲]{1,5}"
        ];
        let output = cubetab(&format!("solve {problem}"), check::sample(problem)).success();
        proptest!(strategies::seeded(150), |(words in collection::vec(word, 1..7))| {
            let input = format!("{}\n{}", words.join(" "), check::sample(problem));
            compare(input.as_bytes(), output.as_bytes(), b"");
        });
    }
}
