//! Finds runs of records between those that the general reader reads.

use super::run::{GAPS, OVERHANG, Run, Stencil, Values};
use super::squeeze::{is_gap, squeeze};
use crate::text::error::{Position, Result};
use crate::text::reader::{Mark, Reader};
use fearless_simd::{Level, dispatch};
use std::mem;

const SQUEEZED_BYTES: usize = 8 << 10;
/// A run shorter than this takes longer to set up than its bytes take to squeeze.
const LONG_RUN_BYTES: usize = 2 << 10;
/// Squeezing starts after this many tries with no long run, so one odd line does not start it.
const TRIES_BEFORE_SQUEEZING: usize = 8;
/// How many tries to wait after squeezing did not pay.
const BACKOFF_TRIES: usize = 256;

pub struct FastPath {
    values: Values,
    /// `None` turns the fast path off.
    level: Option<Level>,
    /// The start of the record that the general reader read last.
    previous: Option<Mark>,
    tries_until_squeezing: usize,
    /// Whether the last try found a short run, which is a reason to squeeze and not to look for the next.
    was_short: bool,
    stencil: Stencil,
    squeezed: Vec<u8>,
}

/// Deals with the first records of a run, and returns how many. It stops before a bad one, which
/// the general reader then reports.
type Take<'a> = &'a mut dyn FnMut(Run) -> Result<usize>;

impl FastPath {
    pub fn new(values: Values, level: Option<Level>) -> Self {
        Self {
            values,
            level,
            previous: None,
            tries_until_squeezing: TRIES_BEFORE_SQUEEZING,
            was_short: false,
            stencil: Stencil::default(),
            squeezed: Vec::new(),
        }
    }

    /// Offers `take` the run that starts at the reader's place, if there is one, and returns whether
    /// it took any records. If not, the caller must read exactly one before it calls again.
    #[inline(always)]
    pub fn take_run(&mut self, reader: &mut Reader, take: Take) -> Result<bool> {
        let Some(level) = self.level else {
            return Ok(false);
        };
        let has_taken = match self.previous.replace(reader.mark()) {
            Some(previous) => self.offer(reader, level, previous, take)?,
            None => false,
        };
        if has_taken {
            self.previous = None;
        }
        Ok(has_taken)
    }

    fn offer(
        &mut self,
        reader: &mut Reader,
        level: Level,
        previous: Mark,
        take: Take,
    ) -> Result<bool> {
        let here = reader.mark();
        let text = reader.window.since(previous.offset);
        let Some(text) = text.filter(|_| previous.is_quoted == here.is_quoted) else {
            return Ok(false);
        };
        let width = (here.offset - previous.offset) as usize;
        let values = self.values;
        // In a line of labels, the number of separators has a meaning.
        let may_squeeze =
            self.tries_until_squeezing == 0 && !here.is_quoted && values != Values::Characters;
        self.tries_until_squeezing = self.tries_until_squeezing.saturating_sub(1);
        let was_short = mem::take(&mut self.was_short);
        let must_squeeze = was_short && may_squeeze;
        if !must_squeeze
            && let Some(mut run) = Run::after(text, width, false, values, level, &mut self.stencil)
        {
            run.files = reader.window.files_to_split();
            let taken = take(run)?;
            reader.repeat(previous, taken)?;
            self.was_short = taken < LONG_RUN_BYTES.div_ceil(width);
            if !self.was_short {
                self.tries_until_squeezing = TRIES_BEFORE_SQUEEZING;
            }
            return Ok(taken > 0);
        } else if !may_squeeze {
            return Ok(false);
        }

        let text = &text[..text.len() - OVERHANG];
        let (taken, end) = self.offer_squeezed(level, text, width, take)?;
        // Near the end of the buffer there is little to take, however well squeezing works.
        if taken < TRIES_BEFORE_SQUEEZING && text.len() > SQUEEZED_BYTES {
            self.tries_until_squeezing = BACKOFF_TRIES;
        }
        let position = dispatch!(level, _ => after(here.position, &text[width..end]));
        if taken > 0 {
            reader.jump(end - width, position);
        }
        Ok(taken > 0)
    }

