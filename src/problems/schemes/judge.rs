//! The checker, validator and generator of `schemes`.

use super::{read, strong};
use crate::model::{DieClass, Layout};
use crate::problems::checker::{Checker, Place, Rejection};
use crate::problems::dice;
use crate::problems::engine::Engine;
use crate::problems::random::Random;
use crate::problems::record::Record;
use crate::problems::test_kind::{RANDOM_ROUND, TestKind};
use crate::text::{Cause, Reader, Result, Strict, Tokens, counted};

pub const UNIT: &str = "line";

pub fn check(
    reader: &mut Reader,
    checker: &mut Checker,
    layout: Layout,
    engine: Engine,
) -> Result<u64> {
    let mut groups = read::groups(reader, layout, engine, read::add_from_map)?;
    let groups = groups.finish()?;
    checker.expect(|tokens| {
        expect_line(tokens, 1, [groups.len() as u64].into_iter())?;
        for (line, group) in (2..).zip(&groups) {
            expect_line(tokens, line, group.numbers())?;
        }
        Ok(())
    });
    Ok(1 + groups.len() as u64)
}

fn expect_line(
    tokens: &mut Tokens,
    line: u64,
    numbers: impl Iterator<Item = u64>,
) -> Result<(), Rejection> {
    for (i, number) in numbers.enumerate() {
        let token = tokens.next()?;
        let found = decimal(token.text);
        if found != Some(number) || token.starts_line != (i == 0) {
            let (right_place, wrong_place) = match i {
                0 => ("to start the line", "on the line before"),
                _ => ("on the same line", "at the start of the next line"),
            };
            let expected = format!("{number} {right_place}");
            if found == Some(number) {
                let message =
                    format!("{UNIT} {line}: expected {expected}, found \"{number}\" {wrong_place}");
                return Err(Rejection::saying(message, true));
            }
            let place = Place {
                unit: UNIT,
                number: line,
            };
            return Err(Rejection::new(place, &expected, &token, found.is_some()));
        }
    }
    Ok(())
}

/// A number of up to 18 digits, written without a sign or a leading zero.
fn decimal(text: &[u8]) -> Option<u64> {
    let is_plain = matches!(text, [b'0'] | [b'1'..=b'9', ..]) && text.len() <= 18;
    let append =
        |number: u64, &byte: &u8| Some(10 * number + u64::from(char::from(byte).to_digit(10)?));
    is_plain.then(|| text.iter().try_fold(0, append))?
}

pub fn validate(strict: &mut Strict, layout: Layout, most: u64) -> Result<()> {
    let rule = format!("a count from 1 to {most}, with no leading zero");
    let start = strict.position();
    let mut count = u64::from(strict.byte(b'1'..=b'9', &rule)? - b'0');
    while let Some(digit) = strict.optional(b'0'..=b'9')? {
        count = 10 * count + u64::from(digit - b'0');
        if count > most {
            return Err(start.mismatch(Cause::Count, "a larger count", rule));
        }
    }
    strict.line_end()?;
    for found in 0..count {
        if strict.is_at_end()? {
            let found = counted(found, "die", "dice");
            return Err(read::miscount(strict.position(), found, Some(count)));
        }
        dice::validate(strict, true, layout)?;
    }
    if !strict.is_at_end()? {
        let dice = counted(count, "die", "dice");
        return Err(strict.broken(format!("the end of the input after the count's {dice}")));
    }
    Ok(())
}

pub fn generate(kind: TestKind, random: &mut Random, strong_dice: usize) -> Vec<Record> {
    let chosen = DieClass((random.seed() / 3 % DieClass::COUNT as u64) as u8);
    let scenario = random.seed() % 3;
    let all = dice::shuffled(random, |_| true);
    let dice = match (kind, scenario) {
        (TestKind::Random, _) => (0..RANDOM_ROUND).map(|_| random.pick(&all)).collect(),
        (TestKind::Exhaustive, _) => all,
        // Every class in random order, and every die beside its mirror image.
        (TestKind::Tricky, 0) => all.iter().flat_map(|&die| [die, die.mirror()]).collect(),
        (TestKind::Tricky, 1) => dice::shuffled(random, |class| class == chosen),
        (TestKind::Tricky, _) => dice::shuffled(random, |c| c == chosen || c == chosen.mirror()),
        (TestKind::Strong, _) => strong::round(random, strong_dice),
    };
    dice::records(dice)
}
