//! Rewrites padded and comma-separated lines as clean ones, so that a fast path can take them too.
//!
//! Nothing is judged here. A line that is still not clean stops the fast path as any other would,
//! and the general reader then reads the original.

const CHUNK_BYTES: usize = 4096;
/// How many odd lines in a row it takes before tidying is tried. Each failure doubles it.
const LEAST_PATIENCE: u32 = 8;
const MOST_PATIENCE: u32 = 1024;

/// Each byte in a clean line, and 1 if it is text. Line ends become line feeds.
static TIDY_BYTES: [(u8, u8); 256] = {
    let (mut table, mut byte) = ([(0, 0); 256], 0);
    while byte < table.len() {
        table[byte] = match byte as u8 {
            b'\r' => (b'\n', 0),
            separator if is_separator(separator) => (b' ', 0),
            text => (text, 1),
        };
        byte += 1;
    }
    table
};

/// What stands between the values of a clean line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Nothing,
    OneSpace,
}

/// How much of the original some tidied lines stand for.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub bytes: usize,
    pub lines: usize,
}

#[derive(Default)]
pub struct Tidier {
    text: Vec<u8>,
    /// For each line of `text`, the original up to its end.
    spans: Vec<Span>,
    odd_lines: u32,
    patience: u32,
}

impl Tidier {
    pub fn saw_clean_lines(&mut self) {
        self.odd_lines = 0;
    }

    /// Counts an odd line, and tells whether there have been enough.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        self.odd_lines = self.odd_lines.saturating_add(1);
        self.odd_lines > self.patience.max(LEAST_PATIENCE)
    }

    /// The whole lines at the start of `input`, tidied, and without the blank ones.
    pub fn tidy(&mut self, input: &[u8], spacing: Spacing) -> &[u8] {
        self.text.resize(CHUNK_BYTES, 0);
        self.spans.clear();
        let text = self.text.first_chunk_mut().expect("just resized");
        let input = &input[..input.len().min(CHUNK_BYTES)];
        let (mut len, mut span) = (0, Span::default());
        loop {
            let (read, end) = match spacing {
                Spacing::Nothing => squeeze_line::<0>(&input[span.bytes..], text, len),
                Spacing::OneSpace => squeeze_line::<1>(&input[span.bytes..], text, len),
            };
            span.lines += 1;
            span.bytes += match input[span.bytes + read..] {
                [b'\n', ..] => read + 1,
                [b'\r', b'\n', ..] => read + 2,
                [b'\r', b'\r', b'\n', ..] => read + 3,
                [b'\r', next, ..] if next != b'\r' => read + 1,
                _ => return &self.text[..len],
            };
            if end > len {
                len = end + usize::from(text[end - 1] != b' ');
                text[len - 1] = b'\n';
                self.spans.push(span);
            }
        }
    }

    /// What the first `lines` tidied lines stand for, now that a fast path has taken them.
    pub fn taken(&mut self, lines: usize) -> Span {
        if let Some(last) = lines.checked_sub(1) {
            self.patience = 0;
            return self.spans[last];
        }
        self.odd_lines = 0;
        self.patience = (2 * self.patience).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        Span::default()
    }
}

/// Copies a line to `text[end..]`, with at most `SPACES` after each value. Returns how many bytes
/// it read, and where the copy ends.
#[inline(never)]
fn squeeze_line<const SPACES: usize>(
    input: &[u8],
    text: &mut [u8; CHUNK_BYTES],
    mut end: usize,
) -> (usize, usize) {
    let mut after_text = 0;
    let mut is_line_end = |&byte: &u8| {
        let (byte, is_text) = TIDY_BYTES[usize::from(byte)];
        if byte != b'\n' {
            // Always stored and only sometimes kept, which needs no branch.
            text[end % CHUNK_BYTES] = byte;
            end += usize::from(is_text) | after_text;
            after_text = usize::from(is_text) * SPACES;
        }
        byte == b'\n'
    };
    // In eights, so that the compiler unrolls it.
    let (eights, rest) = input.as_chunks::<8>();
    let in_eights = (0..)
        .zip(eights)
        .find_map(|(i, eight)| Some(8 * i + eight.iter().position(&mut is_line_end)?));
    let read = in_eights.unwrap_or_else(|| {
        8 * eights.len() + rest.iter().position(is_line_end).unwrap_or(rest.len())
    });
    (read, end)
}

#[inline(always)]
pub const fn is_separator(byte: u8) -> bool {
    const SEPARATORS: u64 = 1 << b' ' | 1 << b'\t' | 1 << b',' | 1 << b';';
    byte < 64 && SEPARATORS >> byte & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tidying that made nothing clean would still give the right answers.
    #[test]
    fn lines_come_out_clean() {
        let (input, mut tidier) = (b"  1,2;\t3 \r\n\n,\n4 5\n6", Tidier::default());
        assert_eq!(tidier.tidy(input, Spacing::Nothing), b"123\n45\n");
        assert_eq!(tidier.tidy(input, Spacing::OneSpace), b"1 2 3\n4 5\n");
        let span = tidier.taken(2);
        assert_eq!((span.bytes, span.lines), (input.len() - 1, 4));
    }
}
