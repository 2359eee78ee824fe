//! The checker and validator of `coloring`.

use super::read::{IMPOSSIBLE, read_vision};
use crate::model::{Canonical, Cube, Layout, Vision};
use crate::problems::checker::{Checker, Place, Rejection};
use crate::problems::engine::Engine;
use crate::text::{FastPath, Reader, Result, Run, Strict, Token, Tokens, Values};

pub const UNIT: &str = "case";

/// An answer as a solver prints it, and in the form in which it is compared.
type Answer = (Cube<u8>, Canonical<u8>);

pub fn check(
    reader: &mut Reader,
    checker: &mut Checker,
    layout: Layout,
    engine: Engine,
) -> Result<u64> {
    let mut fast_path = FastPath::new(Values::Words, engine.level());
    let mut case = 0;
    let mut answers = Vec::new();
    let mut expect = |vision: Vision| {
        let in_bytes = |cube: &Cube<char>| cube.map(|color| color as u8);
        let colorings = vision.colorings();
        let cubes = colorings.as_slice().iter().map(in_bytes);
        case += 1;
        answers.clear();
        answers.extend(cubes.map(|cube| (cube, cube.canonical())));
        checker.expect(|tokens| expect_case(tokens, case, &answers, layout));
    };
    while reader.seek_record()? {
        let check_run = &mut |run: Run| {
            let visions = run.records().map(|mut words| {
                words.as_flattened_mut().make_ascii_uppercase();
                Vision(words)
            });
            Ok(visions.map(&mut expect).count())
        };
        if !fast_path.take_run(reader, check_run)? {
            expect(read_vision(reader)?);
        }
    }
    Ok(case)
}

fn expect_case(
    tokens: &mut Tokens,
    case: u64,
    answers: &[Answer],
    layout: Layout,
) -> Result<(), Rejection> {
    let mut missing = answers;
    loop {
        let token = tokens.next()?;
        let found = cube(&token, layout).map(|cube| cube.canonical());
        missing = match missing {
            [] if token.text == IMPOSSIBLE.as_bytes() => missing,
            [(_, form), rest @ ..] | [rest @ .., (_, form)] if found == Some(*form) => rest,
            _ => return Err(reject(&token, case, missing, answers.len(), layout)),
        };
        if missing.is_empty() {
            return Ok(());
        }
    }
}

#[inline]
fn cube(token: &Token, layout: Layout) -> Option<Cube<u8>> {
    let letters: [u8; 6] = token.text.try_into().ok()?;
    let are_capitals = letters.iter().all(u8::is_ascii_uppercase);
    are_capitals.then(|| Cube::new(letters, layout))
}

#[cold]
fn reject(token: &Token, case: u64, missing: &[Answer], cubes: usize, layout: Layout) -> Rejection {
    let is_second = missing.len() < cubes;
    let text = |(cube, _): &Answer| cube.labels(layout).escape_ascii().to_string();
    let cubes: Vec<_> = missing.iter().map(text).collect();
    let expected = match missing {
        [] => IMPOSSIBLE.into(),
        _ => format!("a rotation of {}", cubes.join(" or ")),
    };
    let is_well_formed = token.text == IMPOSSIBLE.as_bytes() || cube(token, layout).is_some();
    // An answer with other letters belongs to the next case, so quoting it would mislead.
    let is_other = |letter| !cubes[0].as_bytes().contains(letter);
    if is_second && (token.text.is_empty() || is_well_formed && token.text.iter().any(is_other)) {
        let only_one = format!("case {case} has two cubes, and only one was given");
        return Rejection::saying(format!("{only_one}: {expected} is missing"), is_well_formed);
    }
    let place = Place {
        unit: UNIT,
        number: case,
    };
    Rejection::new(place, &expected, token, is_well_formed)
}

pub fn validate(strict: &mut Strict, _: Layout, _: u64) -> Result<()> {
    strict.records(|strict| {
        for word in 0..6 {
            if word > 0 {
                strict.space()?;
            }
            for _ in 0..5 {
                strict.byte(b'A'..=b'Z', "a capital letter")?;
            }
        }
        strict.line_end()
    })
}
