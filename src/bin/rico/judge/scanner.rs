//! A file or an output, read through a fixed buffer.

use crate::run::Data;
use std::io::{self, Read};

const BUFFER: u64 = 1 << 16;
pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub struct Scanner<'d> {
    source: Box<dyn Read + 'd>,
    buffer: Vec<u8>,
    next: usize,
    /// How many bytes have been consumed.
    pub offset: u64,
    /// Whether to drop a byte-order mark, and the CR of each CRLF.
    tidies: bool,
    /// A CR that ended the last read, whose fate the next byte decides.
    holds_return: bool,
    folds_case: bool,
    pub was_untidy: bool,
}

impl<'d> Scanner<'d> {
    /// The bytes as they are.
    pub fn raw(data: &'d Data) -> io::Result<Self> {
        Ok(Scanner {
            source: data.open()?,
            buffer: Vec::new(),
            next: 0,
            offset: 0,
            tidies: false,
            holds_return: false,
            folds_case: false,
            was_untidy: false,
        })
    }

    /// A case file, as if it had been saved with LF and no byte-order mark.
    pub fn tidy(data: &'d Data) -> io::Result<Self> {
        let mut scanner = Scanner { tidies: true, ..Scanner::raw(data)? };
        match scanner.available()? {
            [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=127, 0, 1..=127, 0, ..]
            | [0, 1..=127, 0, 1..=127, ..] => {
                return Err(io::Error::new(
                    io::ErrorKind::InvalidData,
                    "it is UTF-16; save it as UTF-8",
                ));
            }
            start if start.starts_with(BYTE_ORDER_MARK) => {
                scanner.next = BYTE_ORDER_MARK.len();
                scanner.was_untidy = true;
            }
            _ => {}
        }
        Ok(scanner)
    }

    /// From here on, gives ASCII letters in lower case.
    pub fn fold_case(&mut self) {
        self.folds_case = true;
        self.buffer.make_ascii_lowercase();
    }

    /// Some of the next bytes; none only at the end.
    #[inline]
    pub fn available(&mut self) -> io::Result<&[u8]> {
        if self.next == self.buffer.len() {
            self.refill()?;
        }
        Ok(&self.buffer[self.next..])
    }

    fn refill(&mut self) -> io::Result<()> {
        self.buffer.clear();
        if std::mem::take(&mut self.holds_return) {
            self.buffer.push(b'\r');
        }
        self.next = 0;
        let is_full =
            (&mut self.source).take(BUFFER).read_to_end(&mut self.buffer)? as u64 == BUFFER;
        if self.tidies && self.buffer.contains(&b'\r') {
            self.holds_return = is_full && self.buffer.ends_with(b"\r");
            let old = std::mem::take(&mut self.buffer);
            let kept = (0..old.len() - usize::from(self.holds_return))
                .filter(|&at| !old[at..].starts_with(b"\r\n"));
            self.buffer.extend(kept.map(|at| old[at]));
            self.was_untidy = true;
        }
        if self.folds_case {
            self.buffer.make_ascii_lowercase();
        }
        Ok(())
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.available()?.first().copied())
    }

    pub fn advance(&mut self, count: usize) {
        self.next += count;
        self.offset += count as u64;
    }

    /// Consumes the bytes that are `wanted`, and returns the one after them.
    pub fn skip(&mut self, wanted: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let count = self.available()?.iter().take_while(|&&byte| wanted(byte)).count();
            if count == 0 {
                return self.peek();
            }
            self.advance(count);
        }
    }

    /// The line, from 1, of the byte at `offset`.
    pub fn line_at(mut self, offset: u64) -> io::Result<usize> {
        let mut line = 1;
        self.pour(offset, |bytes| {
            line += bytes.iter().filter(|&&byte| byte == b'\n').count();
            Ok(())
        })?;
        Ok(line)
    }

    /// Consumes up to `limit` bytes, and hands them to `take` piece by piece.
    pub fn pour(
        &mut self,
        limit: u64,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let end = self.offset.saturating_add(limit);
        loop {
            let left = end - self.offset;
            let bytes = self.available()?;
            let count = left.min(bytes.len() as u64) as usize;
            if count == 0 {
                return Ok(());
            }
            take(&bytes[..count])?;
            self.advance(count);
        }
    }
}
