//! The checker and validator of `coloring`.

use super::read::{IMPOSSIBLE, read_vision};
use crate::model::{Canonical, Cube, Layout, Vision};
use crate::problems::checker::{Checker, Rejection};
use crate::text::{Reader, Result, Run, Spacing, Strict, Token, Tokens};

pub const UNIT: &str = "case";
const LINE_BYTES: usize = 36;

/// An answer as a solver prints it, and in the form in which it is compared.
type Answer = (Cube<u8>, Canonical<u8>);

pub fn check(reader: &mut Reader, checker: &mut Checker, layout: Layout) -> Result<u64> {
    let (mut case, mut answers) = (0, Vec::new());
    let mut expect = |vision: Vision| {
        let colorings = vision.colorings();
        let cubes = colorings
            .as_slice()
            .iter()
            .map(|cube| cube.map(|c| c as u8));
        case += 1;
        answers.clear();
        answers.extend(cubes.map(|cube| (cube, cube.canonical())));
        checker.expect(|tokens| expect_case(tokens, case, &answers, layout));
    };
    loop {
        let clean_lines = |input: &[u8]| {
            let visions = input.as_chunks().0.iter().map_while(clean_vision);
            Ok(Run {
                lines: visions.map(&mut expect).count(),
                line_bytes: LINE_BYTES,
            })
        };
        if !reader.seek_record_after(true, Spacing::OneSpace, clean_lines)? {
            return Ok(case);
        }
        expect(read_vision(reader)?);
    }
}

fn clean_vision(line: &[u8; LINE_BYTES]) -> Option<Vision> {
    let words: &[[u8; 6]; 6] = line.as_chunks().0.try_into().ok()?;
    let vision = Vision::new(words.each_ref().map(|word| &word[..5])).ok()?;
    (words.map(|word| word[5]) == *b"     \n").then_some(vision)
}

fn expect_case(
    tokens: &mut Tokens,
    case: u64,
    mut due: &[Answer],
    layout: Layout,
) -> Result<(), Rejection> {
    loop {
        let token = tokens.next()?;
        let found = cube(&token, layout).map(|cube| cube.canonical());
        let says_impossible = *token.text == *IMPOSSIBLE.as_bytes();
        due = match due {
            [] if says_impossible => due,
            [(_, form), rest @ ..] | [rest @ .., (_, form)] if found == Some(*form) => rest,
            _ => {
                let is_well_formed = says_impossible || found.is_some();
                let expected = describe(due, layout);
                return Err(Rejection::new(
                    (UNIT, case),
                    expected,
                    &token,
                    is_well_formed,
                ));
            }
        };
        if due.is_empty() {
            return Ok(());
        }
    }
}

fn cube(token: &Token, layout: Layout) -> Option<Cube<u8>> {
    let letters: [u8; 6] = token.text[..].try_into().ok()?;
    letters
        .iter()
        .all(u8::is_ascii_uppercase)
        .then(|| Cube::new(letters, layout))
}

fn describe(due: &[Answer], layout: Layout) -> String {
    let text = |(cube, _): &Answer| cube.labels(layout).escape_ascii().to_string();
    match due {
        [] => IMPOSSIBLE.into(),
        _ => format!(
            "a rotation of {}",
            Vec::from_iter(due.iter().map(text)).join(" or ")
        ),
    }
}

pub fn validate(strict: &mut Strict) -> Result<()> {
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
