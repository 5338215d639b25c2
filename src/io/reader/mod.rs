//! The buffer, its tokens, and the errors about them. These rules are the only ones: the quick ways
//! to read an integer give up on anything unusual, and leave it to the code here.

mod batch;
#[allow(unsafe_code)]
mod digits;
mod indices;
mod integer;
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
#[doc(alias("fast input", "scanner", "stdin", "입력", "빠른 입출력"))]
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

/// How much one read asks for. It is no multiple of a page, where the system copies slowly.
const READ_SIZE: usize = 60_000;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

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
            // Its byte-order mark, or the zero half of an ASCII letter.
            [0 | 0xfe | 0xff, ..] | [_, 0, ..] => "UTF-16, not UTF-8".into(),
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
    fn parsed<T: std::str::FromStr>(&mut self, expected: &str) -> T {
        String::from_utf8_lossy(self.token()).parse().unwrap_or_else(|_| self.reject(expected))
    }

    /// Consumes the next character, and waits for nothing after it.
    fn letter(&mut self) -> char {
        // In UTF-8, the first of several bytes has a leading one for each.
        let first = self.consume(is_space).unwrap_or(0);
        let length = first.leading_ones().max(1) as usize;
        self.start = self.next;
        while self.bytes.len() < self.start + length && self.refill() {}
        self.next = self.bytes.len().min(self.start + length);
        self.utf8("a character").parse().unwrap()
    }

    /// The last token, which must be UTF-8 and not empty.
    fn utf8(&self, expected: &str) -> &str {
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

    /// The line and column of `bytes[at]`, from 0.
    fn position(&self, at: usize) -> (usize, usize) {
        let (line, column) = self.origin;
        let before = &self.bytes[..at];
        let mut breaks = 0;
        // A count that fits a byte is vectorised.
        for part in before.chunks(192) {
            breaks += part.iter().map(|&byte| (byte == b'\n') as u8).sum::<u8>() as usize;
        }
        if breaks == 0 {
            return (line, column + at);
        }
        (line + breaks, before.iter().rev().take_while(|&&byte| byte != b'\n').count())
    }

    /// Drops what is before the last token, and reads once more. False at the end of the input.
    /// A token that is already at the front is neither moved nor scanned, so a long one takes linear time.
    #[cold]
    fn refill(&mut self) -> bool {
        self.origin = self.position(self.start);
        self.bytes.drain(..self.start);
        self.next -= self.start;
        self.start = 0;
        let kept = self.bytes.len();
        self.bytes.resize(kept + READ_SIZE, 0);
        let count = loop {
            match self.source.read(&mut self.bytes[kept..]) {
                Ok(count) => break count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => die(&format!("cannot read the input: {error}")),
            }
        };
        self.bytes.truncate(kept + count);
        if count == 0 {
            // A terminal would wait again after its end.
            self.source = Box::new(io::empty());
        } else if self.origin == (0, 0) && self.next == 0 {
            if self.bytes.starts_with(BYTE_ORDER_MARK) {
                self.bytes.drain(..3);
            } else if BYTE_ORDER_MARK.starts_with(&self.bytes) {
                // The read ended within what may be a mark.
                self.refill();
            }
        }
        count > 0
    }
}
