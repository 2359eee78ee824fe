//! The characters that stand between values.

pub const SEPARATORS: [u8; 4] = *b" \t,;";

#[derive(Clone, Copy)]
pub struct Separator {
    /// The one of [`SEPARATORS`] that it is, or stands for.
    pub ascii: u8,
    /// Its length in UTF-8.
    pub bytes: u8,
}

/// The separator that `text` starts with, if any.
#[inline(always)]
pub fn leading_separator(text: &[u8]) -> Option<Separator> {
    let (ascii, bytes) = match *text {
        [first @ (b' ' | b'\t' | b',' | b';'), ..] => (first, 1),
        [0xC2, 0xA0, ..] => (b' ', 2),       // No-break space.
        [0xE2, 0x80, 0xAF, ..] => (b' ', 3), // Narrow no-break space.
        [0xE3, 0x80, 0x80, ..] => (b' ', 3), // Ideographic space.
        [0xEF, 0xBB, 0xBF, ..] => (b' ', 3), // The byte-order mark of a joined file.
        [0xEF, 0xBC, 0x8C, ..] => (b',', 3), // Full-width comma.
        [0xE3, 0x80, 0x81, ..] => (b',', 3), // Ideographic comma.
        [0xD8, 0x8C, ..] => (b',', 2),       // Arabic comma.
        [0xEF, 0xBC, 0x9B, ..] => (b';', 3), // Full-width semicolon.
        [0xD8, 0x9B, ..] => (b';', 2),       // Arabic semicolon.
        _ => return None,
    };
    Some(Separator { ascii, bytes })
}

pub fn is_separator(character: char) -> bool {
    leading_separator(character.encode_utf8(&mut [0; 4]).as_bytes()).is_some()
}

#[inline]
pub fn has_separator(text: &[u8]) -> bool {
    (0..text.len()).any(|start| leading_separator(&text[start..]).is_some())
}
