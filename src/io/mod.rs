//! Fast, checked input and output.
//!
//! ```
//! use ricochet::io::{Reader, Writer};
//!
//! let mut input = Reader::from_bytes("3\n10 20 12\n"); // Reader::stdin() in a solution
//! let mut out = Writer::stdout();
//! let count = input.read();
//! let values: Vec<i64> = input.vec(count);
//! out.line(values.iter().sum::<i64>());
//! ```

// The same macro serves every integer type.
#![allow(clippy::unnecessary_cast)]

mod markers;
mod reader;
mod writer;

pub use markers::{Bytes, Chars, Digits, Usize1};
pub use reader::{Batched, Integers, Readable, Reader};
pub use writer::{Fixed, Or, Writable, Writer};

/// Exits without unwinding, so that no half-made answer is flushed.
fn die(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(1)
}
