//! Visions that break one condition and keep the rest.
//!
//! A wrong solution is nearly always a right one with a weaker condition, so only such a vision
//! shows it up. Here words 0 and 1, 2 and 3, and 4 and 5 are opposite, until shuffled.

use super::lookalikes::{COMMON, Lookalikes, RARE, SMALL_BASES, digits};
use crate::key::Words;
use crate::model::{Colorings, Cube, Layout, Vision};
use crate::problems::random::Random;
use std::array;

/// The likeliest mistakes come first, and most often.
pub fn round(random: &mut Random) -> Vec<Words> {
    let mut visions = Vec::new();
    for hashes in [&SMALL_BASES[..], &RARE, &[], &SMALL_BASES] {
        for (i, tables) in COMMON.iter().enumerate() {
            let lookalikes = &tables[random.below(tables.len())];
            visions.extend(against_comparison(lookalikes, random));
            let exchanged = random.pick(&[EXCHANGED_BY_WORDS, EXCHANGED_BY_PAIRS]);
            let confusions = [NO_WORD, exchanged].map(|words| confused(lookalikes, words, random));
            let mut others = Vec::from(confusions);
            others.extend([0, 1].map(|j| damaged(DAMAGES[(2 * i + j) % DAMAGES.len()], random)));
            others.push(vision([mirror_lookalike, equal_pairs][i % 2](random)));
            visions.extend(others.into_iter().map(|words| shuffled(words, random)));
        }
        for lookalikes in hashes {
            visions.extend(against_comparison(lookalikes, random));
        }
    }
    visions
}

pub fn shuffled(mut words: Words, random: &mut Random) -> Words {
    for word in &mut words {
        random.shuffle(&mut word[1..]);
    }
    random.shuffle(&mut words);
    words
}

/// A program may be careless in comparing a pair's words with the other faces, or with each other.
/// In the second case it checks only one word of the pair well, and we cannot know which. So the
/// vision with one wrong word comes twice, the second time with its words reversed.
fn against_comparison(lookalikes: &Lookalikes, random: &mut Random) -> [Words; 3] {
    let [both, one] =
        [BOTH_WORDS, ONE_WORD].map(|words| shuffled(confused(lookalikes, words, random), random));
    [both, one, array::from_fn(|i| one[5 - i])]
}

// Which words get the wrong neighbours in `confused`.
const NO_WORD: &[usize] = &[];
const ONE_WORD: &[usize] = &[0];
/// The words still pair up.
const BOTH_WORDS: &[usize] = &[0, 1];
/// These two keep the count of every letter.
const EXCHANGED_BY_WORDS: &[usize] = &[0, 2];
const EXCHANGED_BY_PAIRS: &[usize] = &[0, 1, 2, 3];

/// A cube in which the words at `places` have neighbours that only look like their own.
fn confused(lookalikes: &Lookalikes, places: &[usize], random: &mut Random) -> Words {
    let [mut real, fake] = lookalikes.pick(random);
    // With these colours on the first pair, the fake letters are faces' colours too. If at most two
    // differ, the second pair really sees them, so even the undamaged cube has two lookalikes.
    let mut first_pair = [fake[0], fake[1]];
    if matches!(places, ONE_WORD | BOTH_WORDS) && random.below(2) == 0 {
        let any = b'A' + random.below(26) as u8;
        first_pair = [(); 2].map(|()| random.pick(&[any, fake[0], fake[1], real[0], real[3]]));
        random.shuffle(&mut real);
    }
    let [a, b] = first_pair;
    let [c, d, e, f] = real;
    let mut words = vision([a, b, c, d, e, f]);
    for &place in places {
        words[place][1..].copy_from_slice(if place < 2 { &fake } else { &real });
    }
    words
}

/// Spoils the way in which the words fit together, and not a comparison of two.
type Damage = fn(&mut Words, &mut Random);

