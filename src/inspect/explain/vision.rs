//! Explains the answer to a vision.

use crate::inspect::net;
use crate::inspect::notation::{palette, written};
use crate::inspect::styled::fact;
use crate::model::{Face, Layout, Vision, tables};

pub fn explain(vision: Vision, layout: Layout) -> String {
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
