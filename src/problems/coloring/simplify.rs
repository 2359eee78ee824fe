//! Makes visions easier to read: fewer and earlier letters, in alphabetical order.

use crate::key::Words;
use crate::model::Vision;
use crate::problems::record::Record;
use std::collections::BTreeSet;

pub fn candidates(records: &[Record]) -> Vec<Vec<Record>> {
    let visions = || records.iter().filter_map(Record::vision);
    let edited = |edit: &dyn Fn(Words) -> Words| {
        visions()
            .map(|vision| Record::Vision(Vision(edit(vision.0))))
            .collect::<Vec<_>>()
    };
    let renamed = |new: &dyn Fn(u8) -> u8| edited(&|words| words.map(|word| word.map(new)));

    let letters: BTreeSet<_> = visions().flat_map(|vision| vision.0).flatten().collect();
    let unused = (b'A'..=b'Z').find(|letter| !letters.contains(letter));
    let mut all = vec![
        renamed(&|_| b'A'),
        renamed(&|letter| b'A' + letters.range(..letter).count() as u8),
    ];
    for &old in letters.iter().rev() {
        for new in letters.range(..old).copied().chain(unused) {
            all.push(renamed(&|letter| if letter == old { new } else { letter }));
        }
    }
    all.push(edited(&|mut words| {
        for word in &mut words {
            word[1..].sort();
        }
        words.sort();
        words
    }));
    all
}
