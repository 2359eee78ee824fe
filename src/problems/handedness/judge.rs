//! The checker, validator and generator of `handedness`.

use super::read::handedness;
use crate::model::{DieClass, Handedness, Layout};
use crate::problems::checker::{Checker, Place, Rejection};
use crate::problems::classify;
use crate::problems::dice;
use crate::problems::engine::Engine;
use crate::problems::random::Random;
use crate::problems::record::Record;
use crate::problems::test_kind::{RANDOM_ROUND, TestKind};
use crate::text::{FastPath, Reader, Result, Run, Strict, Values};

pub const UNIT: &str = "case";

pub fn check(
    reader: &mut Reader,
    checker: &mut Checker,
    layout: Layout,
    engine: Engine,
) -> Result<u64> {
    let mut fast_path = FastPath::new(Values::Digits, engine.level());
    let mut case = 0;
    let mut expect = |expected: Handedness| {
        case += 1;
        checker.expect(|tokens| match tokens.next()? {
            token if token.text == expected.word().as_bytes() => Ok(()),
            token => {
                let is_well_formed = matches!(token.text, b"left" | b"right");
                let place = Place {
                    unit: UNIT,
                    number: case,
                };
                Err(Rejection::new(
                    place,
                    expected.word(),
                    &token,
                    is_well_formed,
                ))
            }
        });
    };
    while reader.seek_record()? {
        let check_run = &mut |run: Run| {
            let hands = classify::from_map(run, layout).map_while(DieClass::handedness);
            Ok(hands.map(&mut expect).count())
        };
        if !fast_path.take_run(reader, check_run)? {
            expect(handedness(dice::read_digits(reader, layout)?)?);
        }
    }
    Ok(case)
}

pub fn validate(strict: &mut Strict, layout: Layout, _: u64) -> Result<()> {
    strict.records(|strict| handedness(dice::validate(strict, false, layout)?).map(drop))
}

pub fn generate(kind: TestKind, random: &mut Random, strong_dice: usize) -> Vec<Record> {
    let standard = dice::shuffled(random, |class| class.handedness().is_some());
    let dice = match kind {
        TestKind::Random => (0..RANDOM_ROUND).map(|_| random.pick(&standard)).collect(),
        TestKind::Exhaustive => standard,
        // Each die beside its mirror image, then repeated so that the answers do not alternate.
        TestKind::Tricky => standard
            .iter()
            .flat_map(|&d| [d, d.mirror(), d])
            .collect::<Vec<_>>(),
        // Every die, then every die after every other, and then one hand to the end.
        TestKind::Strong => {
            let before_each = |&first| standard.iter().flat_map(move |&second| [first, second]);
            let pairs = standard.iter().flat_map(before_each);
            let hand = [Handedness::Right, Handedness::Left][(random.seed() % 2) as usize];
            let one_hand = dice::shuffled(random, |class| class.handedness() == Some(hand));
            let all = standard.iter().copied().chain(pairs);
            all.chain(one_hand.into_iter().cycle())
                .take(strong_dice)
                .collect()
        }
    };
    dice::records(dice)
}
