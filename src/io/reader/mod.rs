//! The buffer, its tokens, and the errors about them. These rules are the only ones: the quick ways
//! to read an integer give up on anything unusual, and leave it to the code here.

mod batch;
mod lines;
mod readable;
mod separators;

pub use batch::{Batched, Integers};
pub use readable::Readable;

use super::die;
use std::io::{self, Read};

/// Reads tokens and lines through a small buffer, never waiting for more than the next one needs.
///
/// A number is what [`str::parse`] gives. Anything else is an input error: one line on stderr with
/// what was expected, what was found and where, then exit status 1, without unwinding.
/// CRLF and a UTF-8 byte-order mark are accepted. Every method is linear in the bytes it consumes.
///
/// ```
/// let mut input = ricochet::io::Reader::from_bytes("2 x\nAda Lovelace\n1.5 2.5");
/// let (count, letter): (usize, char) = input.read();
/// assert_eq!(letter, 'x');
/// assert_eq!(input.line().unwrap(), "Ada Lovelace");
/// assert_eq!(input.vec::<f64>(count), [1.5, 2.5]);
/// assert!(input.at_end());
/// ```
pub struct Reader {
    source: Box<dyn Read>,
    bytes: Vec<u8>,
    /// The last token is `bytes[start..next]`.
    start: usize,
    next: usize,
    /// The line and column of `bytes[0]`, from 0.
    origin: (usize, usize),
    die: fn(&str) -> !,
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Reader {
    /// Reads standard input. Make only one, since it reads ahead.
    pub fn stdin() -> Self {
        Self::new(io::stdin())
    }

    /// Reads any stream, such as a file.
    pub fn new(source: impl Read + 'static) -> Self {
        Self { source: Box::new(source), bytes: vec![], start: 0, next: 0, origin: (0, 0), die }
    }

    /// Reads from memory, for tests.
    ///
    /// # Panics
    /// An input error in this reader is a panic, so that it fails one test and not the whole run.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Self {
        let source = io::Cursor::new(bytes.as_ref().to_vec());
        Self { die: |message| panic!("{message}"), ..Self::new(source) }
    }

    /// The next word without a copy. It is empty at the end of the input.
    pub fn token(&mut self) -> &[u8] {
        self.consume(is_space);
        self.consume(|byte| !is_space(byte));
        self.last()
    }

    /// A number within `range`; an error calls it `name`. Slower than [`read`](Self::read).
    pub fn within<T: std::str::FromStr + PartialOrd + std::fmt::Display>(
        &mut self,
        range: std::ops::RangeInclusive<T>,
        name: &str,
    ) -> T {
        let (low, high) = range.into_inner();
        match String::from_utf8_lossy(self.token()).parse() {
            Ok(value) if low <= value && value <= high => value,
            _ => self.reject(&format!("{name} ({low} to {high})")),
        }
    }

    /// The next word, as bytes.
    pub fn bytes(&mut self) -> Vec<u8> {
        if self.token().is_empty() {
            self.reject("a word");
        }
        self.last().to_vec()
    }

    /// An unspaced row of digits: `0110` gives `[0, 1, 1, 0]`.
    pub fn digits(&mut self) -> Vec<u8> {
        if self.token().is_empty() || !self.last().iter().all(u8::is_ascii_digit) {
            self.reject("a row of digits");
        }
        self.last().iter().map(|digit| digit - b'0').collect()
    }

    /// Whether only white space is left. Consumes nothing.
    #[inline]
    pub fn at_end(&mut self) -> bool {
        self.peek().is_none()
    }

    /// The next byte that is not white space. Consumes nothing.
    pub fn peek(&mut self) -> Option<u8> {
        let byte = self.consume(is_space);
        self.next = self.start;
        byte
    }

    /// Skips blanks, and says whether the line ends there.
    pub fn at_line_end(&mut self) -> bool {
        matches!(self.consume(|byte| is_space(byte) && byte != b'\n'), None | Some(b'\n'))
    }

    /// Ends with an input error about the word that [`token`](Self::token) has just returned.
    pub fn reject(&self, expected: &str) -> ! {
        let quote = |token| format!("{:?}", String::from_utf8_lossy(token));
        let found = match self.last() {
            [] => "the end of the input".into(),
            [0 | 254 | 255, ..] | [_, 0, ..] => "UTF-16, not UTF-8".into(),
            long if long.len() > 50 => quote(&long[..50]) + "...",
            token => quote(token),
        };
        let column = self.position(self.start).1 + 1;
        self.fail(&format!("expected {expected} at column {column}, found {found}"))
    }

    /// Ends with an input error of your own, at the current line.
    pub fn fail(&self, cause: &str) -> ! {
        (self.die)(&format!("input line {}: {cause}", self.position(self.next).0 + 1))
    }

