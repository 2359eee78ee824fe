//! How two dice are related.

use crate::model::{Die, Face};

/// Completes the sentence "These dice are".
pub fn relation([first, second]: [Die; 2]) -> String {
    if first.class() == second.class() {
        return "the same die: a rotation turns one into the other".into();
    }
    let opposite = |die: Die, number: u8| {
        let face = Face::ALL.into_iter().find(|&face| die[face] == number)?;
        Some(die[face.opposite()])
    };
    let difference = (1..=6).find_map(|number| {
        let (a, b) = (opposite(first, number)?, opposite(second, number)?);
        (a != b).then(|| format!("opposite {number}, the first has {a} and the second {b}"))
    });
    match difference {
        Some(difference) => format!("different: {difference}"),
        // Three pairs of opposite numbers make just two dice.
        None => "mirror images, and no rotation turns one into the other".into(),
    }
}
