//! UTF-16 to UTF-8, as a stream.

use std::collections::VecDeque;
use std::io::{self, Read};

/// Stands for a lone surrogate or half a code unit. No input may contain it and no heading can,
/// so the reader stops there and names the place.
const BROKEN: u8 = 0;

pub struct Utf16<R> {
    source: R,
    unit: fn([u8; 2]) -> u16,
    /// The start of a character that the last read cut.
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Utf16<R> {
    pub fn new(source: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self {
            source,
            unit,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
        }
    }

    fn decode(&mut self) {
        let (mut pairs, _) = self.undecoded.as_chunks();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&(self.unit)(*last))
        {
            pairs = whole;
        }
        for character in char::decode_utf16(pairs.iter().copied().map(self.unit)) {
            let character = character.unwrap_or(BROKEN.into());
            self.decoded
                .extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        self.undecoded.drain(..2 * pairs.len());
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let count = self.source.read(buffer)?;
            if count == 0 {
                if !std::mem::take(&mut self.undecoded).is_empty() {
                    self.decoded.push_back(BROKEN);
                }
                break;
            }
            self.undecoded.extend(&buffer[..count]);
            self.decode();
        }
        self.decoded.read(buffer)
    }
}