    /// The next word, through `str::parse`.
    fn word<T: std::str::FromStr>(&mut self, expected: &str) -> T {
        String::from_utf8_lossy(self.token()).parse().unwrap_or_else(|_| self.reject(expected))
    }

    /// The next integer, if it is plain, fits, and is whole in the buffer. It takes eight digits at a
    /// time, in one word: neighbours are joined into groups of 2, 4 and 8. A minus sign reads as a
    /// leading zero. "-0" is left alone, since it is no unsigned number.
    #[inline(always)]
    fn integer<T: TryFrom<i64>>(&mut self) -> Option<T> {
        const ONES: u64 = u64::MAX / 255;
        let append = |value: i64, ones: u64, scale| {
            let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
            let fours = (twos * 100 + (twos >> 16)) & 0xffff_0000_ffff;
            value.checked_mul(scale)?.checked_add((fours * 10000 + (fours >> 32)) as u32 as i64)
        };
        while is_space(*self.bytes.get(self.next)?) {
            self.next += 1;
        }
        let text = self.bytes[self.next..].get(..32)?;
        let minus = (text[0] == b'-') as i64;
        let mut value = 0;
        for (at, sign) in [(0, 29 * minus as u64), (8, 0), (16, 0)] {
            let word = u64::from_le_bytes(text[at..at + 8].try_into().ok()?) ^ (ONES * 48) ^ sign;
            let stops = (word | word.wrapping_add(ONES * 118)) & (ONES * 128);
            if stops != 0 {
                let count = stops.trailing_zeros() as usize / 8;
                let scales = &[1, 10, 100, 1000, 10000, 100000, 1000000, 10000000];
                value = append(value, word << 8 << (56 - 8 * count), scales[count])?;
                let is_plain = is_space(text[at + count]) && value >= minus;
                let value = is_plain.then_some((value ^ -minus) + minus)?.try_into().ok()?;
                self.next += at + count;
                return Some(value);
            }
            value = append(value, word, 100000000)?;
        }
        None
    }

    /// Consumes the next character, and waits for nothing after it.
    fn letter(&mut self) -> char {
        let length = self.consume(is_space).unwrap_or(0).leading_ones().max(1) as usize;
        self.start = self.next;
        while self.bytes.len() < self.start + length && self.refill() {}
        self.next = self.bytes.len().min(self.start + length);
        self.text("a character").parse().unwrap()
    }

    /// The last token, which must be UTF-8 and not empty.
    fn text(&self, expected: &str) -> &str {
        match std::str::from_utf8(self.last()) {
            Ok("") | Err(_) => self.reject(expected),
            Ok(text) => text,
        }
    }

    fn last(&self) -> &[u8] {
        &self.bytes[self.start..self.next]
    }

    /// Makes the bytes that are `wanted` the last token, and returns the byte after them.
    fn consume(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        self.start = self.next;
        loop {
            match self.bytes.get(self.next).copied() {
                Some(byte) if wanted(byte) => self.next += 1,
                None if self.refill() => {}
                byte => return byte,
            }
        }
    }

    /// The line and column of `bytes[at]`, from 0. Sums that fit a byte are vectorised.
    fn position(&self, at: usize) -> (usize, usize) {
        let (line, column) = self.origin;
        let done = &self.bytes[..at];
        let breaks = |part: &[u8]| part.iter().map(|&byte| (byte == b'\n') as u8).sum::<u8>();
        match done.chunks(192).map(|part| breaks(part) as usize).sum::<usize>() {
            0 => (line, column + at),
            count => (line + count, done.iter().rev().take_while(|&&byte| byte != b'\n').count()),
        }
    }

    /// Reads once more, and keeps the last token. False at the end of the input. The size of a read
    /// is no multiple of a page, where the system copies slowly.
    #[cold]
    fn refill(&mut self) -> bool {
        self.origin = self.position(self.start);
        let kept = self.bytes.len() - self.start;
        self.bytes.copy_within(self.start.., 0);
        self.next -= std::mem::take(&mut self.start);
        self.bytes.resize(kept + 60_000, 0);
        let read = self.source.read(&mut self.bytes[kept..]);
        self.bytes.truncate(kept + read.as_ref().unwrap_or(&0));
        match (&read, self.position(self.next), &self.bytes[..]) {
            (Ok(0), ..) => self.source = Box::new(io::empty()),
            (Err(error), ..) if error.kind() != io::ErrorKind::Interrupted => {
                die(&format!("cannot read the input: {error}"))
            }
            (_, (0, 0), [0xef, 0xbb, 0xbf, ..]) => drop(self.bytes.drain(..3)),
            (_, (0, 0), [0xef] | [0xef, 0xbb]) => drop(self.refill()),
            _ => {}
        }
        !matches!(read, Ok(0))
    }
}
