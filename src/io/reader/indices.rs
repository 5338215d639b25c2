//! Indices that count from 1 in the input, read as plain `usize`s that count from 0.

use super::{Batched, Integers, Readable, Reader};
use std::ops::Range;

/// The methods that both readers have. `$value` is what each asks of a weight.
macro_rules! index_methods {
    ($reader:ident, $value:ident) => {
        impl $reader {
            /// So many indices from 1, made to count from 0: `let [a, b] = input.indices();`.
            #[inline(always)]
            pub fn indices<const N: usize>(&mut self) -> [usize; N] {
                let mut indices = [0; N];
                for index in &mut indices {
                    *index = self.index();
                }
                indices
            }

            /// `count` indices from 1, made to count from 0.
            pub fn index_vec(&mut self, count: usize) -> Vec<usize> {
                repeated(count, || self.index())
            }

            /// A first and a last index from 1, as a range from 0: `2 5` gives `1..5`.
            #[inline(always)]
            pub fn index_range(&mut self) -> Range<usize> {
                self.index()..self.read()
            }

            /// `count` pairs of indices from 1, made to count from 0.
            pub fn edge_list(&mut self, count: usize) -> Vec<(usize, usize)> {
                repeated(count, || (self.index(), self.index()))
            }

            /// As [`edge_list`](Self::edge_list), with a value after each pair.
            pub fn weighted_edge_list<W: $value>(
                &mut self,
                count: usize,
            ) -> Vec<(usize, usize, W)> {
                repeated(count, || (self.index(), self.index(), self.read()))
            }
        }
    };
}

impl Reader {
    /// An index from 1, made to count from 0. A 0 is an input error.
    ///
    /// ```
    /// let mut input = ricochet::io::Reader::from_bytes("3  1 2  2 5  1 3 70");
    /// assert_eq!(input.index(), 2);
    /// assert_eq!(input.indices(), [0, 1]);
    /// assert_eq!(input.index_range(), 1..5);
    /// assert_eq!(input.weighted_edge_list(1), [(0, 2, 70)]);
    /// ```
    #[inline]
    pub fn index(&mut self) -> usize {
        let index = self.read::<usize>().checked_sub(1);
        index.unwrap_or_else(|| self.fail("expected an index from 1, found 0"))
    }
}

impl Batched {
    /// As [`Reader::index`].
    #[inline(always)]
    pub fn index(&mut self) -> usize {
        let index = self.read::<usize>().checked_sub(1);
        index.unwrap_or_else(|| self.plain().fail("expected an index from 1, found 0"))
    }
}

index_methods!(Reader, Readable);
index_methods!(Batched, Integers);

/// A wild count ends in an input error, not in a failed allocation.
#[inline(always)]
fn repeated<T>(count: usize, mut read: impl FnMut() -> T) -> Vec<T> {
    let mut values = Vec::with_capacity(count.min(1 << 24));
    for _ in 0..count {
        values.push(read());
    }
    values
}
