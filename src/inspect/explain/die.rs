//! Explains the answer to a die.

use crate::inspect::net;
use crate::inspect::notation::written;
use crate::inspect::styled::fact;
use crate::model::{Die, Layout};
use crate::problems::Problem;

pub fn explain(problem: Problem, die: Die, layout: Layout) -> String {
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
