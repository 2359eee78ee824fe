//! One record's way to its answer, with terminal colours.

use super::net;
use crate::text::{palette, written};
use anstyle::Style;
use cubetab::{Die, Error, Face, Layout, Problem, Record, Solver, Vision, tables};
use std::fmt::Display;

pub fn record(problem: Problem, layout: Layout, text: &[u8]) -> Result<String, Error> {
    // Dumps write a die without spaces, so take that for `schemes` too.
    let spaced = Vec::from_iter(text.iter().flat_map(|&digit| [digit, b' ']));
    let is_compact =
        problem == Problem::Schemes && text.len() == 6 && text.iter().all(u8::is_ascii_digit);
    let text = if is_compact { &spaced } else { text };
    Ok(
        match Solver::new(problem).layout(layout).read_record(text)? {
            Record::Die(record) => die(problem, record, layout),
            Record::Vision(record) => vision(record, layout),
            _ => unreachable!("the program is built with the library, and knows all its records"),
        },
    )
}

fn fact(name: &str, value: impl Display) -> String {
    format!("{0}{name:16}{0:#}{value}\n", Style::new().bold())
}

fn die(problem: Problem, die: Die, layout: Layout) -> String {
    let (key, class) = (written(&die, Layout::LRUFDB), die.class());
    let handedness = class.handedness().map(|hand| hand.to_string());
    let answer = match &handedness {
        Some(word) if problem == Problem::Handedness => word.clone(),
        _ => format!("on one line with the other dice of class {class}"),
    };
    let digits = die.map(|number| char::from(b'0' + number));
    let representative = written(&class.representative(), Layout::LRUFDB);
    [
        fact("die", format_args!("{} in {layout}", written(&die, layout))),
        net::draw(&[digits], &['1', '2', '3', '4', '5', '6']),
        fact("key", format_args!("{key} in {}", Layout::LRUFDB)),
        fact("row", format_args!("labelings: {key} -> {class}")),
        fact("class", class),
        fact("representative", representative),
        fact("mirror class", class.mirror()),
        fact(
            "handedness",
            handedness.as_deref().unwrap_or("none: not a standard die"),
        ),
        fact("answer", answer),
    ]
    .concat()
}

fn vision(vision: Vision, layout: Layout) -> String {
    let palette = palette(&vision);
    let ranks = palette
        .iter()
        .zip('A'..)
        .map(|(color, rank)| format!("{color}={rank}"));
    let mut text = fact("vision", vision) + &fact("ranks", Vec::from_iter(ranks).join(" "));
    let Some(row) = tables::find_vision(&vision) else {
        text += &fact("row", "none");
        text.extend(vision.contradiction().map(|reason| fact("reason", reason)));
        return text + &fact("answer", "Impossible");
    };
    let colorings = vision.colorings();
    let (ranked, cubes) = (row.colorings.as_slice(), colorings.as_slice());
    let list =
        |cubes: &[_], layout| Vec::from_iter(cubes.iter().map(|c| written(c, layout))).join(" ");
    let pair = |face: Face| format!("{}-{}", cubes[0][face], cubes[0][face.opposite()]);
    text.extend([
        fact("key", format_args!("{}, the signature", row.vision)),
        fact(
            "row",
            format_args!(
                "visions: {} -> {}",
                row.number,
                list(ranked, Layout::UFRBLD)
            ),
        ),
        fact(
            "opposite pairs",
            [Face::Up, Face::Front, Face::Right].map(pair).join(" "),
        ),
        net::draw(cubes, &palette),
        fact(
            "answer",
            format_args!("{} in {layout}", list(cubes, layout)),
        ),
    ]);
    text
}
