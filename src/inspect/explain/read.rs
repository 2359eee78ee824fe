//! Finds out what a text asks about.

use crate::model::{Cube, Die, Layout};
use crate::problems::{Problem, Record, Solver};
use crate::text::{Cause, Reader, Result, Value, Values, Window};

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
        _ => dice(problem, &solver, text),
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

fn dice(problem: Problem, solver: &Solver, text: &[u8]) -> Result<Question> {
    let read = |text: &[u8]| {
        let record = solver.read_record(&spaced(text, problem.rules().separator)[..])?;
        Result::<_>::Ok(record.die().expect("a problem about dice"))
    };
    let (first, rest) = split_after_die(text);
    let first = read(first)?;
    let Some(rest) = rest else {
        return Ok(Question::Record(Record::Die(first)));
    };
    let (second, rest) = split_after_die(&rest);
    let second = read(second)?;
    if let Some(mut rest) = rest.as_deref() {
        let mut reader = Reader::new(Window::decoded(&mut rest));
        reader.seek_record()?;
        return Err(reader
            .value()?
            .mismatch(Cause::Unexpected, "only one die or two"));
    }
    Ok(Question::Dice([first, second]))
}

/// Splits `text` at a separator between its sixth number and its seventh, if there is one. The rest
/// starts with spaces in place of the first part, so that an error in it has the right column.
fn split_after_die(text: &[u8]) -> (&[u8], Option<Vec<u8>>) {
    let mut numbers = (0..text.len()).filter(|&i| matches!(text[i], b'1'..=b'9'));
    let between = numbers.nth(5).zip(numbers.next());
    let mut between = between.map_or(0..0, |(sixth, seventh)| sixth..seventh);
    let Some(gap) = between.find(|&i| b" \t\n,;".contains(&text[i])) else {
        return (text, None);
    };
    let mut rest = text.to_vec();
    rest[..=gap].fill(b' ');
    (&text[..gap], Some(rest))
}

/// Dumps write a die without spaces, so this adds them where the statement has them.
fn spaced(text: &[u8], separator: &str) -> Vec<u8> {
    let digits = text.trim_ascii();
    if digits.len() != 6 || !digits.iter().all(u8::is_ascii_digit) {
        return text.into();
    }
    text.split_inclusive(u8::is_ascii_digit)
        .collect::<Vec<_>>()
        .join(separator.as_bytes())
}
