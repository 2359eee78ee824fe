//! The exported solutions, compiled and compared with `solve`.

use crate::compilers::{COMPILERS, export};
use crate::harness::{PROBLEMS, Scratch, cubetab, sample};
use crate::strategies;
use proptest::prelude::*;

#[test]
fn solutions_print_what_solve_prints() {
    for problem in PROBLEMS {
        let scratch = Scratch::new();
        export(&scratch, &format!("solution {problem} --lang c"), "a.c");
        export(&scratch, &format!("solution {problem} --lang rust"), "a.rs");
        let (mut builds, mut programs) = (
            vec!["rustc -D warnings a.rs -o rust".into()],
            vec!["./rust"],
        );
        for (compiler, program) in COMPILERS.iter().zip(["./c", "./cpp"]) {
            builds.push(format!("{compiler} a.c -o {program}"));
            programs.push(program);
        }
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
                for program in &programs {
                    assert!(
                        scratch.shell(program, &input).success() == expected,
                        "{program} {options}"
                    );
                }
            }
        }
        proptest!(strategies::seeded(60), |(junk in strategies::mangled(sample(problem).into(), 9))| {
            let outcome = scratch.shell("./c", junk);
            prop_assert!(outcome.code <= 1 && outcome.stderr.is_empty(), "{:?}", outcome);
        });
    }
}