    /// Offers the run that squeezing makes of `text`, whose first `width` bytes are the previous
    /// record. Returns how many records were taken, and where in `text` they end.
    fn offer_squeezed(
        &mut self,
        level: Level,
        text: &[u8],
        width: usize,
        take: Take,
    ) -> Result<(usize, usize)> {
        let alphabet = self.values.alphabet(text[0]);
        let is_plain = |place: usize| alphabet.contains(text[place]) || is_gap(text, place);
        if !(0..width).all(is_plain) || !is_gap(text, width - 1) {
            return Ok((0, width));
        }
        let is_kept = |&place: &usize| !is_gap(text, place) || !is_gap(text, place + 1);
        let squeezed_width = (0..width).filter(is_kept).count();

        self.squeezed.resize(SQUEEZED_BYTES + OVERHANG, 0);
        let (read, written) =
            dispatch!(level, simd => squeeze(simd, text, &mut self.squeezed[..SQUEEZED_BYTES]));
        let squeezed = &self.squeezed[..written.max(squeezed_width) + OVERHANG];
        let values = self.values;
        let stencil = &mut self.stencil;
        let Some(run) = Run::after(squeezed, squeezed_width, true, values, level, stencil) else {
            return Ok((0, width));
        };
        let taken = take(run)?;

        // Map the last record's end back to the unsqueezed text. Both texts have the same bytes
        // outside their gaps, so step back from `read` over as many as were not taken.
        let rest = squeezed[(1 + taken) * squeezed_width..written].iter();
        let left = rest.filter(|byte| !GAPS.contains(byte)).count();
        let places = (0..read).rev().filter(|&place| !is_gap(text, place));
        Ok((taken, places.take(left).last().unwrap_or(read)))
    }
}

/// The position after `text`, which is ASCII and ends its lines with line feeds.
#[inline(always)]
fn after(Position { line, column }: Position, text: &[u8]) -> Position {
    let feeds = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    match text.chunks(128).map(|part| u64::from(feeds(part))).sum() {
        0 => Position {
            line,
            column: column + text.len() as u64,
        },
        lines => {
            let last_line = text.iter().rev().take_while(|&&byte| byte != b'\n');
            Position {
                line: line + lines,
                column: 1 + last_line.count() as u64,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd;
    use crate::text::Window;

    /// A fast path that declined everything would still give the right answers.
    #[test]
    fn nearly_all_records_are_taken_in_runs() {
        let padded = format!("{:150}\n", "1 6 2 5 3 4");
        for (values, lines) in [
            (Values::Digits, "1 6 2 5 3 4\n"),
            (Values::Digits, "\"1\",\"6\",\"2\",\"5\",\"3\",\"4\"\r\n"),
            (Values::Digits, "1 6 2 5 3 4 "),
            (Values::Digits, "1  6 2 5 3 4 \r\n 1 6,2   5 3 4\n\n"),
            (Values::Digits, &("1 6 2 5 3 4\n".repeat(4) + "\n")),
            (
                Values::Digits,
                &("1 6 2 5 3 4 ".repeat(2) + "1 6 2 5 3 4\n"),
            ),
            (Values::Digits, &padded),
            (Values::Words, "abcoo bcaoo caboo oooab ooobc oooca\r"),
        ] {
            for level in [simd::best().0, Level::baseline()] {
                let mut text = &lines.repeat(5000).into_bytes()[..];
                let reader = &mut Reader::new(Window::raw(&mut text));
                let mut fast_path = FastPath::new(values, Some(level));
                let mut one_by_one = 0;
                while reader.seek_record().unwrap() {
                    let take = &mut |run: Run| Ok(run.records::<1>().count());
                    if !fast_path.take_run(reader, take).unwrap() {
                        for _ in 0..6 {
                            reader.seek_value().unwrap();
                            reader.value().unwrap();
                        }
                        one_by_one += 1;
                    }
                }
                // A few records at the end of each buffer miss their run, and padding fills more buffers.
                let limit = if lines == padded { 200 } else { 100 };
                assert!(one_by_one < limit, "{one_by_one} of {lines:?}");
            }
        }
    }
}