#[rustfmt::skip]
const DAMAGES: [Damage; 16] = [
    // Each word is still the six colours less one, but the hidden ones do not match up.
    |words, _| hide(words, [2, 0, 3, 2, 5, 4]),
    |words, _| hide(words, [2, 3, 1, 0, 5, 4]),
    |words, _| hide(words, [1, 2, 0, 4, 5, 3]),
    |words, _| hide(words, [1, 2, 3, 4, 5, 0]),
    |words, _| hide(words, [2, 3, 3, 2, 5, 4]),
    |words, random| hide(words, array::from_fn(|face| (face + 1 + random.below(5)) % 6)),
    // Every letter keeps its count.
    |words, _| (words[0][0], words[2][0]) = (words[2][0], words[0][0]),
    |words, random| exchange(words, [0, 2].map(|word| (word, 1 + random.below(4)))),
    |words, random| exchange(words, [(0, 0), (0, 1 + random.below(4))]),
    |words, _| (0..2).for_each(|word| exchange(words, [(word, 0), (word, 1 + word)])),
    // Every word belongs to the cube, but one or two come too often.
    |words, _| words[0] = words[1],
    |words, _| words[0] = words[2],
    |words, _| words.copy_within(2..4, 0),
    // The words still pair up.
    |words, random| words[0][0] = random.pick(&[words[2][0], b'A', b'Z']),
    |words, _| (words[0][0], words[1][0]) = (words[2][0], words[3][0]),
    |words, random| {
        let colors = words.map(|word| word[0]);
        for place in [1, 3] {
            let color = random.pick(&colors);
            words[place - 1][place] = color;
            words[place][place] = color;
        }
    },
];

/// Damage often leaves a cube of few colours possible, so it is tried on others.
fn damaged(damage: Damage, random: &mut Random) -> Words {
    loop {
        let mut words = vision(colors(random));
        damage(&mut words, random);
        if Vision(words).colorings() == Colorings::None {
            return words;
        }
    }
}

/// Makes each word see every face but itself and its `hidden` one.
fn hide(words: &mut Words, hidden: [usize; 6]) {
    for face in 0..6 {
        let seen = (0..6).filter(|&other| other != face && other != hidden[face]);
        for (place, other) in (1..).zip(seen) {
            words[face][place] = words[other][0];
        }
    }
}

fn exchange(words: &mut Words, [(a, i), (b, j)]: [(usize, usize); 2]) {
    (words[a][i], words[b][j]) = (words[b][j], words[a][i]);
}

fn vision(colors: [u8; 6]) -> Words {
    let mut words = colors.map(|color| [color; 5]);
    hide(&mut words, [1, 0, 3, 2, 5, 4]);
    words
}

/// Six colours, of which two to six differ, from either end of the alphabet or all of it.
fn colors(random: &mut Random) -> [u8; 6] {
    let (first, last) = random.pick(&[(b'A', b'F'), (b'U', b'Z'), (b'A', b'Z')]);
    let letters = random.shuffled((first..=last).collect());
    let used = &letters[..random.pick(&[2, 2, 3, 3, 4, 5, 6])];
    let mut colors = array::from_fn(|i| used.get(i).copied().unwrap_or_else(|| random.pick(used)));
    random.shuffle(&mut colors);
    colors
}

/// Four or six faces that see the same neighbours, which mislead a greedy pairing.
fn equal_pairs(random: &mut Random) -> [u8; 6] {
    let [a, b, c, d, ..] = colors(random);
    random.pick(&[[a, b, a, b, c, d], [a, b, a, b, a, b]])
}

/// A cube that is not its mirror image, but makes the same number in a small base.
fn mirror_lookalike(random: &mut Random) -> [u8; 6] {
    let places = Cube::new([0, 1, 2, 3, 4, 5], Layout::UFRBLD).mirror();
    let labels = |cube: Cube<usize>| cube.labels(Layout::UFRBLD);
    let mirrors: Vec<_> = places.orientations().map(labels).collect();
    let base = random.pick(&[4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 11, 13, 16]);
    loop {
        // Two numbers are equal if their digits differ only by carries. Choose those, and see
        // whether there are letters that differ so from the ones that a mirror puts in their place.
        let mirror = random.pick(&mirrors);
        let mut letters = [(); 6].map(|()| random.below(26) as i64);
        let carries = [0, 1, 1, 1, 1, 1, 0].map(|most: i64| most * random.pick(&[-1, 0, 1]));
        for i in (0..6).cycle().take(18) {
            letters[i] = letters[mirror[i]] + carries[i] * base - carries[i + 1];
        }
        let lowest = letters.into_iter().fold(0, i64::min);
        let letters = letters.map(|letter| letter - lowest);
        if letters.iter().all(|&letter| letter < 26) {
            let number = |letters: [i64; 6]| digits(letters.map(|n| n as u64), base as u64);
            let cube = Cube::new(letters.map(|n| b'A' + n as u8), Layout::UFRBLD);
            if number(letters) == number(mirror.map(|place| letters[place])) && cube.is_chiral() {
                return cube.labels(Layout::RLBFUD);
            }
        }
    }
}
