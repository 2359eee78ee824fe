//! Explains the answer to a die, and compares two.

use crate::display::net;
use crate::display::notation::written;
use crate::display::relation::{die_relation, turn};
use crate::display::styled::fact;
use crate::inspect::slots::Slots;
use crate::model::{Die, Handedness, Layout};
use crate::problems::dice::find_class;

pub fn explain(die: Die, layout: Layout) -> String {
    let key = written(&die, Layout::LRUFDB);
    let class = find_class(die.labels(Layout::LRUFDB)).expect("every die has a row");
    let hand = class.handedness().map(Handedness::word);
    let representative = written(&class.representative(), Layout::LRUFDB);
    [
        fact("die", format_args!("{} in {layout}", written(&die, layout))),
        net::draw_dice(&[die]),
        fact("key", format_args!("{key} in {}", Layout::LRUFDB)),
        Slots::of_die(die).facts(),
        fact("row", format_args!("labelings: {key} -> {class}")),
        fact("class", class),
        fact("representative", representative),
        fact("mirror class", class.mirror()),
        fact("handedness", hand.unwrap_or("none: not a standard die")),
    ]
    .concat()
}

pub fn compare(dice: [Die; 2], layout: Layout) -> String {
    let both = |show: &dyn Fn(Die) -> String| dice.map(show).join(" and ");
    let numbers = both(&|die| written(&die, layout));
    [
        fact("dice", format_args!("{numbers} in {layout}")),
        net::draw_dice(&dice),
        fact("classes", both(&|die| die.class().to_string())),
        turn(&dice[0], &dice[1]),
        fact("answer", die_relation(dice)),
    ]
    .concat()
}
