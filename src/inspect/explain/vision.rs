//! Explains the answer to a vision.

use crate::display::net;
use crate::display::notation::{palette, sorted_words, written};
use crate::display::styled::fact;
use crate::inspect::slots::Slots;
use crate::model::{Contradiction, Face, Layout, Vision, tables};
use anstyle::AnsiColor;

pub fn explain(vision: Vision) -> String {
    let palette = palette(&vision);
    let ranks = palette.iter().zip('A'..);
    let ranks = ranks.map(|(color, rank)| format!("{color}={rank}"));
    let ranks = fact("ranks", ranks.collect::<Vec<_>>().join(" "));
    let Some(row) = tables::find_vision(&vision) else {
        let contradiction = vision.contradiction().expect("a vision without a row");
        let reason = Impossibility::new(contradiction, vision);
        return [
            fact("vision", vision),
            fact("", underline(&reason.words)),
            ranks,
            Slots::of_vision(vision).facts(),
            fact("row", "none"),
            fact("rule", reason.rule),
            fact("reason", reason.text),
        ]
        .concat();
    };
    let colorings = vision.colorings();
    let cubes = colorings.as_slice();
    let ranked = row.colorings.into_iter();
    let ranked = ranked
        .map(|cube| written(&cube, Layout::UFRBLD))
        .collect::<Vec<_>>()
        .join(" ");
    let pair = |face: Face| format!("{}-{}", cubes[0][face], cubes[0][face.opposite()]);
    let pairs = [Face::Up, Face::Front, Face::Right].map(pair);
    [
        fact("vision", vision),
        ranks,
        fact("key", format_args!("{}, the signature", row.vision)),
        Slots::of_vision(vision).facts(),
        fact("row", format_args!("visions: {} -> {ranked}", row.number)),
        fact("opposite pairs", pairs.join(" ")),
        net::draw(cubes, &palette),
    ]
    .concat()
}

/// Why no cube fits. The atlas says the same, in `reason.js`.
struct Impossibility {
    rule: &'static str,
    text: String,
    /// The places, from 0, of the words that `text` names.
    words: Vec<usize>,
}

impl Impossibility {
    fn new(contradiction: Contradiction, vision: Vision) -> Self {
        match contradiction {
            Contradiction::UnknownColor { index, .. }
            | Contradiction::SeenTooOften { index, .. } => Self {
                rule: "the words' first letters are the six faces, and each sees four of the others",
                text: contradiction.to_string(),
                words: vec![index],
            },
            Contradiction::Unpaired {
                index,
                color,
                hidden,
            } => Self::unpaired(vision, index, color, hidden),
        }
    }

    /// A `Contradiction` names one word; this names all that see the same neighbours.
    fn unpaired(vision: Vision, index: usize, color: char, hidden: char) -> Self {
        let neighbours = sorted_words(vision).map(|mut word| word.split_off(1));
        let seen = &neighbours[index];
        let words: Vec<_> = (0..6).filter(|&other| neighbours[other] == *seen).collect();
        let mut numbers: Vec<_> = words.iter().map(|index| (index + 1).to_string()).collect();
        let last = numbers.pop().expect("the unpaired word itself");
        let group = format!("only words {} and {last} see {seen}", numbers.join(", "));
        let text = match words.len() {
            1 => format!("only word {last} sees {seen}, so no face can lie opposite it"),
            3 | 5 => format!("{group}, and an odd number of words cannot form pairs"),
            _ => format!(
                "{group}, which leaves {color} opposite {hidden}, \
                 but more of them start with {color} than with {hidden}"
            ),
        };
        let rule = "opposite faces see the same four neighbours";
        Self { rule, text, words }
    }
}

/// Carets to print under a vision, below the words at these places.
fn underline(words: &[usize]) -> String {
    let carets = [0, 1, 2, 3, 4, 5].map(|i| if words.contains(&i) { "^^^^^" } else { "     " });
    let style = AnsiColor::Red.on_default().bold();
    format!("{style}{}{style:#}", carets.join(" ").trim_end())
}
