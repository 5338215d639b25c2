//! Tokens, lines and the errors about them.

use super::{buffer::Buffer, kernel::is_space, Readable};
use std::{fmt::Display, io::Read, ops::RangeInclusive, str::FromStr};

/// Reads tokens and lines through a fixed buffer, never waiting for more than the next one needs.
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
    pub(super) buffer: Buffer,
    token: Vec<u8>,
    on_error: fn(&str) -> !,
}

impl Reader {
    /// Reads standard input. Make only one, since it reads ahead.
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    /// Reads any stream, such as a file.
    pub fn new(source: impl Read + 'static) -> Self {
        Self { buffer: Buffer::new(Box::new(source)), token: Vec::new(), on_error: super::die }
    }

    /// Reads from memory, for tests.
    ///
    /// # Panics
    /// An input error in this reader is a panic, so that it fails one test and not the whole run.
    pub fn from_bytes(bytes: impl AsRef<[u8]>) -> Self {
        let source = std::io::Cursor::new(bytes.as_ref().to_vec());
        Self { on_error: |message| panic!("{message}"), ..Self::new(source) }
    }

    /// The next value: an integer, float, `char`, `String`, or a tuple or array of them.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// The next value, or `None` at the end of the input.
    #[inline(always)]
    pub fn try_read<T: Readable>(&mut self) -> Option<T> {
        (!self.at_end()).then(|| self.read())
    }

    /// The next `count` values.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        // A wild count has to end in an input error, not in a failed allocation.
        let mut values = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The next `rows` times `cols` values. With `char`, that is a board, spaced or not.
    pub fn grid<T: Readable>(&mut self, rows: usize, cols: usize) -> Vec<Vec<T>> {
        let mut grid = Vec::new();
        for _ in 0..rows {
            grid.push(self.vec(cols));
        }
        grid
    }

    /// All the values that are left.
    pub fn until_end<T: Readable>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.try_read()).collect()
    }

    /// A 1-based index, made 0-based.
    #[inline]
    pub fn index(&mut self) -> usize {
        let index = self.read::<usize>().checked_sub(1);
        index.unwrap_or_else(|| self.fail("expected an index from 1, found 0"))
    }

    /// A number within `range`; an error calls it `name`. Slower than [`read`](Self::read).
    pub fn within<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
        name: &str,
    ) -> T {
        let value = self.parse().filter(|value| range.contains(value));
        value.unwrap_or_else(|| {
            self.reject(&format!("{name} ({} to {})", range.start(), range.end()))
        })
    }

    /// The next word, as bytes.
    pub fn bytes(&mut self) -> Vec<u8> {
        if self.token().is_empty() {
            self.reject("a word");
        }
        self.token.clone()
    }

    /// An unspaced row of digits: `0110` gives `[0, 1, 1, 0]`.
    pub fn digits(&mut self) -> Vec<u8> {
        if self.token().is_empty() || !self.token.iter().all(u8::is_ascii_digit) {
            self.reject("a row of digits");
        }
        self.token.iter().map(|digit| digit - b'0').collect()
    }

    /// The next line without its ending, or `None` at the end of the input.
    ///
    /// After a token, this is the rest of that line from its next word; if there is no such word,
    /// it is the line after.
    pub fn line(&mut self) -> Option<String> {
        let text = String::from_utf8(self.line_bytes()?.to_vec());
        Some(text.unwrap_or_else(|_| self.fail("the line before this one is not UTF-8")))
    }

    /// As [`line`](Self::line), in any encoding and without a copy.
    pub fn line_bytes(&mut self) -> Option<&[u8]> {
        if self.buffer.is_mid_line() && self.at_line_end() && self.buffer.next_byte().is_some() {
            self.buffer.advance(1);
        }
        self.buffer.next_byte()?;
        self.collect(|byte| byte != b'\n');
        if self.token.starts_with(b"\xff\xfe") || self.token.starts_with(b"\xfe\xff") {
            self.reject("a line");
        }
        if self.buffer.next_byte().is_some() {
            self.buffer.advance(1);
        }
        Some(self.token.strip_suffix(b"\r").unwrap_or(&self.token))
    }

    /// Whether only white space is left. Consumes nothing.
    #[inline]
    pub fn at_end(&mut self) -> bool {
        self.buffer.batch.is_spent() && self.peek().is_none()
    }

    /// The next byte that is not white space. Consumes nothing.
    pub fn peek(&mut self) -> Option<u8> {
        self.buffer.peek_past_spaces()
    }

    /// Skips blanks, and says whether the line ends there.
    pub fn at_line_end(&mut self) -> bool {
        self.buffer.take_while(|byte| is_space(byte) && byte != b'\n', |_| {});
        matches!(self.buffer.next_byte(), None | Some(b'\n'))
    }

    /// The next word without a copy. It is empty at the end of the input.
    pub fn token(&mut self) -> &[u8] {
        self.buffer.take_while(is_space, |_| {});
        self.collect(|byte| !is_space(byte));
        &self.token
    }

    /// Ends with an input error about the word that [`token`](Self::token) has just returned.
    #[cold]
    pub fn reject(&self, expected: &str) -> ! {
        let token = &self.token[..];
        let found = match token {
            [] => "the end of the input".into(),
            [255, 254, ..] | [254, 255, ..] | [_, 0, ..] | [0, ..] => {
                "UTF-16; save it as UTF-8".into()
            }
            _ if token.len() > 50 => format!("{:?}...", String::from_utf8_lossy(&token[..50])),
            _ => format!("{:?}", String::from_utf8_lossy(token)),
        };
        let column = self.buffer.position().1.saturating_sub(token.len()) + 1;
        self.fail(&format!("expected {expected} at column {column}, found {found}"))
    }

    /// Ends with an input error of your own, at the current line.
    #[cold]
    pub fn fail(&self, cause: &str) -> ! {
        (self.on_error)(&format!("input line {}: {cause}", self.buffer.position().0 + 1))
    }

    fn collect(&mut self, wanted: impl Fn(u8) -> bool) {
        self.token.clear();
        self.buffer.take_while(wanted, |piece| self.token.extend_from_slice(piece));
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        std::str::from_utf8(self.token()).ok()?.parse().ok()
    }

    /// The general path: any token, of any length, through `str::parse`.
    #[inline(never)]
    pub(super) fn parsed<T: FromStr>(&mut self, expected: &str) -> T {
        let value = self.parse().filter(|_| !self.token.is_empty());
        value.unwrap_or_else(|| self.reject(expected))
    }

    pub(crate) fn character(&mut self) -> char {
        self.buffer.take_while(is_space, |_| {});
        self.token.clear();
        while let (Some(byte), 0..=3) = (self.buffer.next_byte(), self.token.len()) {
            self.token.push(byte);
            self.buffer.advance(1);
            if let Ok(text) = std::str::from_utf8(&self.token) {
                return text.chars().next().unwrap();
            }
        }
        self.reject("a character")
    }
}
