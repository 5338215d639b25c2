//! A fixed buffer over a stream, which knows its line and column.
//!
//! Integers are fast because one scan marks every token in a 64-byte window as bits. Finding the
//! next token then does not wait for the last one to be parsed. Whatever is unusual (a token cut by
//! the buffer's end, a `+`, a fault) is declined, and left to the general path.

use super::kernel::{is_space, last_digits, space_bits};
use std::io::{ErrorKind, Read};

/// Room before and after the data, so that wide loads stay inside the array.
const PAD: usize = 64;
/// Large enough that the allocator maps fresh pages, which cost nothing until they are used.
const SIZE: usize = 1 << 17;

pub struct Buffer {
    source: Option<Box<dyn Read>>,
    bytes: Box<[u8; SIZE + PAD]>,
    next: usize,
    end: usize,
    // The whole tokens in the 64 bytes from `window` on: a bit at each first byte, and past each last.
    window: usize,
    starts: u64,
    ends: u64,
    // Where `bytes[PAD]` is in the stream, from 0.
    origin: (usize, usize),
}

impl Buffer {
    pub fn new(source: Box<dyn Read>) -> Self {
        let bytes = vec![0; SIZE + PAD].try_into().unwrap();
        let (source, origin) = (Some(source), (0, 0));
        Self { source, bytes, next: PAD, end: PAD, window: PAD, starts: 0, ends: 0, origin }
    }

    /// The line and column of the next byte, from 0.
    pub fn position(&self) -> (usize, usize) {
        let done = &self.bytes[PAD..self.next];
        // Sums that fit a byte are vectorised.
        let count = |part: &[u8]| part.iter().map(|&b| (b == b'\n') as u8).sum::<u8>() as usize;
        match done.chunks(192).map(count).sum() {
            0 => (self.origin.0, self.origin.1 + done.len()),
            lines => {
                (self.origin.0 + lines, done.iter().rev().take_while(|&&b| b != b'\n').count())
            }
        }
    }

    pub fn is_mid_line(&self) -> bool {
        match self.bytes[PAD..self.next].last() {
            Some(&byte) => byte != b'\n',
            None => self.origin.1 > 0,
        }
    }

    fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    pub fn advance(&mut self, count: usize) {
        self.next += count;
        self.ends = 0;
    }

    /// Reads once more, keeping the unread bytes. False at the end of the input.
    fn refill(&mut self) -> bool {
        self.origin = self.position();
        self.bytes.copy_within(self.next..self.end, PAD);
        (self.next, self.end, self.ends) = (PAD, PAD + self.end - self.next, 0);
        let Some(source) = &mut self.source else { return false };
        match Read::read(source, &mut self.bytes[self.end..SIZE]) {
            Ok(0) => self.source = None,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => super::die(&format!("cannot read the input: {error}")),
        }
        // Stale white space past the end would make a cut token look whole.
        self.bytes[self.end..][..PAD].fill(0);
        if self.origin == (0, 0) && self.end > PAD {
            let mark = "\u{feff}".as_bytes();
            if self.unread().starts_with(mark) {
                self.bytes.copy_within(PAD + 3..self.end + PAD, PAD);
                self.end -= 3;
            } else if mark.starts_with(self.unread()) {
                self.refill();
            }
        }
        true
    }

    pub fn next_byte(&mut self) -> Option<u8> {
        while self.next == self.end && self.refill() {}
        self.unread().first().copied()
    }

    /// The next byte that is not white space. Consumes nothing, short of a buffer full of spaces.
    pub fn peek_past_spaces(&mut self) -> Option<u8> {
        let mut seen = 0;
        loop {
            if let Some(&byte) = self.unread()[seen..].iter().find(|&&b| !is_space(b)) {
                return Some(byte);
            }
            if self.unread().len() == SIZE - PAD {
                self.next = self.end;
            }
            seen = self.unread().len();
            if !self.refill() {
                return None;
            }
            // A byte-order mark may have gone.
            seen = seen.min(self.unread().len());
        }
    }

    /// Consumes the bytes that are `wanted`, and hands them to `keep` piece by piece.
    pub fn take_while(&mut self, wanted: impl Fn(u8) -> bool, mut keep: impl FnMut(&[u8])) {
        while self.next_byte().is_some_and(&wanted) {
            let count = self.unread().iter().take_while(|&&byte| wanted(byte)).count();
            keep(&self.unread()[..count]);
            self.advance(count);
        }
    }

    /// Consumes the next token if it is a plain integer that `convert(negative, magnitude)` takes.
    #[inline(always)]
    pub fn integer<T>(
        &mut self,
        signed: bool,
        convert: impl Fn(bool, u64) -> Option<T>,
    ) -> Option<T> {
        if self.ends == 0 {
            let solid = !space_bits(self.bytes[self.next..][..64].try_into().unwrap());
            (self.window, self.starts, self.ends) =
                (self.next, solid & !(solid << 1), !solid & solid << 1);
            if self.ends == 0 {
                return None;
            }
        }
        let near = &self.bytes[self.window - PAD..][..PAD + 64];
        let start = PAD + self.starts.trailing_zeros() as usize % 64;
        let end = PAD + self.ends.trailing_zeros() as usize;
        let negative = signed && near[start] == b'-';
        let digits =
            |end: usize, count| last_digits(near[end - 16..end].try_into().unwrap(), count);
        let magnitude = match end - start - negative as usize {
            count @ 1..=16 => digits(end, count)?,
            count @ 17..=19 => digits(end - 16, count - 16)? * 10u64.pow(16) + digits(end, 16)?,
            _ => return None,
        };
        let value = convert(negative, magnitude)?;
        self.next = self.window + end - PAD;
        self.starts &= self.starts.wrapping_sub(1);
        self.ends &= self.ends - 1;
        Some(value)
    }
}
