//! Integers parsed ahead of their use.
//!
//! Away from the solution's own work, the processor parses several at once. Whatever is unusual (a
//! token near the buffer's ends, a `+`, a fault) ends the batch, and is left to the plain reader.
//!
//! `parse_ahead(batch, goal)` has two forms. Each starts at `places[0]`, fills about `goal` values
//! and their places, and gives their count.

/// Edition 2024 would ask for a second `unsafe` inside each of the kernel's functions.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, unsafe_op_in_unsafe_fn)]
mod avx2;
mod portable;

use super::Reader;
use std::str::FromStr;

const CAPACITY: usize = 256;

/// A [`Reader`] at record speed for integers, made by [`Reader::batched`]. Its own methods take
/// integers, and tuples and arrays of them. [`plain`](Self::plain) lends the reader for everything else.
pub struct Batched {
    /// Its place is at the end of the batch.
    reader: Reader,
    values: [i64; CAPACITY],
    /// The reader's place before each value, and after the last.
    places: [usize; CAPACITY],
    taken: usize,
    length: usize,
}

/// What a [`Batched`] reader can read by itself.
pub trait Integers: Sized {
    /// Reads one value, or ends with an input error.
    fn take_from(input: &mut Batched) -> Self;
}

impl Reader {
    /// The same reader, with its integers parsed in batches, by AVX2 where the processor has it.
    /// Results and errors stay the same. It adds about 8 KB to a paste.
    ///
    /// ```
    /// let mut input = ricochet::io::Reader::from_bytes("1 2 three").batched();
    /// assert_eq!(input.read::<(u8, u8)>(), (1, 2));
    /// assert_eq!(input.plain().read::<String>(), "three");
    /// ```
    pub fn batched(self) -> Batched {
        Batched { reader: self, values: [0; CAPACITY], places: [0; CAPACITY], taken: 0, length: 0 }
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
        if self.taken < self.length {
            self.reader.next = self.places[self.taken];
            self.length = self.taken;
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
        self.parsed()
    }

    /// For a token that the quick ways gave up on, or that does not fit `T`.
    #[cold]
    fn parsed<T: FromStr>(&mut self) -> T {
        self.plain().parsed(std::any::type_name::<T>())
    }

    #[cold]
    fn renew(&mut self) -> bool {
        // Batches double only while none goes to waste. They may pass their goal by 31.
        let goal = (2 * self.taken + 1).min(CAPACITY - 32);
        self.places[0] = self.reader.next;
        // A scan does not pay for the few integers between two words.
        #[cfg(target_arch = "x86_64")]
        let length = if self.taken < 4 { 0 } else { avx2::parse_ahead(self, goal) };
        #[cfg(not(target_arch = "x86_64"))]
        let length = 0;
        self.length = if length > 0 { length } else { portable::parse_ahead(self, goal) };
        self.reader.next = self.places[self.length];
        self.taken = 0;
        self.length > 0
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The reader after a first word, which fills its buffer and keeps the text off its ends.
    fn before(text: &[u8]) -> Batched {
        let mut reader = Reader::from_bytes([&[b'x'; 32][..], b" ", text, &[b' '; 128]].concat());
        reader.token();
        let mut batch = reader.batched();
        batch.places[0] = batch.reader.next;
        batch
    }

    /// Each form's batch must be the text's first tokens, as `str::parse` reads them.
    /// Gives the length of the shortest batch.
    fn check_both_forms(text: &[u8]) -> usize {
        let mut batch = before(text);
        let mut results = vec![(portable::parse_ahead(&mut batch, 200), batch)];
        #[cfg(target_arch = "x86_64")]
        if avx2::is_supported() {
            let mut batch = before(text);
            results.push((avx2::parse_ahead(&mut batch, 200), batch));
        }
        results.sort_by_key(|&(length, _)| length);
        let is_space = |byte: &u8| b" \t\n\x0b\x0c\r".contains(byte);
        let tokens: Vec<_> = text.split(is_space).filter(|token| !token.is_empty()).collect();
        let shown = text.escape_ascii();
        for (length, batch) in &results {
            for (index, token) in tokens[..*length].iter().enumerate() {
                let expected = String::from_utf8_lossy(token).parse().ok();
                assert_eq!(Some(batch.values[index]), expected, "{shown}");
                assert!(token[0] != b'-' || expected != Some(0), "{shown}");
                let (done, rest) = batch.reader.bytes.split_at(batch.places[index + 1]);
                assert!(done.ends_with(token) && is_space(&rest[0]), "{shown}");
            }
        }
        results[0].0
    }

    #[test]
    fn both_forms_stop_at_any_wrong_byte_at_any_offset() {
        let text =
            b"7 -12 345678901234567890\r\n0 -9 1234567890123456 99 -1000000000000007 5 6 7 8";
        assert_eq!(check_both_forms(text), 12);
        for byte in 0..=255 {
            for at in 0..text.len() {
                let mut changed = *text;
                changed[at] = byte;
                check_both_forms(&changed);
            }
        }
    }

    #[test]
    fn both_forms_take_every_length_sign_and_gap_in_every_lane() {
        for digits in 1..=19 {
            for sign in ["", "-"] {
                for gap in [" ", "\r\n", "\t\x0b\x0c \n"] {
                    let token = format!("{sign}{}{gap}", &"9223372036854775807"[..digits]);
                    for lane in 0..4 {
                        let text = "1 ".repeat(lane) + &token.repeat(64 - lane);
                        assert_eq!(check_both_forms(text.as_bytes()), 64, "{text:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn both_forms_leave_what_does_not_fit() {
        let mut tokens = vec![i64::MAX as i128 + 1, i64::MIN as i128 - 1];
        // These would wrap to a small number in a lane of 32 or 64 bits.
        tokens.extend([(1 << 64) + 5, (1 << 32) * 10i128.pow(16), 1845 * 10i128.pow(16)]);
        tokens.extend((19..38).flat_map(|zeros| [10i128.pow(zeros), -10i128.pow(zeros)]));
        for token in tokens.iter().map(i128::to_string).chain(["-0".into(), "-".into()]) {
            for lane in 0..4 {
                let text = format!("{}{token} 1 1 1 1", "1 ".repeat(4 + lane));
                assert!((4..=4 + lane).contains(&check_both_forms(text.as_bytes())), "{text}");
            }
        }
    }
}
