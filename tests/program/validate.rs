//! `validate` and the exported validators, called as judges call them.

use crate::compilers::{COMPILERS, export};
use crate::harness::{PROBLEMS, Scratch, cubetab, sample};
use crate::strategies;
use proptest::prelude::*;

#[test]
fn validate_exits_as_its_protocol_says() {
    for (options, codes) in [
        ("--testset tests --group ''", [0, 3]),
        ("--protocol kattis", [42, 43]),
    ] {
        let [valid, invalid] = ["162534\n", "162534"]
            .map(|input| cubetab(&format!("validate handedness {options}"), input));
        assert_eq!(
            ([valid.code, invalid.code], valid.stderr.as_str()),
            (codes, "")
        );
        assert!(invalid.stderr.starts_with("cubetab: <stdin>:1:7: found"));
    }
    assert_eq!(cubetab("validate schemes none", "").code, 1);
}

#[test]
fn only_kattis_appends_flags() {
    let scratch = Scratch::new();
    for name in ["bad", "bad=1", "-bad"] {
        scratch.write(name, "123456\n");
    }
    scratch.shell("mkdir data", "").success();
    for (arguments, code) in [
        ("--protocol kattis maxn=3", 42),
        ("--protocol kattis eps=1.5 sorted", 42),
        ("--protocol kattis --max_n 3 -s", 42),
        ("--protocol kattis 7", 42),
        ("--protocol kattis 0.5", 42),
        ("--protocol kattis data", 42),
        ("--protocol kattis --group", 42),
        ("--protocol kattis - maxn=3", 42),
        ("--protocol kattis bad maxn=3", 43),
        ("bad=1 --protocol kattis", 43),
        ("bad maxn=3 --protocol kattis", 43),
        ("maxn=3 --max_n 3 --group --protocol=kattis -s", 42),
        ("--testset --protocol kattis", 42),
        ("--protocol kattis missing.in", 1),
        ("-- -bad", 3),
        ("maxn=3", 1),
        ("bad maxn=3", 2),
        ("--max_n", 2),
    ] {
        let outcome = scratch.shell(
            &format!("cubetab validate handedness {arguments}"),
            "162534\n",
        );
        assert_eq!(outcome.code, code, "{arguments}: {outcome:?}");
    }
}

#[test]
fn exported_validators_agree_with_validate() {
    for problem in PROBLEMS {
        for (protocol, valid) in [("testlib", 0), ("kattis", 42)] {
            let (scratch, options) = (Scratch::new(), format!("{problem} --protocol {protocol}"));
            export(&scratch, &format!("validator {options}"), "validator.c");
            for compiler in COMPILERS.iter().rev() {
                let build = format!("{compiler} validator.c -o validator");
                scratch.shell(&build, "").success();
            }
            assert_eq!(
                scratch.shell("./validator maxn=3", sample(problem)).code,
                valid
            );
            proptest!(strategies::seeded(50), |(input in strategies::mangled(sample(problem).into(), 1))| {
                let ours = scratch.shell(&format!("cubetab validate {options}"), &input);
                prop_assert_eq!(scratch.shell("./validator", &input).code, ours.code);
            });
        }
    }
}
