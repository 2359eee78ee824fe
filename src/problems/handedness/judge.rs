//! The checker, validator and generator of `handedness`.

use super::read::{handedness_at, read_die};
use crate::model::Layout;
use crate::problems::checker::{Checker, Rejection};
use crate::problems::dice;
use crate::problems::random::Random;
use crate::problems::test_kind::{RANDOM_ROUND, TestKind};
use crate::text::{Reader, Result, Strict};

pub const UNIT: &str = "case";

pub fn check(reader: &mut Reader, checker: &mut Checker, layout: Layout) -> Result<u64> {
    let mut case = 0;
    while reader.seek_record()? {
        let (_, expected) = read_die(reader, layout)?;
        case += 1;
        checker.expect(|tokens| {
            let token = tokens.next()?;
            if *token.text == *expected.word().as_bytes() {
                return Ok(());
            }
            let is_well_formed = matches!(&*token.text, b"left" | b"right");
            Err(Rejection::new(
                (UNIT, case),
                expected,
                &token,
                is_well_formed,
            ))
        });
    }
    Ok(case)
}

pub fn validate(strict: &mut Strict) -> Result<()> {
    strict.records(|strict| {
        let position = strict.position();
        handedness_at(dice::validate(strict, false, Layout::RLBFUD)?, position).map(drop)
    })
}

pub fn generate(kind: TestKind, random: &mut Random) -> Vec<String> {
    let standard = dice::shuffled(random, |class| class.handedness().is_some());
    let dice = match kind {
        TestKind::Random => (0..RANDOM_ROUND).map(|_| random.pick(&standard)).collect(),
        TestKind::Exhaustive => standard,
        // Each die beside its mirror image, then repeated so that the answers do not alternate.
        TestKind::Tricky => standard
            .iter()
            .flat_map(|&die| [die, die.mirror(), die])
            .collect(),
    };
    Vec::from_iter(dice.iter().map(|die| dice::text(die, Layout::RLBFUD, "")))
}
