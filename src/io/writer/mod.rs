//! Buffered output.

mod answers;
mod writable;

pub use writable::{Fixed, Or, Writable};

use std::io::{ErrorKind, Stdout, Write};

/// The four digits of each number below 10,000, as little-endian text.
static FOURS: [u32; 10_000] = {
    let (mut table, mut n) = ([0x3030_3030; 10_000], 1);
    while n < 10_000 {
        table[n] = table[n / 10] >> 8 | (48 + n as u32 % 10) << 24;
        n += 1;
    }
    table
};

const E8: u64 = 100_000_000;

/// The eight digits of a number below 10⁸.
#[inline]
fn digits_of(n: u64) -> u64 {
    FOURS[n as usize / 10_000] as u64 | (FOURS[n as usize % 10_000] as u64) << 32
}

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
#[doc(alias("fast output", "print", "stdout", "출력", "빠른 입출력"))]
pub struct Writer<W: Write = Stdout> {
    sink: W,
    buffer: Box<[u8; 1 << 17]>,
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
        Self { sink, buffer: Box::new([0; 1 << 17]), used: 0 }
    }

    /// Writes `text` so many times, at the speed of copying memory.
    pub fn repeat(&mut self, text: &str, mut times: usize) {
        let batch = times.min(1 + 4096 / text.len().max(1));
        let block = text.repeat(batch);
        while times > 0 {
            let count = times.min(batch);
            self.bytes(&block.as_bytes()[..count * text.len()]);
            times -= count;
        }
    }

    /// Writes bytes as they are.
    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(1 << 16) {
            self.room()[..piece.len()].copy_from_slice(piece);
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
        match self.sink.write_all(&self.buffer[..self.used]).and(self.sink.flush()) {
            Ok(()) => self.used = 0,
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => super::die(&format!("cannot write the output: {error}")),
        }
    }

    /// Flushes, then ends the program with status 0.
    pub fn exit(&mut self) -> ! {
        self.flush();
        std::process::exit(0)
    }

    /// At least 64 KiB. The buffer is sent at about the size that a pipe takes in one write.
    fn room(&mut self) -> &mut [u8] {
        if self.used > 65_500 {
            self.flush();
        }
        &mut self.buffer[self.used..]
    }

    /// Writes a value of 64 bits, eight digits at a time, with no branch on the exact length.
    #[inline(always)]
    fn integer(&mut self, value: i128) {
        let room = &mut self.room()[..32];
        room[0] = b'-';
        let mut end = (value < 0) as usize;
        let mut put = |eight: u64, leads: bool| {
            let digits = digits_of(eight);
            let zeros = (digits & 0x000f_0f0f_0f0f_0f0f | 1 << 56).trailing_zeros() as usize / 8
                * leads as usize;
            room[end..][..8].copy_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
            end += 8 - zeros;
        };
        // Each length has its own calls, so that `leads` is a constant in every one.
        let n = value.unsigned_abs() as u64;
        if n < E8 {
            put(n, true);
        } else if n < E8 * E8 {
            put(n / E8, true);
            put(n % E8, false);
        } else {
            put(n / E8 / E8, true);
            put(n % (E8 * E8) / E8, false);
            put(n % E8, false);
        }
        self.used += end;
    }

    fn wide(&mut self, value: u128) {
        let high = value / (E8 * E8) as u128;
        if high == 0 {
            return self.integer(value as i128);
        }
        self.wide(high);
        let low = (value - high * (E8 * E8) as u128) as u64;
        for eight in [low / E8, low % E8] {
            self.bytes(&digits_of(eight).to_le_bytes());
        }
    }
}

impl<W: Write> std::fmt::Write for Writer<W> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        self.flush();
    }
}
