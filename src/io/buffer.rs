//! A fixed buffer over a stream, which knows its line and column.

use super::batch::{Batch, PAD};
use super::kernel::is_space;
use std::io::{ErrorKind, Read};

/// Large enough that the allocator maps fresh pages, which cost nothing until they are used.
const SIZE: usize = 1 << 17;

pub struct Buffer {
    source: Option<Box<dyn Read>>,
    bytes: Box<[u8; SIZE + 3 * PAD]>,
    next: usize,
    end: usize,
    pub batch: Batch,
    // Where `bytes[PAD]` is in the stream, from 0.
    origin: (usize, usize),
}

impl Buffer {
    pub fn new(source: Box<dyn Read>) -> Self {
        let bytes = vec![0; SIZE + 3 * PAD].try_into().unwrap();
        let (source, origin) = (Some(source), (0, 0));
        Self { source, bytes, next: PAD, end: PAD, batch: Batch::EMPTY, origin }
    }

    /// The line and column of the next byte, from 0.
    pub fn position(&self) -> (usize, usize) {
        let done = self.done();
        // Sums that fit a byte are vectorised.
        let count = |part: &[u8]| part.iter().map(|&b| (b == b'\n') as u8).sum::<u8>() as usize;
        let lines: usize = done.chunks(192).map(count).sum();
        if lines == 0 {
            return (self.origin.0, self.origin.1 + done.len());
        }
        (self.origin.0 + lines, done.iter().rev().take_while(|&&b| b != b'\n').count())
    }

    pub fn is_mid_line(&self) -> bool {
        match self.done().last() {
            Some(&byte) => byte != b'\n',
            None => self.origin.1 > 0,
        }
    }

    fn done(&self) -> &[u8] {
        &self.bytes[PAD..self.batch.reached(&self.bytes[..], self.next)]
    }

    fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    /// Consumes bytes that [`next_byte`](Self::next_byte) has shown to be there.
    pub fn advance(&mut self, count: usize) {
        self.next += count;
    }

    /// Reads once more, keeping the unread bytes. False at the end of the input.
    fn refill(&mut self) -> bool {
        self.origin = self.position();
        self.bytes.copy_within(self.next..self.end, PAD);
        (self.next, self.end) = (PAD, PAD + self.end - self.next);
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
        self.batch.settle(&self.bytes[..], &mut self.next);
        while self.next == self.end && self.refill() {}
        self.unread().first().copied()
    }

    /// The next byte that is not white space. Consumes nothing, short of a buffer full of spaces.
    pub fn peek_past_spaces(&mut self) -> Option<u8> {
        self.batch.settle(&self.bytes[..], &mut self.next);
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

    /// Consumes the next token if it is a plain integer that fits.
    #[inline(always)]
    pub fn integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        self.batch.take(&self.bytes[..], &mut self.next)
    }
}
