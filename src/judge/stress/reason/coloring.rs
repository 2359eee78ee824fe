//! Mistakes in an output of `coloring`.

use super::common::{Reason, check_end};
use crate::display::net;
use crate::display::notation::{palette, sorted_words, written};
use crate::judge::stress::execution::words;
use crate::model::{Colorings, Cube, Layout, Vision};
use crate::problems::IMPOSSIBLE;
use crate::text::Excerpt;
use std::iter::Peekable;

pub fn check(visions: &[Vision], output: &str, layout: Layout) -> Result<(), Reason> {
    let title = match visions {
        [_] => "the input",
        _ => "the case",
    };
    let case = |&vision| Case {
        vision,
        layout,
        title,
    };
    let cases: Vec<_> = visions.iter().map(case).collect();
    let mut words = words(output).peekable();
    for (number, case) in (1..).zip(&cases) {
        if let Err(mut reason) = case.check_answer(&mut words, cases.get(number)) {
            reason.text.insert_str(0, &format!("case {number}: "));
            return Err(reason);
        }
    }
    check_end(words)
}

struct Case {
    vision: Vision,
    layout: Layout,
    /// What a reason calls the six words.
    title: &'static str,
}

impl Case {
    /// Nothing marks the end of an answer. As for the checker, what follows a complete one belongs
    /// to the `next` case.
    fn check_answer<'a>(
        &self,
        words: &mut Peekable<impl Iterator<Item = &'a str>>,
        next: Option<&Self>,
    ) -> Result<(), Reason> {
        let suits_next = |word: &str| next.is_some_and(|next| next.check_word(word, &[]).is_ok());
        let first = words.next().ok_or("the output ends before its answer")?;
        let mut printed = Vec::from_iter(self.check_word(first, &[])?);
        if let (&[cube], Colorings::Two([a, b])) = (&printed[..], self.vision.colorings()) {
            let mirror = if cube.is_rotation_of(&a) { b } else { a };
            let is_ours =
                |word: &&str| self.check_word(word, &printed).is_ok() || !suits_next(word);
            let missing = || self.missing(cube, mirror);
            let second = words.next_if(is_ours).ok_or_else(missing)?;
            printed.extend(self.check_word(second, &printed)?);
        }
        match words.peek().filter(|word| self.cube(word).is_some()) {
            Some(extra) if next.is_none() => self.check_word(extra, &printed).map(drop),
            _ => Ok(()),
        }
    }

    /// Checks a word that follows the cubes `printed`. Returns its cube, unless it has none.
    fn check_word(&self, word: &str, printed: &[Cube<char>]) -> Result<Option<Cube<char>>, Reason> {
        if let Some(cube) = self.cube(word) {
            self.check_new(cube, printed)?;
            self.check_fit(cube)?;
            return Ok(Some(cube));
        }
        if word != IMPOSSIBLE {
            let word = Excerpt(word.as_bytes());
            return Err(format!("{word} is neither six capitals nor \"{IMPOSSIBLE}\"").into());
        }
        let Some(cube) = self.vision.colorings().into_iter().next() else {
            return Ok(None);
        };
        let text = format!("it is not impossible: {} fits", self.name(cube));
        Err(self.drawn(text, &[cube]))
    }

    fn check_new(&self, cube: Cube<char>, printed: &[Cube<char>]) -> Result<(), Reason> {
        let Some(&earlier) = printed.iter().find(|other| other.is_rotation_of(&cube)) else {
            return Ok(());
        };
        let (a, b) = (self.name(earlier), self.name(cube));
        let text = format!("the same cube was printed twice, as {a} and as {b}");
        Err(self.drawn(text, &[earlier, cube]))
    }

    fn check_fit(&self, cube: Cube<char>) -> Result<(), Reason> {
        let given = sorted_words(self.vision);
        let seen: Vec<_> = cube.vision().into_iter().flat_map(sorted_words).collect();
        let count = |words: &[String], word: &String| words.iter().filter(|&w| w == word).count();
        let is_excess = |word: &&String| count(&seen, word) > count(&given, word);
        let excess = seen.iter().filter(is_excess);
        let Some(word) = excess.min_by_key(|word| count(&given, word)) else {
            return Ok(());
        };
        let name = self.name(cube);
        let (face, neighbours) = word.split_at(1);
        let mut text = format!("{name} has the word {word} (a face {face} beside {neighbours})");
        text += &match (count(&seen, word), count(&given, word)) {
            (_, 0) => format!(", which {} lacks", self.title),
            (times, fewer) => format!(" {times} times, but {} has only {fewer}", self.title),
        };
        if let Some(contradiction) = self.vision.contradiction() {
            text += &format!("\nno cube fits: {contradiction}");
        }
        Err(self.drawn(text, &[cube]))
    }

    fn missing(&self, printed: Cube<char>, mirror: Cube<char>) -> Reason {
        let pair = [printed, mirror];
        let [a, b] = pair.map(|cube| self.name(cube));
        let text = format!("the mirror image is missing: {b} fits too, and is no rotation of {a}");
        self.drawn(text, &pair)
    }

    fn cube(&self, word: &str) -> Option<Cube<char>> {
        let letters: [u8; 6] = word.as_bytes().try_into().ok()?;
        let are_capitals = letters.iter().all(u8::is_ascii_uppercase);
        are_capitals.then(|| Cube::new(letters.map(char::from), self.layout))
    }

    fn name(&self, cube: Cube<char>) -> String {
        written(&cube, self.layout)
    }

    fn drawn(&self, text: String, cubes: &[Cube<char>]) -> Reason {
        let names = cubes
            .iter()
            .map(|&cube| self.name(cube))
            .collect::<Vec<_>>()
            .join(" and ");
        let nets = net::draw(cubes, &palette(&self.vision));
        Reason::drawn(text, &format!("{names} in {}", self.layout), &nets)
    }
}
