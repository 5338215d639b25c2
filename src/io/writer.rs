//! Buffered output.

use super::Writable;
use std::io::{ErrorKind, Stdout, Write};

/// Large enough that the allocator maps fresh pages, which cost nothing until they are used.
const SIZE: usize = 1 << 17;
/// Past this mark the buffer is flushed. A pipe takes that much in one write.
const FULL: usize = (1 << 16) - 24;

/// Writes through a fixed buffer, which is flushed on drop.
///
/// A failed write exits with status 1; a closed pipe ends the program quietly.
/// `std::process::exit` runs no destructor and so loses the buffer: use [`exit`](Self::exit).
/// `println!` bypasses the buffer: call [`flush`](Self::flush) before it to keep the order.
///
/// ```
/// use ricochet::io::{Fixed, Writer};
///
/// let mut text = Vec::new();
/// let mut out = Writer::new(&mut text); // Writer::stdout() in a solution
/// out.line((7, "is", Fixed(7.0, 2)));
/// out.list([1, 2, 3], ", ");
/// writeln!(out, "{:03}", 5);
/// drop(out);
/// assert_eq!(text, b"7 is 7.00\n1, 2, 3\n005\n");
/// ```
pub struct Writer<W: Write = Stdout> {
    sink: W,
    buffer: Box<[u8; SIZE]>,
    used: usize,
}

impl Writer {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }
}

impl<W: Write> Writer<W> {
    /// Writes to any stream, such as a `&mut Vec<u8>`.
    pub fn new(sink: W) -> Self {
        Self { sink, buffer: vec![0; SIZE].try_into().unwrap(), used: 0 }
    }

    /// Writes a value. The parts of a tuple, slice or `Vec` are separated by spaces.
    #[inline(always)]
    pub fn put(&mut self, value: impl Writable) {
        value.write_to(self);
    }

    /// Writes a value and ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        self.put(value);
        self.byte(b'\n');
    }

    /// Writes the values with `separator` between them, and ends the line.
    pub fn list(&mut self, values: impl IntoIterator<Item = impl Writable>, separator: &str) {
        self.join(values, separator);
        self.byte(b'\n');
    }

    /// Writes `text` so many times, at the speed of copying memory.
    pub fn repeat(&mut self, text: &str, mut times: usize) {
        let batch = times.min(1 + 4096 / text.len().max(1));
        let block = text.repeat(batch);
        while times > 0 {
            let count = times.min(batch);
            self.put(&block[..count * text.len()]);
            times -= count;
        }
    }

    /// Writes bytes as they are.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(SIZE - FULL) {
            self.make_room();
            self.buffer[self.used..][..piece.len()].copy_from_slice(piece);
            self.used += piece.len();
        }
    }

    /// Lets `write!` and `writeln!` work with no import and no result to unwrap.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        std::fmt::write(self, arguments).expect("a Display impl failed");
    }

    /// Sends what was written so far. An interactive problem needs this after each question.
    #[cold]
    pub fn flush(&mut self) {
        let pending = &self.buffer[..std::mem::take(&mut self.used)];
        match self.sink.write_all(pending).and_then(|()| self.sink.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => super::die(&format!("cannot write the output: {error}")),
        }
    }

    /// Flushes, then ends the program with status 0.
    pub fn exit(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }

    pub(super) fn join(
        &mut self,
        values: impl IntoIterator<Item = impl Writable>,
        separator: &str,
    ) {
        for (index, value) in values.into_iter().enumerate() {
            match separator.as_bytes() {
                _ if index == 0 => {}
                &[byte] => self.byte(byte),
                bytes => self.bytes(bytes),
            }
            self.put(value);
        }
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.used >= FULL {
            self.flush();
        }
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.make_room();
        self.buffer[self.used] = byte;
        self.used += 1;
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, negative: bool, magnitude: u64) {
        self.make_room();
        let room = &mut self.buffer[self.used..][..32];
        room[0] = b'-';
        let digits = super::decimal::write(&mut room[negative as usize..], magnitude);
        self.used += negative as usize + digits;
    }
}

impl<W: Write> std::fmt::Write for Writer<W> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.put(text);
        Ok(())
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        self.flush();
    }
}
