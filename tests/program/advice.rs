//! Following a message on a heading gives the right result at the first try.

use crate::check::with_files;
use crate::harness::cubetab;
use crate::oracle;

/// A left-handed die in `UDFBLR`, and a right-handed one in the order of `handedness`.
const DIE: &str = "1,6,2,5,3,4";
const GERMAN: &str = "oben,unten,vorne,hinten,links,rechts";
const SKY: &str = "skyLeft,skyRight,skyUp,skyFront,skyDown,skyBack";
const ON_CUBE: &str = "if it is a cube, remove any real header and pass --no-header";

/// The options and the lines of a call.
type Call<'a> = (&'a str, &'a [&'a str]);

/// The `first` call must give the `advice`, and the `second`, which follows that, the `expected` output.
#[track_caller]
fn follow(command: &str, first: Call, advice: &str, second: Call, expected: &str) {
    let run = |(options, lines): Call| cubetab(&format!("{command} {options}"), lines.join("\n"));
    let said = run(first).stderr;
    assert!(said.contains(advice), "{said}");
    let outcome = run(second);
    assert_eq!((outcome.code, &outcome.stdout[..]), (0, expected));
}

/// The same for `solve handedness` on one die, and for `check`, which has room for 200 bytes.
#[track_caller]
fn follow_on_a_die(headings: &[&str], advice: &str, (options, kept): Call, hand: &str) {
    let [first, second] = [headings, kept].map(|headings| [headings, &[DIE]].concat());
    let expected = format!("{hand}\n");
    let command = "solve handedness";
    follow(command, ("", &first), advice, (options, &second), &expected);

    let check = |options: &str, lines: &[&str]| {
        let line = format!("cubetab check handedness in out {options}");
        with_files(lines.join("\n"), hand, "").shell(&line, "")
    };
    let refusal = check("", &first);
    assert!(
        refusal.code == 3 && refusal.stderr.contains(advice),
        "{refusal:?}"
    );
    assert_eq!(check(options, &second).code, 0);
}

fn forms(layout: &str, cubes: &[&str]) -> String {
    let form = |cube: &&str| {
        let labels: [_; 6] = Vec::from_iter(cube.split(',')).try_into().unwrap();
        oracle::canonical(labels, layout).join(" ") + "\n"
    };
    cubes.iter().map(form).collect()
}

#[test]
fn on_a_header_above_dice() {
    let layout = "--layout UDFBLR";
    let advice = "pass --layout with the columns' faces in order (U up, D down, F front, B back";
    follow_on_a_die(&[GERMAN], advice, (layout, &[GERMAN]), "left");
    let advice = "or remove the line if it gives no order";
    follow_on_a_die(&[GERMAN], advice, ("", &[]), "right");

    let prose = "# left-handed dice, in the order U D F B L R";
    follow_on_a_die(&[prose], "pass --layout", (layout, &[prose]), "left");
    follow_on_a_die(&[prose], advice, ("", &[]), "right");
    let pairs = ["# up, down", "# front, back", "# left, right"];
    let advice = "from the headings; pass --layout with the columns' faces in order";
    follow_on_a_die(&pairs, advice, (layout, &pairs), "left");
    let advice = "or remove the headings if they give none";
    follow_on_a_die(&pairs, advice, ("", &[]), "right");

    let header = "U,D,F,B,L,R";
    let advice = "if it does, pass --layout UDFBLR";
    follow_on_a_die(&[header], advice, (layout, &[header]), "left");
    let advice = "if the line does not give the order of the values, remove it";
    follow_on_a_die(&[header], advice, ("", &[]), "right");

    let rivals = ["# RLBFUD", "R,L,B,F,U,D", header];
    let advice = "if it does, remove the headers above and pass --layout UDFBLR";
    follow_on_a_die(&rivals, advice, (layout, &[header]), "left");
    let advice = "if it gives no order, remove it";
    follow_on_a_die(&rivals, advice, ("", &rivals[..2]), "right");
}

#[test]
fn on_a_heading_that_is_close_to_a_record() {
    let advice = "if this line is a title, \"# \" before it makes it a comment";
    follow_on_a_die(&["2024-03-18"], advice, ("", &["# 2024-03-18"]), "right");

    // As comments, all the rest would be refused.
    let advice =
        "if this line is a heading, pass --layout with any order that it gives, and remove it";
    for header in [
        "1 oben,2 unten,3 vorne,4 hinten,5 links,6 rechts",
        "1:oben 2:unten 3:vorne 4:hinten 5:links 6:rechts",
        "1_верхняя_грань,2_низ,3_перед,4_зад,5_лево,6_право",
        "1 top 2 bottom 3 front 4 back 5 left 6 right",
        "1 top 2 bot 3 front 4 back 5 left 6 right",
    ] {
        follow_on_a_die(&[header], advice, ("--layout UDFBLR", &[]), "left");
    }
    follow_on_a_die(&["1st,2nd,3rd,4th,5th,6th"], advice, ("", &[]), "right");

    let advice = "if this line is a title, remove it";
    let comments = ["#"; 8];
    let ninth = [&comments[..], &["3 dice"]].concat();
    follow_on_a_die(&ninth, advice, ("", &comments), "right");
    let long = format!("3 {}", "x".repeat(1021));
    follow_on_a_die(&[&long], advice, ("", &[]), "right");
}

