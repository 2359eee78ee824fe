//! Tells a title or a comment from a damaged record of a solver.

use super::line::{Kind, MAX_HEADING_BYTES, is_blank};
use super::split;
use crate::text::bulk::run::Values;
use crate::text::separator::is_separator;

/// What spreadsheets write in a cell that has lost its value.
const SPREADSHEET_ERRORS: &str =
    "#N/A #CALC! #DIV/0! #ERROR! #NAME? #NULL! #NUM! #REF! #SPILL! #VALUE! #NV #WERT!";

pub fn classify(line: &[u8], values: Values) -> Kind {
    let words = split::values(line);
    let is_value = |word: &str| values_in(word, values) > 0;
    let [first, rest @ ..] = &words[..] else {
        return match is_blank(line) {
            true => Kind::Blank,
            false => Kind::Data,
        };
    };
    if SPREADSHEET_ERRORS.split(' ').any(|error| error == first) {
        return Kind::Data;
    }
    if line.starts_with(b"#") {
        // `###,2,6,4,5,3` has lost a value, while `#1,2,6,4,5,3` has been commented out.
        let are_cells = rest.len() == 5 && rest.iter().all(|w| is_value(w) || w.starts_with('#'));
        return match !line.starts_with(b"# ") && !is_value(&first[1..]) && are_cells {
            true => Kind::Data,
            false => Kind::Comment,
        };
    }

    let found: usize = words.iter().map(|word| values_in(word, values)).sum();
    // A value after another word may be part of a name, as in `Face 1`.
    let is_named = |pair: &&[String]| !is_value(&pair[0]) && is_value(&pair[1]);
    let in_names = words.windows(2).filter(is_named).count();
    let has_enough = match values {
        Values::Words => found - in_names >= 3,
        _ => found - in_names >= 4 || first.starts_with(|c: char| c.is_ascii_digit()),
    };
    // Six words are a record, whatever is wrong with them, unless they read as names. Cells that
    // lost their values repeat a placeholder; in other scripts, `x` has made any words look equal.
    let is_repeated = |word| words.iter().filter(|&other| other == word).count() >= 3;
    let is_foreign = |c: char| !c.is_ascii() && !is_separator(c);
    let has_ascii_words = !String::from_utf8_lossy(line).contains(is_foreign);
    let is_row = words.len() == 6
        && (found >= 3
            || has_ascii_words && words.iter().any(is_repeated)
            || values == Values::Words && !read_as_names(&words));
    let text = words.concat();
    let is_text = text.contains(char::is_alphabetic) && !text.contains(char::is_control);
    match is_text && !has_enough && !is_row && line.len() <= MAX_HEADING_BYTES {
        true => Kind::Title,
        false => Kind::Data,
    }
}

/// Whether one is far from five letters long, or they are numbered in turn like `face1` to `face6`.
fn read_as_names(words: &[String]) -> bool {
    let is_far = |word: &String| !(3..=7).contains(&word.matches(char::is_alphanumeric).count());
    words.iter().any(is_far) || words.iter().zip('1'..).all(|(word, n)| word.ends_with(n))
}

/// How many of a record's values `word` stands for.
fn values_in(word: &str, values: Values) -> usize {
    let is_face = |c: char| ('1'..='6').contains(&c);
    let all = |text: &str, is: fn(&u8) -> bool| text.as_bytes().iter().all(is);
    let digits = word.matches(is_face).count();
    match values {
        // Words that have run together count one less, since ten letters may be an ordinary word.
        Values::Words if all(word, u8::is_ascii_alphabetic) && word.len().is_multiple_of(5) => {
            word.len() / 5 - usize::from(word.len() > 5)
        }
        // `'ABCOO'` or `ABCOO-BCAOO`.
        Values::Words => {
            let parts = word.split(|c: char| !c.is_ascii_alphanumeric());
            let is_word = |part: &&str| part.len() == 5 && all(part, u8::is_ascii_uppercase);
            parts.filter(is_word).count()
        }
        // `l62534`, but not a name such as `V1`.
        _ if all(word, u8::is_ascii_alphanumeric) && 2 * digits > word.len() => digits,
        // `die=162534`.
        _ if word.split(|c| !is_face(c)).any(|part| part.len() >= 5) => digits,
        // `2.0`, or a date.
        _ => usize::from(word.starts_with(is_face)),
    }
}
