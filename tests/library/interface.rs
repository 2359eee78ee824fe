//! Parsing, printing and converting the library's types.

use crate::oracle;
use cubetab::{Colorings, Cube, Die, Face, Handedness, Layout, Rotation, Turn, Vision};
use std::collections::HashSet;

#[test]
fn every_die_parses_with_or_without_separators() {
    for (numbers, separator) in
        oracle::dice().zip(["", " ", ",", "; ", "\t", "\u{a0}"].iter().cycle())
    {
        let die = Die::parse(
            &format!(" {}\r\n", oracle::digits(numbers, separator)),
            Layout::RLBFUD,
        );
        assert_eq!(die.unwrap().labels(Layout::RLBFUD), numbers);
    }
    for (text, message) in [
        ("", "expected 6 digits, found 0"),
        ("1625341", "expected 6 digits, found 7"),
        ("16253x", "found 'x', expected a digit from 1 to 6"),
        ("１62534", "found '１', expected a digit from 1 to 6"),
        ("162530", "found 0, expected a number from 1 to 6"),
        ("162533", "found a second 3, expected each of 1 to 6 once"),
    ] {
        assert_eq!(
            Die::parse(text, Layout::RLBFUD).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_rolled_die_is_a_die_of_the_same_class() {
    for numbers in oracle::dice() {
        let die = Die::new(numbers, Layout::UFRBLD).unwrap();
        let rolled = Turn::ALL.map(|turn| die.turned(turn));
        assert_eq!(HashSet::from(rolled).len(), 6);
        assert!(rolled.iter().all(|other| other.class() == die.class()));
        let all: Vec<Die> = die.orientations().collect();
        assert_eq!((all.len(), all[0]), (24, die.class().representative()));
        let all = HashSet::<_>::from_iter(all.iter().map(|die| die.labels(Layout::UFRBLD)));
        assert_eq!(
            all,
            HashSet::from_iter(oracle::rotations(numbers, "UFRBLD"))
        );
        let [u, f, r, b, l, d] = numbers;
        assert_eq!(
            die.turned(Turn::North).labels(Layout::UFRBLD),
            [f, d, r, u, l, b]
        );
    }
}

#[test]
fn every_die_is_mirrored_searched_and_displayed() {
    for numbers in oracle::dice() {
        let die = Die::new(numbers, Layout::LRUFDB).unwrap();
        let [l, r, u, f, d, b] = numbers;
        assert_eq!(die.mirror().labels(Layout::LRUFDB), [r, l, u, f, d, b]);
        assert_eq!(die.to_string(), oracle::digits(numbers, "") + " in LRUFDB");
        for number in 0..=u8::MAX {
            let place = numbers.iter().position(|&other| other == number);
            assert_eq!(die.face_of(number), place.map(|place| Face::ALL[place]));
        }
    }
}

#[test]
fn every_die_shows_any_top_and_front_that_it_can() {
    for numbers in oracle::dice() {
        let die = Die::new(numbers, Layout::UFRBLD).unwrap();
        let turned = oracle::rotations(numbers, "UFRBLD");
        for (top, front) in (0..8).flat_map(|top| (0..8).map(move |front| (top, front))) {
            let expected = turned.iter().find(|numbers| numbers[..2] == [top, front]);
            let found = die
                .oriented(&top, &front)
                .map(|die| die.labels(Layout::UFRBLD));
            assert_eq!(found.ok().as_ref(), expected);
        }
    }
}

#[test]
fn faces_turns_and_hands_parse_as_they_display() {
    let names = ["left", "right", "up", "front", "down", "back"];
    for (face, name) in Face::ALL.into_iter().zip(names) {
        for text in [&face.to_string(), &name[..1], name, &name.to_uppercase()] {
            assert_eq!(text.parse(), Ok(face));
        }
    }
    for turn in Turn::ALL {
        assert_eq!(turn.to_string(), format!("{turn:?}").to_lowercase());
        assert_eq!(turn.to_string().parse(), Ok(turn));
    }
    for (hand, text) in Handedness::ALL.into_iter().zip(["LEFT", "Right"]) {
        assert_eq!([text, &hand.to_string()].map(str::parse), [Ok(hand); 2]);
    }
    for text in ["", "UF", "top", "left "] {
        assert!(text.parse::<Face>().is_err());
        let error = text.parse::<Handedness>().unwrap_err();
        assert_eq!(error.to_string(), "expected one of left, right");
    }
}

#[test]
fn a_width_pads_the_whole_text() {
    let die = Die::parse("123456", Layout::LRUFDB).unwrap();
    assert_eq!(
        format!(
            "{:2}|{:7}|{:>5}|{:5}|{die:17}|",
            Face::Up,
            Layout::UFRBLD,
            Turn::East,
            Rotation::IDENTITY
        ),
        "U |UFRBLD | east|none |123456 in LRUFDB |"
    );
}

#[test]
#[cfg(feature = "std")]
fn every_die_is_a_record_of_its_own() {
    let solver = cubetab::Solver::new(cubetab::Problem::Schemes);
    let read = |text: String| solver.read_record(text.as_bytes()).unwrap();
    let texts = oracle::dice().flat_map(|die| [" ", ","].map(|gap| oracle::digits(die, gap)));
    assert_eq!(texts.map(read).collect::<HashSet<_>>().len(), 720);
}

#[test]
fn every_cube_has_the_oracles_vision() {
    for pattern in oracle::patterns() {
        let letters = pattern.map(|rank| b"ACHQYZ"[usize::from(rank)]);
        let cube = Cube::new(letters.map(char::from), Layout::UFRBLD);
        let vision = cube.vision().unwrap();
        let words = oracle::parse_vision(&vision.to_string());
        assert_eq!(oracle::normalized(words), oracle::vision(letters));
        assert_eq!(
            words.map(|word| char::from(word[0])),
            Face::ALL.map(|face| cube[face])
        );
        assert!(
            vision
                .colorings()
                .into_iter()
                .any(|found| found.is_rotation_of(&cube))
        );
    }
    let error = Cube::new(['A', 'A', 'Ł', 'A', 'A', 'A'], Layout::UFRBLD).vision();
    assert_eq!(
        error.unwrap_err().to_string(),
        "face R has 'Ł', which is not a capital letter"
    );
}

#[test]
fn a_vision_parses_from_a_line() {
    let line = "ABCOO BCAOO CABOO OOOAB OOOBC OOOCA";
    let vision: Vision = format!("  {}\r\n", line.replace(' ', " \t"))
        .parse()
        .unwrap();
    assert_eq!(vision.to_string(), line);
    let colorings = vision.colorings();
    assert!(colorings.into_iter().eq((&colorings).into_iter().copied()));
    assert_eq!(
        [colorings, Colorings::None].map(|c| c.into_iter().count()),
        [2, 0]
    );

    let error = |text: &str| text.parse::<Vision>().unwrap_err().to_string();
    assert_eq!(error(&line[6..]), "expected 6 words, found 5");
    assert_eq!(error(&line.repeat(2)), "expected 6 words, found 11");
    assert_eq!(error(&line[..34]), "word 6 is not five capital letters");
}

#[test]
fn debug_names_the_faces() {
    assert_eq!(
        format!("{:?}", Cube::new([1, 2, 3, 4, 5, 6], Layout::UFRBLD)),
        "Cube { left: 5, right: 3, up: 1, front: 2, down: 6, back: 4 }"
    );
}

#[test]
#[cfg(feature = "std")]
fn problems_verdicts_and_errors_have_the_usual_traits() {
    use cubetab::Problem;
    use std::{error::Error, io};

    assert_eq!(
        ["schemes", "sicily1128"].map(str::parse),
        [Ok(Problem::Schemes), Ok(Problem::Handedness)]
    );
    assert_eq!(
        "dice\n".parse::<Problem>().unwrap_err().to_string(),
        r#"found "dice\n", expected handedness, schemes or coloring"#
    );

    let verdict = Problem::Handedness.check(&b"162534"[..], &b"left"[..], io::empty());
    assert_eq!(
        verdict.to_string(),
        r#"wrong answer: case 1: expected right, found "left""#
    );

    let error = Problem::Handedness
        .solve(&b"162534"[..], &mut [0; 1][..])
        .unwrap_err();
    let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::WriteZero);
}

#[test]
fn layouts_and_classes_can_be_constants() {
    const LAYOUT: Option<Layout> = Layout::from_initials("rlbfud");
    const MIRROR: (u8, Die) = match Die::new([1, 6, 2, 5, 3, 4], LAYOUT.unwrap()) {
        Ok(die) => (
            die.class().mirror().number(),
            die.class().mirror().representative(),
        ),
        Err(_) => panic!("not a die"),
    };
    let mirror = [1, 6, 2, 5, 4, 3];
    assert_eq!(usize::from(MIRROR.0), oracle::class(mirror, "RLBFUD"));
    assert_eq!(
        MIRROR.1.labels(Layout::RLBFUD),
        oracle::canonical(mirror, "RLBFUD")
    );
    const MOVED: u8 = match MIRROR.1.mirror().turned(Turn::East).oriented(&1, &2) {
        Ok(die) => die.class().number(),
        Err(_) => panic!("1 and 2 are neighbours"),
    };
    assert_eq!(
        usize::from(MOVED),
        oracle::class([1, 6, 2, 5, 3, 4], "RLBFUD")
    );
    for text in ["", "UFRBL", "UFRBLL", "UFRBLDU", "UFRBé"] {
        assert_eq!(Layout::from_initials(text), None);
    }
}

#[test]
#[cfg(feature = "judge")]
fn choices_have_the_programs_names() {
    use cubetab::inspect::Format;
    use cubetab::judge::{Language, PackageFormat, Protocol, ValidatorProtocol};
    use std::{fmt::Debug, str::FromStr};

    fn names<T: ToString + FromStr<Err: Debug> + PartialEq>(all: &[T]) -> String {
        assert!(
            all.iter()
                .all(|value| value.to_string().parse::<T>().unwrap() == *value)
        );
        Vec::from_iter(all.iter().map(T::to_string)).join(" ")
    }
    assert_eq!(
        names(Protocol::ALL),
        "testlib kattis cms tioj ejudge hustoj qduoj dmoj"
    );
    assert_eq!(names(ValidatorProtocol::ALL), "testlib kattis");
    assert_eq!(
        names(PackageFormat::ALL),
        "legacy 2025-09 dmoj hydro cms plain"
    );
    assert_eq!(names(Language::ALL), "c rust");
    assert_eq!(names(Format::ALL), "text csv json");
    let error = "C".parse::<Language>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of c, rust");
}

/// Cargo turns a dependency's features on for the whole build, so `preserve_order` would change a
/// user's own JSON.
#[test]
fn a_users_own_json_still_has_sorted_keys() {
    assert_eq!(
        serde_json::json!({"b": 1, "a": 2}).to_string(),
        r#"{"a":2,"b":1}"#
    );
}
