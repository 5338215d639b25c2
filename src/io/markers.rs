//! Types that say how a token is read and written, so that they work inside tuples, arrays and `vec`.

use super::reader::{Batched, Integers, Readable, Reader};
use super::writer::{Writable, Writer};
use std::io::Write;
use std::ops::{Deref, DerefMut};

/// An index that counts from 1 in the input and the output, and from 0 here. A 0 there is an input error.
/// The graphs of [`algo`](crate::algo) take it as a vertex.
///
/// ```
/// use ricochet::io::{Reader, Usize1};
///
/// let (Usize1(from), Usize1(to), cost): (_, _, u64) = Reader::from_bytes("1 3 70").read();
/// assert_eq!((from, to, cost), (0, 2, 70));
/// ```
#[doc(alias("1-indexed", "one-based"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Usize1(pub usize);

impl Readable for Usize1 {
    #[inline]
    fn read_from(input: &mut Reader) -> Self {
        Usize1(input.index())
    }
}

impl Integers for Usize1 {
    #[inline]
    fn take_from(input: &mut Batched) -> Self {
        Usize1(input.index())
    }
}

impl From<Usize1> for usize {
    fn from(index: Usize1) -> usize {
        index.0
    }
}

macro_rules! word {
    ($(#[$docs:meta])* $name:ident($letter:ty) = |$input:ident| $read:expr) => {
        $(#[$docs])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub Vec<$letter>);

        impl Readable for $name {
            fn read_from($input: &mut Reader) -> Self {
                $name($read)
            }
        }

        impl Deref for $name {
            type Target = Vec<$letter>;

            fn deref(&self) -> &Vec<$letter> {
                &self.0
            }
        }

        impl DerefMut for $name {
            fn deref_mut(&mut self) -> &mut Vec<$letter> {
                &mut self.0
            }
        }
    };
}

word!(
    /// A word, as bytes: `let rows: Vec<Bytes> = input.vec(n)`, then `rows[i][j] == b'#'`.
    Bytes(u8) = |input| input.bytes()
);
word!(
    /// A word, as characters.
    Chars(char) = |input| input.read::<String>().chars().collect()
);
word!(
    /// An unspaced row of digits: `0110` gives `[0, 1, 1, 0]`.
    Digits(u8) = |input| input.digits()
);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Writable for Usize1 {
    #[inline]
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.put(self.0 + 1);
    }
}

impl Writable for Bytes {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.bytes(&self.0);
    }
}

impl Writable for Chars {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        for letter in &self.0 {
            out.put(letter);
        }
    }
}

impl Writable for Digits {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        for digit in &self.0 {
            out.put(digit);
        }
    }
}
