//! The exported solutions, compiled and compared with `solve`.

use crate::compilers::{COMPILERS, export};
use crate::harness::{PROBLEMS, Scratch, cases, cubetab, is_sanitized, sample};
use crate::strategies;
use cubetab::Solver;
use proptest::prelude::*;
use proptest::sample;

/// Compiles the solutions of `problem` in every language, and returns the commands that run them.
fn build(scratch: &Scratch, problem: &str) -> Vec<&'static str> {
    export(scratch, &format!("solution {problem} --lang c"), "a.c");
    export(scratch, &format!("solution {problem} --lang rust"), "a.rs");
    let (mut builds, mut programs) = (
        vec!["rustc -D warnings a.rs -o rust".into()],
        vec!["./rust"],
    );
    for (compiler, program) in COMPILERS.iter().zip(["./c", "./cpp"]) {
        builds.push(format!("{compiler} a.c -o {program}"));
        programs.push(program);
    }
    builds.extend(
        [2018, 2021, 2024].map(|e| format!("rustc -D warnings --edition {e} --emit metadata a.rs")),
    );
    scratch.shell(&builds.join(" && "), "").success();
    programs
}

#[test]
fn solutions_print_what_solve_prints_or_fail_with_a_line() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        let programs = build(&scratch, problem);
        // Returns whether they all answered.
        let compare = |input: &[u8]| {
            let mut expected = Vec::new();
            let solved = Solver::new(problem.parse().unwrap()).solve(input, &mut expected);
            let answered = programs.iter().filter(|program| {
                let outcome = scratch.shell(program, input);
                if outcome.code == 0 {
                    assert!(
                        solved.is_ok() && outcome.success().as_bytes() == expected,
                        "{program}"
                    );
                    return true;
                }
                assert!(
                    outcome.code == 1 && outcome.stderr.lines().count() == 1,
                    "{outcome:?}"
                );
                assert!(outcome.stderr.starts_with("line "), "{outcome:?}");
                false
            });
            answered.count() == programs.len()
        };

        for options in [
            "exhaustive",
            "tricky",
            "tricky --seed 1",
            "random --count 1",
            "random --count 10001",
        ] {
            let clean = cubetab(&format!("generate {problem} --kind {options}"), "").success();
            for input in [
                format!(
                    "\u{feff}\n {}\r\n\u{1a}",
                    clean.replace(' ', "\t  ").replace('\n', " \t\r\n\r\n ")
                ),
                clean.trim_end().replace('\n', " ") + "\u{1a}",
                clean.trim_end().into(),
                clean,
            ] {
                assert!(compare(input.as_bytes()), "{problem} {options}");
            }
        }
        for case in cases(problem) {
            let name = case.path.file_stem().unwrap().to_str().unwrap();
            let is_required = [
                "sample", "bom-crlf", "padded", "ctrl-z", "one-line", "empty", "zero",
            ]
            .contains(&name);
            assert!(compare(&case.input) || !is_required, "{:?}", case.path);
        }
        if problem == "schemes" && cfg!(target_os = "linux") && !is_sanitized() {
            for program in &programs {
                let outcome = scratch.shell(&format!("ulimit -v 65536; {program}"), "999999999\n");
                let is_one_line = outcome.stderr.lines().count() == 1;
                assert!(outcome.code == 1 && is_one_line, "{outcome:?}");
                assert!(outcome.stderr.contains("cannot hold the dice"));
            }
        }
        // The end of a block falls at each place of a record.
        let clean = sample(problem);
        let gaps = clean.match_indices([' ', '\n']).map(|(place, _)| place);
        for gap in gaps {
            let (start, rest) = clean.split_at(gap);
            let padded = |before, within| {
                let [before, within] = [before, within].map(|count| " ".repeat(count));
                format!("{before}{start}{within}{rest}")
            };
            for before in [(1 << 15) - 2 * gap, (1 << 15) - gap, (1 << 15) - 950] {
                assert!(compare(padded(before, 900).as_bytes()), "{problem}: {gap}");
            }
            // A record may be padded to 1,024 bytes, and the space between records is not limited.
            let is_between = rest.starts_with('\n');
            assert_eq!(
                compare(padded(0, 1 << 16).as_bytes()),
                is_between,
                "{problem}: {gap}"
            );
        }

        let inputs = Vec::from_iter(cases(problem).into_iter().map(|case| case.input));
        let inputs = prop_oneof![Just(clean.into_bytes()), sample::select(inputs)];
        proptest!(strategies::seeded(300), |(input in inputs.prop_flat_map(|input| strategies::mangled(input, 2)))| {
            compare(&input);
        });
    }
}
