//! Integers parsed ahead of their use.
//!
//! One scan marks where the tokens in 64 bytes end, as bits. No token then waits for the one before
//! it, or for the solution's own work, so the processor parses several at once. Whatever is unusual
//! (a token near the buffer's ends, a `+`, a fault) ends the batch, and is left to the plain reader.

use super::kernel::{last_digits, space_bits};
use super::{is_space, Reader};
use std::str::FromStr;

/// A batch looks this far before a window of 64 bytes, and twice as far from its start.
const REACH: usize = 128;
/// A window adds 32 integers at most.
const CAPACITY: usize = 256;

/// A [`Reader`] at record speed for integers, made by [`Reader::batched`]. Its own methods take
/// integers, and tuples and arrays of them. [`plain`](Self::plain) lends the reader for everything else.
pub struct Batched {
    reader: Reader,
    values: [i64; CAPACITY],
    /// Where the batch starts. The reader's own place is at its end.
    start: usize,
    taken: usize,
    length: usize,
    has_signs: bool,
}

/// What a [`Batched`] reader can read by itself.
pub trait Integers: Sized {
    /// Reads one value, or ends with an input error.
    fn take_from(input: &mut Batched) -> Self;
}

impl Reader {
    /// The same reader, with its integers parsed in batches, by SSE2 on x86-64. Results and errors
    /// stay the same. It adds about 7 KB to a paste.
    ///
    /// ```
    /// let mut input = ricochet::io::Reader::from_bytes("1 2 three").batched();
    /// assert_eq!(input.read::<(u8, u8)>(), (1, 2));
    /// assert_eq!(input.plain().read::<String>(), "three");
    /// ```
    pub fn batched(self) -> Batched {
        Batched {
            reader: self,
            values: [0; CAPACITY],
            start: 0,
            taken: 0,
            length: 0,
            has_signs: false,
        }
    }
}

impl Batched {
    /// As [`Reader::read`].
    #[inline(always)]
    pub fn read<T: Integers>(&mut self) -> T {
        T::take_from(self)
    }

    /// As [`Reader::vec`].
    pub fn vec<T: Integers>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            values.push(T::take_from(self));
        }
        values
    }

    /// The plain reader, at the same place in the input.
    pub fn plain(&mut self) -> &mut Reader {
        // The integers that were parsed and not taken are given back.
        while self.length > self.taken {
            let done = &self.reader.bytes[self.start..self.reader.next];
            let is_end = |pair: &[u8]| !is_space(pair[0]) && is_space(pair[1]);
            self.reader.next =
                self.start + done.windows(2).rposition(is_end).map_or(0, |at| at + 1);
            self.length -= 1;
        }
        &mut self.reader
    }

    #[inline(always)]
    fn take<T: TryFrom<i64> + FromStr>(&mut self) -> T {
        if self.taken < self.length || self.renew() {
            if let Ok(value) = self.values[self.taken % CAPACITY].try_into() {
                self.taken += 1;
                return value;
            }
        }
        self.one_by_one()
    }

    #[cold]
    fn one_by_one<T: TryFrom<i64> + FromStr>(&mut self) -> T {
        let input = self.plain();
        input.integer().unwrap_or_else(|| input.word(std::any::type_name::<T>()))
    }

    /// Until a minus sign turns up, none is looked for.
    #[cold]
    fn renew(&mut self) -> bool {
        self.start = self.reader.next;
        self.length = if self.has_signs { 0 } else { self.parse_ahead::<false>() };
        if self.length == 0 {
            self.length = self.parse_ahead::<true>();
            self.has_signs |= self.length > 0;
        }
        self.taken = 0;
        self.length > 0
    }

    #[inline(never)]
    fn parse_ahead<const HAS_SIGNS: bool>(&mut self) -> usize {
        // Batches double only while none goes to waste.
        let goal = (2 * self.taken + 1).min(CAPACITY - 32);
        let (bytes, mut window) = (&self.reader.bytes[..], self.reader.next);
        let mut length = 0;
        // `start` and `end` count from the window, so `start` may be negative.
        let mut start = 0;
        let mut carry = 0;
        'batch: while length < goal && window >= REACH && window + 2 * REACH <= bytes.len() {
            let near = &bytes[window - REACH..][..3 * REACH];
            let solid = !space_bits(near[REACH..][..64].try_into().unwrap());
            let mut ends = !solid & (solid << 1 | carry);
            if ends == 0 {
                break;
            }
            while ends != 0 {
                let end = ends.trailing_zeros() as isize;
                let token = &near[REACH.wrapping_add_signed(start as i8 as isize)..];
                let sign = (HAS_SIGNS && token[0] == b'-') as isize;
                let tail = near[REACH - 32 + end as usize..][..32].try_into().unwrap();
                match last_digits(tail, (end - start - sign) as usize) {
                    // "-0" is no unsigned number, though its value would fit.
                    Some(value) if !HAS_SIGNS || value >= sign as i64 => {
                        self.values[length % CAPACITY] = (value ^ -sign as i64) + sign as i64;
                        length += 1;
                        start = end + 1;
                        ends &= ends - 1;
                    }
                    _ if is_space(token[0]) => start += 1,
                    _ => break 'batch,
                }
            }
            window += 64;
            start -= 64;
            carry = solid >> 63;
        }
        let parsed = &bytes[self.start..window.wrapping_add_signed(start)];
        self.reader.next +=
            parsed.iter().rposition(|&byte| !is_space(byte)).map_or(0, |last| last + 1);
        length
    }
}

macro_rules! integers {
    ($([$($generics:tt)*] $t:ty),* => |$input:tt| $body:block) => {$(
        impl<$($generics)*> Integers for $t {
            #[inline(always)]
            fn take_from($input: &mut Batched) -> Self $body
        }
    )*};
    ($($($t:ident)*),*) => {$(
        integers!([$($t: Integers),*] ($($t),*) => |input| { ($($t::take_from(input)),*) });
    )*};
}

integers!([] u8, [] u16, [] u32, [] u64, [] usize, [] u128 => |input| { input.take() });
integers!([] i8, [] i16, [] i32, [] i64, [] isize, [] i128 => |input| { input.take() });
integers!([T: Integers, const N: usize] [T; N] => |input| {
    [(); N].map(|_| T::take_from(input))
});
integers!(A B, A B C, A B C D, A B C D E, A B C D E F);
