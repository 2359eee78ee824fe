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
}

#[test]
fn an_impossible_vision_gets_a_rule_a_reason_and_its_words_underlined() {
    let (seeing, pairing) = ("sees four of the others", "see the same four neighbours");
    for (vision, underline, rule, reason) in [
        (
            "AAAAA AAAAA AAQAA AAAAA AAAAA AAAAA",
            "            ^^^^^",
            seeing,
            "word 3 sees Q, which is no face's colour",
        ),
        (
            "ABBAA BAAAA AAAAA AAAAA AAAAA AAAAA",
            "^^^^^",
            seeing,
            "word 1 sees B on 2 of its sides, but only 1 other face is B",
        ),
        (
            "YOYYO OYYOO YYOYO YYOOO OOYYO OYOYY",
            "                  ^^^^^",
            pairing,
            "only word 4 sees OOOY, so no face can lie opposite it",
        ),
        (
            "AAAAB ABAAA AAABA AAAAA AAAAA BAAAA",
            "^^^^^ ^^^^^ ^^^^^",
            pairing,
            "only words 1, 2 and 3 see AAAB, and an odd number of words cannot form pairs",
        ),
        (
            "AABCC BBCAA ACCBA BBCAA CCABB CCABB",
            "^^^^^       ^^^^^",
            pairing,
            "only words 1 and 3 see ABCC, which leaves A opposite B, \
             but more of them start with A than with B",
        ),
    ] {
        let text = explain(&format!("coloring '{vision}'"));
        assert!(text.contains(&format!("{vision}\n{:16}{underline}\n", "")));
        assert!(fact(&text, "rule").ends_with(rule), "{text}");
        assert_eq!(fact(&text, "reason"), reason);
        assert_eq!(fact(&text, "answer"), "Impossible");
    }
}

#[test]
fn the_library_states_the_rule_of_opposite_faces() {
    let vision: cubetab::Vision = "AABCC BBCAA ACCBA BBCAA CCABB CCABB".parse().unwrap();
    assert_eq!(
        vision.contradiction().unwrap().to_string(),
        "opposite faces see the same four neighbours, so the A of word 1 needs \
         another word that starts with B and sees the same, and there are too few"
    );
}
