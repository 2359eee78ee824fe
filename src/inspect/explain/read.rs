//! Finds out what a text asks about.

use crate::model::{Cube, Die, Layout};
use crate::problems::{Problem, Record, Solver, dice};
use crate::text::{Cause, Error, Excerpt, Position, Reader, Result, Value, Values, Window};

pub enum Question {
    Record(Record),
    Dice([Die; 2]),
    Cube(Cube<char>),
    Cubes([Cube<char>; 2]),
}

pub fn question(problem: Problem, layout: Layout, text: &[u8]) -> Result<Question> {
    let solver = Solver::new(problem).layout(layout);
    match problem.rules().values {
        Values::Words if are_cubes(text)? => cubes(text, layout),
        Values::Words => solver.read_record(text).map(Question::Record),
        _ if problem.rules().separator.is_empty() && has_spare_digits(text) => {
            let expected = "six for one die, or twelve for two";
            Err(miscount(Position::START, text, expected))
        }
        _ => one_die_or_two(problem, layout, text),
    }
}

/// Six words are a vision even if the first has a letter too many.
fn are_cubes(mut text: &[u8]) -> Result<bool> {
    let mut reader = Reader::new(Window::decoded(&mut text));
    let mut lengths = Vec::new();
    while reader.seek_record()? {
        lengths.push(reader.value()?.text.len());
    }
    Ok(lengths.contains(&6) && lengths.len() < 6)
}

fn cubes(mut text: &[u8], layout: Layout) -> Result<Question> {
    let mut reader = Reader::new(Window::decoded(&mut text));
    let mut cubes = Vec::new();
    while reader.seek_record()? {
        let word = reader.value()?;
        if cubes.len() == 2 {
            return Err(word.mismatch(Cause::Unexpected, "only one cube or two"));
        }
        cubes.push(Cube::new(colors(word)?, layout));
    }
    Ok(match cubes[..] {
        [first, second] => Question::Cubes([first, second]),
        _ => Question::Cube(cubes[0]),
    })
}

fn colors(word: Value) -> Result<[char; 6]> {
    let is_word = |letters: &[u8; 6]| letters.iter().all(u8::is_ascii_alphabetic);
    let Some(letters) = word.text.try_into().ok().filter(is_word) else {
        return Err(word.mismatch(Cause::Unexpected, "a cube of six letters A to Z"));
    };
    let capitals = letters.map(|letter| letter.to_ascii_uppercase());
    let is_in_both_cases = |i: usize| letters[i] != capitals[i] && letters.contains(&capitals[i]);
    if (0..6).any(is_in_both_cases) {
        return Err(word.mismatch(Cause::MixedCase, "each letter in only one case"));
    }
    Ok(capitals.map(char::from))
}

/// Whether `text` is only digits, with or without gaps, and they make no whole number of dice.
fn has_spare_digits(text: &[u8]) -> bool {
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || b",;".contains(byte);
    let mut rest = text.iter().filter(|byte| !is_gap(byte));
    rest.clone().count() % 6 != 0 && rest.all(u8::is_ascii_digit)
}

fn one_die_or_two(problem: Problem, layout: Layout, mut text: &[u8]) -> Result<Question> {
    let mut reader = Reader::new(Window::decoded(&mut text));
    reader.seek_record()?;
    let first = die(&mut reader, problem, layout, "first")?;
    if !reader.seek_record()? {
        return Ok(Question::Record(Record::Die(first)));
    }
    let second = die(&mut reader, problem, layout, "second")?;
    if reader.seek_record()? {
        let extra = reader.value()?;
        return Err(extra.mismatch(Cause::Unexpected, "only one die or two"));
    }
    Ok(Question::Dice([first, second]))
}

/// `schemes` writes a die as `1 2 3 4 5 6`. Here `123456` will do too, since the dumps write it so.
fn die(reader: &mut Reader, problem: Problem, layout: Layout, ordinal: &str) -> Result<Die> {
    let rules = problem.rules();
    let word = reader.peek_value()?;
    let are_digits = !rules.separator.is_empty() && word.number() > Some(9);
    if !are_digits {
        let record = (rules.read_record)(reader, layout)?;
        return Ok(record.die().expect("a problem about dice"));
    }
    if word.text.len() == 6 {
        return Ok(dice::read_digits(reader, layout)?.die);
    }
    let expected = format!("the {ordinal} die as six digits or six numbers from 1 to 6");
    Err(miscount(word.position, word.text, &expected))
}

fn miscount(position: Position, text: &[u8], expected: &str) -> Error {
    const WORDS: [&str; 8] = ["no", "one", "two", "three", "four", "five", "six", "seven"];
    let count = text.iter().filter(|byte| byte.is_ascii_digit()).count();
    let numeral = count.to_string();
    let number = WORDS.get(count).copied().unwrap_or(&numeral);
    let digits = if count == 1 { "digit" } else { "digits" };
    let found = format_args!("{}, which has {number} {digits}", Excerpt(text));
    position.mismatch(Cause::Unexpected, found, expected)
}
