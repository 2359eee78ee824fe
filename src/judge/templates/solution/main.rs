use std::io::{self, Read, Write};
use std::process;

const BLOCK: usize = 1 << 15;
/// The longest record with its padding. This much is always buffered at a record's start.
const LOOK_AHEAD: usize = 1024;

fn main() {
    let mut input = Input {
        bytes: vec![0; BLOCK + 16],
        next: 0,
        end: 0,
        has_ended: false,
        line: 1,
    };
    input.refill();
    if input.bytes.starts_with(b"\xEF\xBB\xBF") {
        input.next = 3;
    }
    let mut output = Vec::with_capacity(BLOCK + 32);
    if let Err(expected) = solve(&mut input, &mut output) {
        fail(&format!("line {}: expected {}", input.line, expected));
    }
    flush(&mut output);
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
}

fn flush(output: &mut Vec<u8>) {
    if let Err(error) = io::stdout().write_all(output) {
        fail(&format!("cannot write: {error}"));
    }
    output.clear();
}

/// Standard input, in blocks. Zeros follow the text, so scanning stops there.
struct Input {
    bytes: Vec<u8>,
    next: usize,
    end: usize,
    has_ended: bool,
    line: u64,
}

impl Input {
    /// Moves to the next record, and returns the text from there on.
    #[inline(always)]
    fn seek_record(&mut self) -> Option<&[u8]> {
        loop {
            if self.next + LOOK_AHEAD > self.end {
                if !self.has_ended {
                    self.refill();
                } else if self.next == self.end {
                    return None;
                }
            }
            match self.bytes[self.next] {
                b'\n' => self.line += 1,
                byte if is_space(byte) => {}
                _ => return Some(&self.bytes[self.next..]),
            }
            self.next += 1;
        }
    }

    #[cold]
    fn refill(&mut self) {
        self.bytes.copy_within(self.next..self.end, 0);
        self.end -= self.next;
        self.next = 0;
        while self.end < BLOCK && !self.has_ended {
            match io::stdin().read(&mut self.bytes[self.end..BLOCK]) {
                Ok(0) => self.has_ended = true,
                Ok(count) => self.end += count,
                Err(error) => fail(&format!("cannot read: {error}")),
            }
        }
        if self.has_ended {
            // Drop a final Ctrl-Z, and add a final line end.
            if self.bytes[..self.end].ends_with(&[0x1A]) {
                self.end -= 1;
            }
            self.bytes[self.end] = b'\n';
            self.end += 1;
        }
        self.bytes[self.end..self.end + 8].fill(0);
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

/// The first place from `place` on that has no space or tab.
#[inline(always)]
fn skip_blanks(text: &[u8], mut place: usize) -> usize {
    while text[place] == b' ' || text[place] == b'\t' {
        place += 1;
    }
    place
}
