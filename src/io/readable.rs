//! The types that [`Reader::read`] gives.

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
pub trait Readable: Sized {
    /// Reads one value, or ends with an input error.
    fn read_from(input: &mut Reader) -> Self;
}

macro_rules! readable {
    ($($t:ty),* => |$input:ident| $body:expr) => {$(
        impl Readable for $t {
            #[inline(always)]
            fn read_from($input: &mut Reader) -> Self {
                $body
            }
        }
    )*};
}

readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize => |input| {
    input.buffer.integer().unwrap_or_else(|| input.parsed(std::any::type_name::<Self>()))
});
readable!(f32, f64 => |input| input.parsed("a number"));
readable!(String => |input| input.parsed("a word"));
readable!(char => |input| input.character());

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline(always)]
    fn read_from(input: &mut Reader) -> Self {
        std::array::from_fn(|_| input.read())
    }
}

macro_rules! readable_tuples {
    ($(($($t:ident)*))*) => {$(
        impl<$($t: Readable),*> Readable for ($($t,)*) {
            #[inline(always)]
            fn read_from(input: &mut Reader) -> Self {
                ($(input.read::<$t>(),)*)
            }
        }
    )*};
}

readable_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
