//! The one rule for showing a user's text. The program compiles this file too.

/// `text` on one line and harmless to a terminal: whatever does not print is escaped.
pub fn printable(text: &str) -> String {
    let escape = |character: char| match character {
        ' '..='~' => character.to_string(),
        // After a letter, so that an accent or a vowel sign counts as printable.
        _ => format!("a{character}").escape_debug().skip(1).collect(),
    };
    text.chars().map(escape).collect()
}