#[test]
fn on_a_first_line_of_canon() {
    let cube = "a,b,c,d,e,e";
    let turned = "skyUp,skyDown,skyFront,skyBack,skyLeft,skyRight";
    for lines in [&[SKY, cube][..], &[turned, SKY], &[SKY], &[SKY; 9]] {
        let (first, second) = (("", lines), ("--no-header", lines));
        follow("canon", first, ON_CUBE, second, &forms("LRUFDB", lines));
    }

    let layout = "--layout UDFBLR";
    let expected = forms("UDFBLR", &[cube]);
    let comment = format!("# {GERMAN}");
    for (header, advice) in [
        (turned, "if it does, pass --layout UDFBLR"),
        (&comment, "pass --layout with the columns' faces in order"),
    ] {
        let lines = &[header, cube][..];
        follow("canon", ("", lines), advice, (layout, lines), &expected);
    }
}

#[test]
fn on_joined_tables_under_unknown_names() {
    let (comment, cube) = (format!("# {GERMAN}"), "a,b,c,d,e,f");
    let lines = &[&comment, cube, &comment, cube][..];
    let (first, second) = (("", lines), ("--layout UDFBLR", lines));
    let expected = forms("UDFBLR", &[cube; 2]);
    follow("canon", first, "pass --layout", second, &expected);
}

#[test]
fn on_a_later_line_of_canon() {
    let header = "left,right,up,front,down,back";
    let cube = "a,b,c,d,e,e";
    let later = |lines: &[&str], advice: &str, options: &str, kept: &[&str], cubes: &[&str]| {
        let first = [&[header], lines].concat();
        let expected = forms("LRUFDB", cubes);
        follow("canon", ("", &first), advice, (options, kept), &expected);
    };
    let turned = "up,down,front,back,left,right";
    for names in [SKY, turned, header] {
        for cubes in [[cube, names], [names, cube]] {
            later(&cubes, ON_CUBE, "--no-header", &cubes, &cubes);
        }
    }
    let advice = "if it is no cube, remove it";
    later(
        &[cube, SKY, cube],
        advice,
        "",
        &[header, cube, cube],
        &[cube; 2],
    );
    later(&[SKY, cube], advice, "", &[header, cube], &[cube]);

    let advice = "remove it, and write any table that it heads in the order LRUFDB";
    let lines = [cube, turned, "c,e,d,e,a,b"];
    later(&lines, advice, "", &[header, cube, cube], &[cube; 2]);
}

/// The same for `canon` on a `header` and one cube, where the second call adds `--header`.
#[track_caller]
fn follow_to_header(header: &str, advice: &str, layout: Option<&str>) {
    let cube = "1,6,2,5,3,4";
    let lines = &[header, cube][..];
    let options = layout.map_or("--header".into(), |order| {
        format!("--header --layout {order}")
    });
    let expected = forms(layout.unwrap_or("LRUFDB"), &[cube]);
    follow("canon", ("", lines), advice, (&options, lines), &expected);
}

#[test]
fn on_a_first_cube_that_may_be_a_header() {
    let advice = "pass --header, and --layout with the columns' faces in order (U up, D down";
    for header in [GERMAN, "U D F B L R"] {
        follow_to_header(header, advice, Some("UDFBLR"));
    }
    let advice = "or with LRUFDB if it gives no order";
    for header in ["first,second,third,fourth,fifth,sixth", "0,1,2,3,4,5"] {
        follow_to_header(header, advice, Some("LRUFDB"));
    }
    let lines = &[GERMAN, DIE][..];
    let advice = "if a cube, pass --no-header";
    let expected = forms("LRUFDB", lines);
    follow(
        "canon",
        ("", lines),
        advice,
        ("--no-header", lines),
        &expected,
    );
}

#[test]
fn on_a_first_line_that_cannot_be_a_cube() {
    let advice = "if it is a header, pass --header, and --layout with its order or else LRUFDB";
    follow_to_header("faces", advice, None);
    for header in [
        "top,,front,back,left,right",
        "1 ob 2 un 3 vo 4 hi 5 li 6 re",
    ] {
        follow_to_header(header, advice, Some("UDFBLR"));
    }
    for header in ["faces", "V1,V2,V3,V4,V5,V6,notes", "0"] {
        follow_to_header(header, advice, Some("LRUFDB"));
    }
    let expected = forms("LRUFDB", &[DIE]);
    for (title, advice, kept) in [
        ("Cubes:", "if it is a title, remove it", ""),
        ("My cubes", "before it makes it a comment", "# My cubes"),
        (
            "up, down, left or right",
            "if this line is a title, remove it",
            "",
        ),
    ] {
        follow(
            "canon",
            ("", &[title, DIE]),
            advice,
            ("", &[kept, DIE]),
            &expected,
        );
    }
    let said = cubetab("canon --no-header", "faces").stderr;
    assert!(
        said.contains("comment") && !said.contains("--header"),
        "{said}"
    );
}

#[test]
fn on_a_declared_header() {
    let cube = "a,b,c,d,e,e";
    let own = forms("LRUFDB", &[cube]);
    for header in [GERMAN, "U D F B L R"] {
        let first = ("--header", &[header, cube][..]);
        let second = ("--header --layout UDFBLR", first.1);
        follow(
            "canon",
            first,
            "pass --layout",
            second,
            &forms("UDFBLR", &[cube]),
        );
        let advice = "if only comments are left above the cubes, leave out --header";
        follow("canon", first, advice, ("", &[cube]), &own);
    }
    let header = "V1,V2,V3,V4,V5,V6";
    let first = ("--header", &[header, header, cube][..]);
    let advice = "if it is a header, remove it";
    follow("canon", first, advice, ("--header", &[header, cube]), &own);
    let advice = "remove any real header and pass --no-header, not --header";
    let cubes = &[header, cube][..];
    follow(
        "canon",
        first,
        advice,
        ("--no-header", cubes),
        &forms("LRUFDB", cubes),
    );
}
