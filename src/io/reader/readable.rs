//! Reading values: the trait, its impls for std's types, and the reader's methods that use it.

use super::Reader;

/// A value made from the next tokens. Implement it to read your own types.
///
/// ```
/// use ricochet::io::{Readable, Reader};
///
/// struct Edge(usize, usize);
///
/// impl Readable for Edge {
///     fn read_from(input: &mut Reader) -> Self {
///         Edge(input.index(), input.index())
///     }
/// }
///
/// let Edge(from, to) = Reader::from_bytes("1 3").read();
/// assert_eq!((from, to), (0, 2));
/// ```
pub trait Readable {
    /// Reads one value, or ends with an input error.
    fn read_from(input: &mut Reader) -> Self;
}

impl Reader {
    /// The next value: an integer, float, `char`, `String`, or a tuple or array of them.
    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read_from(self)
    }

    /// The next value, or `None` at the end of the input.
    #[inline]
    pub fn try_read<T: Readable>(&mut self) -> Option<T> {
        (!self.at_end()).then(|| T::read_from(self))
    }

    /// The next `count` values. A wild count ends in an input error, not in a failed allocation.
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            values.push(T::read_from(self));
        }
        values
    }

    /// A count, and then so many values.
    ///
    /// ```
    /// let values: Vec<i64> = ricochet::io::Reader::from_bytes("3\n10 20 12").counted();
    /// assert_eq!(values, [10, 20, 12]);
    /// ```
    pub fn counted<T: Readable>(&mut self) -> Vec<T> {
        let count = self.read();
        self.vec(count)
    }

    /// The next `rows` times `cols` values. With `char`, that is a board, spaced or not.
    pub fn grid<T: Readable>(&mut self, rows: usize, cols: usize) -> Vec<Vec<T>> {
        let mut table = Vec::new();
        for _ in 0..rows {
            table.push(self.vec::<T>(cols));
        }
        table
    }

    /// All the values that are left.
    pub fn until_end<T: Readable>(&mut self) -> Vec<T> {
        std::iter::from_fn(|| self.try_read()).collect()
    }
}

macro_rules! readable {
    ($($t:ty)* => |$input:tt| $body:block) => {$(
        impl Readable for $t {
            #[inline(always)]
            fn read_from($input: &mut Reader) -> Self $body
        }
    )*};
}

readable!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize => |input| {
    input.integer().unwrap_or_else(|| input.parsed(std::any::type_name::<Self>()))
});
readable!(f32 f64 => |input| { input.parsed("a number") });
readable!(String => |input| {
    input.token();
    input.utf8("a word").into()
});
readable!(char => |input| { input.letter() });

impl<T: Readable, const N: usize> Readable for [T; N] {
    fn read_from(input: &mut Reader) -> Self {
        [(); N].map(|_| T::read_from(input))
    }
}

macro_rules! tuples {
    ($($($t:ident)*),*) => {$(
        impl<$($t: Readable),*> Readable for ($($t),*) {
            #[inline(always)]
            fn read_from(input: &mut Reader) -> Self {
                ($($t::read_from(input)),*)
            }
        }
    )*};
}

tuples!(A B, A B C, A B C D, A B C D E, A B C D E F);
