//! Values with commas, colons or another byte between them.

use super::{is_space, Reader};
use std::{cell::Cell, io::Read, str::FromStr};

impl Reader {
    /// One or more values with `separator` between them. Blanks may stand around it.
    ///
    /// ```
    /// let mut input = ricochet::io::Reader::from_bytes("10,20, 30\n12:45");
    /// assert_eq!(input.separated::<i32>(b','), [10, 20, 30]);
    /// assert_eq!(input.separated::<u8>(b':'), [12, 45]);
    /// ```
    pub fn separated<T: FromStr>(&mut self, separator: u8) -> Vec<T> {
        let is_blank = |byte| is_space(byte) && byte != b'\n' && byte != separator;
        let mut values = Vec::new();
        loop {
            self.consume(is_space);
            // The first byte is the value's own: it may be a minus sign, or else the fault to show.
            let is_first = Cell::new(true);
            self.consume(|byte| is_first.replace(false) || (!is_space(byte) && byte != separator));
            let expected = std::any::type_name::<T>();
            values.push(self.utf8(expected).parse().unwrap_or_else(|_| self.reject(expected)));
            if self.consume(is_blank) != Some(separator) {
                return values;
            }
            self.next += 1;
            if is_space(separator) && self.at_line_end() {
                return values;
            }
        }
    }

    /// The same reader, which from here on takes `separator` for a space: in every method, lines too.
    ///
    /// ```
    /// let mut input = ricochet::io::Reader::from_bytes("1,2\n3,4").with_separator(b',');
    /// assert_eq!(input.vec::<(u8, u8)>(2), [(1, 2), (3, 4)]);
    /// ```
    pub fn with_separator(mut self, separator: u8) -> Self {
        let unread = std::io::Cursor::new(self.bytes.split_off(self.next));
        self.source = Box::new(Spaced { source: Box::new(unread.chain(self.source)), separator });
        self
    }
}

struct Spaced {
    source: Box<dyn Read>,
    separator: u8,
}

impl Read for Spaced {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.source.read(buffer)?;
        for byte in &mut buffer[..count] {
            if *byte == self.separator {
                *byte = b' ';
            }
        }
        Ok(count)
    }
}
