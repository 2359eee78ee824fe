//! `explain coloring`.

use crate::explain::{explain, fact};

#[test]
fn explain_follows_a_vision() {
    let text = explain("coloring ABCOO BCAOO CABOO OOOAB OOOBC OOOCA");
    assert_eq!(fact(&text, "ranks"), "A=A B=B C=C O=D");
    assert_eq!(
        fact(&text, "key"),
        "ABCDD BACDD CABDD DABDD DACDD DBCDD, the signature"
    );
    assert_eq!(fact(&text, "opposite pairs"), "A-O B-O C-O");
    assert!(text.contains("| O | B | C | O |    | O | C | B | O |"));
    assert_eq!(fact(&text, "answer"), "ABCOOO ACBOOO in UFRBLD");

    for (vision, reason) in [
        (
            "AAAAA AAAAA AAQAA AAAAA AAAAA AAAAA",
            "word 3 sees Q, which is no face's colour",
        ),
        (
            "ABBAA BAAAA AAAAA AAAAA AAAAA AAAAA",
            "word 1 sees B on 2 of its sides, but only 1 other face is B",
        ),
        (
            "ACDEF BCDEF CABEF DABEF EABCD FABCE",
            "word 5 needs F opposite its E, but no word is left that needs E opposite its F",
        ),
    ] {
        let text = explain(&format!("coloring '{vision}'"));
        assert_eq!(
            (fact(&text, "reason"), fact(&text, "answer")),
            (reason, "Impossible")
        );
    }
}
