//! The characters that stand between values.

pub const SEPARATORS: [u8; 4] = *b" \t,;";

/// The separators outside ASCII, each with the one of [`SEPARATORS`] that it stands for.
pub const WIDE_SEPARATORS: [(&str, u8); 9] = [
    // No-break, narrow no-break and ideographic spaces, and the byte-order mark of a joined file.
    ("\u{A0}", b' '),
    ("\u{202F}", b' '),
    ("\u{3000}", b' '),
    ("\u{FEFF}", b' '),
    // Full-width, ideographic and Arabic commas.
    ("\u{FF0C}", b','),
    ("\u{3001}", b','),
    ("\u{60C}", b','),
    // Full-width and Arabic semicolons.
    ("\u{FF1B}", b';'),
    ("\u{61B}", b';'),
];

/// The separator that `text` starts with, as the one of [`SEPARATORS`] that it is or stands for.
#[inline(always)]
pub fn leading_separator(text: &[u8]) -> Option<u8> {
    let first = *text.first()?;
    if first.is_ascii() {
        return SEPARATORS.contains(&first).then_some(first);
    }
    let is_here = |(wide, _): &&(&str, u8)| text.starts_with(wide.as_bytes());
    WIDE_SEPARATORS.iter().find(is_here).map(|&(_, twin)| twin)
}

pub fn is_separator(character: char) -> bool {
    leading_separator(character.encode_utf8(&mut [0; 4]).as_bytes()).is_some()
}

#[inline]
pub fn has_separator(text: &[u8]) -> bool {
    (0..text.len()).any(|start| leading_separator(&text[start..]).is_some())
}
