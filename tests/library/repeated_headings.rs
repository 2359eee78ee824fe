//! What `canon` makes of a heading that comes again, as in joined files.

use crate::headers::{assert_differs_from_line, canon};
use crate::oracle;

#[test]
fn a_later_header_is_skipped_if_it_repeats_the_first_or_is_a_comment_that_fits() {
    let cubes = "ABCDEF\n".repeat(40) + "b,a,a,a,a,a\n";
    let forms = canon(&cubes).0;
    let own = [
        "L,R,U,F,D,B",
        "#LRUFDB",
        "# L R U F D B",
        "\u{feff}left right up front down back",
        "leftFace,rightFace,topFace,frontFace,bottomFace,backFace",
    ];
    for (first, later) in own.iter().flat_map(|first| own.map(|later| (first, later))) {
        let input = format!("{first}\n{cubes}{later}\n{later}\r\n{cubes}{later}");
        let (output, error) = canon(&input);
        let labels = |header: &str| header.replace("# ", "").replace(' ', ",");
        if later.starts_with('#') || labels(later) == labels(first) {
            assert_eq!((output, error), (forms.repeat(2), None), "{first}, {later}");
        } else {
            assert_eq!(output, forms, "{first}, {later}");
            assert_differs_from_line(1, error);
        }
    }
    let saved_otherwise = "\u{feff}\"L\";\"R\";\"U\";\"F\";\"D\";\"B\";\r";
    let input = format!("L,R,U,F,D,B\n{cubes}{saved_otherwise}\n{cubes}");
    assert_eq!(canon(&input), (forms.repeat(2), None));
    for later in [
        "U,D,F,B,L,R",
        "#U D F B L R",
        "up down front back left right",
    ] {
        let (output, error) = canon(&format!("# L,R,U,F,D,B\n{cubes}{later}\n{cubes}"));
        assert_eq!(
            (output, error.as_ref().unwrap().line()),
            (forms.clone(), 43)
        );
        assert_differs_from_line(1, error);
    }
    // The last lines differ from the headers only in their letters.
    let alike = "#LRUFDB\naaaaaa\n,\n#LRUFDB\n".to_owned() + &",\n#ABCDEF\n".repeat(9);
    assert_eq!(canon(&alike).1.unwrap().line(), 6);
}

#[test]
fn a_header_may_repeat_the_comment_that_describes_it() {
    let header = "left,right,up,front,down,back";
    for comment in [
        "# columns: left,right,up,front,down,back",
        "# left, right, up, front, down, back are the columns",
        "# LRUFDB\n# that is left right up front down back",
    ] {
        let table = format!("{comment}\n{header}\nbaaaaa\n");
        assert_eq!(canon(&table.repeat(2)), ("aaaaab\n".repeat(2).into(), None));
        let sky = "skyLeft,skyRight,skyUp,skyFront,skyDown,skyBack";
        assert_differs_from_line(1, canon(&format!("{comment}\n{sky}\nbaaaaa\n")).1);
    }
    // Some of a header's words are no header.
    let input = "left,right,top,front,bottom,back\nbottom\n";
    assert_eq!(canon(input), canon("bottom"));
}

#[test]
fn a_later_copy_of_an_unknown_header_is_skipped_however_it_is_saved() {
    for first in [
        "# oben,unten,vorne,hinten,links,rechts",
        "#top bot front back left right",
    ] {
        for later in [
            format!("{first} "),
            format!("\u{feff}{first},,"),
            first.replace([',', ' '], ";"),
        ] {
            let input = format!("{first}\nbaaaaa\n{later}\nbaaaaa\n");
            assert_eq!(
                canon(&input),
                ("aaaaab\n".repeat(2).into(), None),
                "{later}"
            );
        }
    }
}

#[test]
fn without_a_header_at_the_start_names_are_labels() {
    let names = ["up", "down", "front", "back", "left", "right"];
    let form = oracle::canonical(names, "LRUFDB").join(" ");
    let input = format!("# cubes\naaaaaa\n{}\n{}", names.join(","), names.join(" "));
    assert_eq!(
        canon(&input),
        (format!("aaaaaa\n{form}\n{form}\n").into(), None)
    );
}
