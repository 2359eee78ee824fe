//! Mistakes in an output of `handedness`.

use super::common::{Reason, check_end};
use crate::display::net;
use crate::judge::stress::execution::words;
use crate::model::{Die, Face};
use crate::text::Excerpt;

pub fn check(dice: &[Die], output: &str) -> Result<(), Reason> {
    let mut words = words(output);
    for (number, &die) in (1..).zip(dice) {
        let word = words.next();
        let word =
            word.ok_or_else(|| format!("the output ends before the answer to die {number}"))?;
        if !matches!(word, "left" | "right") {
            let word = Excerpt(word.as_bytes());
            return Err(format!("die {number}: {word} is neither \"left\" nor \"right\"").into());
        }
        let hand = die.class().handedness().map(|hand| hand.to_string());
        if let Some(hand) = hand.filter(|hand| hand != word) {
            return Err(wrong_hand(number, die, &hand));
        }
    }
    check_end(words)
}

fn wrong_hand(number: usize, die: Die, hand: &str) -> Reason {
    // With 2 in the north, 5 is in front. Then 1 is in the east if 3 is up on a right-handed die.
    let top = if hand == "right" { 3 } else { 4 };
    let turned = die.oriented(&top, &5).unwrap_or(die);
    let side = if turned[Face::Up] == 3 { "up" } else { "down" };
    let proof = format!("turned so that 1 is east and 2 north, it has 3 {side}");
    let text = format!("die {number} is {hand}-handed: {proof}");
    let caption = format!("die {number} as given, and turned (east is R, north is B)");
    Reason::drawn(text, &caption, &net::draw_dice(&[die, turned]))
}
