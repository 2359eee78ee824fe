//! The generator of `coloring`.

use super::strong;
use crate::key::{self, Words};
use crate::lookup::SIGNATURES;
use crate::model::{Colorings, Vision};
use crate::problems::random::Random;
use crate::problems::record::Record;
use crate::problems::test_kind::{RANDOM_ROUND, TestKind};

/// Damage may leave a vision possible, as exchanging two equal letters does, so it is retried.
const TRIES: usize = 20;

pub fn round(kind: TestKind, random: &mut Random) -> Vec<Record> {
    let signatures = SIGNATURES.each_ref().map(|signature| signature.words);
    let mut visions = Vec::new();
    match kind {
        TestKind::Random => {
            for _ in 0..RANDOM_ROUND {
                let words = recolored(random.pick(&signatures), random);
                let is_spoiled = random.below(3) == 0;
                let spoiled = is_spoiled.then(|| impossible(words, random.pick(&DAMAGES), random));
                visions.push(spoiled.flatten().unwrap_or(words));
            }
        }
        TestKind::Exhaustive => visions.extend(signatures.map(|words| recolored(words, random))),
        TestKind::Tricky => {
            for words in signatures {
                let words = recolored(words, random);
                // Whether pairing faces greedily fails depends on their order, so offer several.
                visions.extend([words; 3]);
                visions.extend(DAMAGES.iter().filter_map(|&d| impossible(words, d, random)));
            }
        }
        TestKind::Strong => return records(strong::round(random)),
    }
    let visions = visions
        .into_iter()
        .map(|words| strong::shuffled(words, random));
    let visions = visions.collect();
    records(random.shuffled(visions))
}

fn records(visions: Vec<Words>) -> Vec<Record> {
    visions
        .into_iter()
        .map(Vision)
        .map(Record::Vision)
        .collect()
}

/// The signature with random colours of the same ranks.
fn recolored(words: Words, random: &mut Random) -> Words {
    let mut colors = random.shuffled((b'A'..=b'Z').collect());
    colors[..=usize::from(key::palette(&words)[5] - b'A')].sort_unstable();
    words.map(|word| word.map(|letter| colors[usize::from(letter - b'A')]))
}

/// Changes a neighbour of one word, perhaps with one of another word.
type Damage = fn(&mut Words, &mut Random);

const DAMAGES: [Damage; 5] = [any_letter, faces_color, exchange, same_sum, wrong_opposite];

fn impossible(words: Words, damage: Damage, random: &mut Random) -> Option<Words> {
    (0..TRIES).find_map(|_| {
        let mut damaged = words;
        random.shuffle(&mut damaged);
        for word in &mut damaged[..2] {
            random.shuffle(&mut word[1..]);
        }
        damage(&mut damaged, random);
        (Vision(damaged).colorings() == Colorings::None).then_some(damaged)
    })
}

fn any_letter(words: &mut Words, random: &mut Random) {
    words[0][1] = b'A' + random.below(26) as u8;
}

fn faces_color(words: &mut Words, random: &mut Random) {
    words[0][1] = random.pick(words)[0];
}

/// Keeps the count of every letter.
fn exchange(words: &mut Words, _: &mut Random) {
    (words[0][1], words[1][1]) = (words[1][1], words[0][1]);
}

/// Keeps the sum of the word's letters.
fn same_sum(words: &mut Words, _: &mut Random) {
    if let [_, lower @ b'B'..=b'Z', higher @ b'A'..=b'Y', ..] = &mut words[0] {
        *lower -= 1;
        *higher += 1;
    }
}

/// Leaves a word that fits the six colours, but hides another one.
fn wrong_opposite(words: &mut Words, random: &mut Random) {
    let mut others = [1, 2, 3, 4, 5].map(|face| words[face][0]);
    random.shuffle(&mut others);
    words[0][1..].copy_from_slice(&others[1..]);
}
