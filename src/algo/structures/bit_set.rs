//! Bit set. Sixty-four items share a word, so whole-set operations take O(n / 64).

use crate::algo::bounds::checked;
use std::borrow::Borrow;
use std::fmt::{self, Debug};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// A subset of `0..n`. One item takes O(1), and panics out of range. `&`, `|`, `^`, `<<` and `>>` take
/// O(n / 64); the first three panic if the two `n` differ, and a shift drops what leaves `0..n`.
///
/// ```
/// // Which sums can some of these coins make?
/// let mut sums = ricochet::algo::BitSet::new(10);
/// sums.insert(0);
/// for coin in [3, 5, 7] {
///     sums |= &sums << coin;
/// }
/// assert!(sums.iter().eq([0, 3, 5, 7, 8]));
/// ```
#[doc(alias("bitset", "비트 집합"))]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    words: Vec<u64>,
    n: usize,
}

impl BitSet {
    /// The empty subset, in O(n / 64).
    pub fn new(n: usize) -> Self {
        BitSet { words: vec![0; n / 64 + 1], n }
    }

    /// Whether `item` is in.
    #[track_caller]
    pub fn contains(&self, item: usize) -> bool {
        self.words[checked(item, self.n) / 64] >> (item % 64) & 1 == 1
    }

    /// Puts `item` in.
    #[track_caller]
    pub fn insert(&mut self, item: usize) {
        self.words[checked(item, self.n) / 64] |= 1 << (item % 64);
    }

    /// Takes `item` out.
    #[track_caller]
    pub fn remove(&mut self, item: usize) {
        self.words[checked(item, self.n) / 64] &= !(1 << (item % 64));
    }

    /// Has each index whose byte is odd.
    pub(in crate::algo) fn from_low_bits(bytes: &[u8]) -> Self {
        let mut set = BitSet::new(bytes.len());
        for (word, part) in set.words.iter_mut().zip(bytes.chunks(64)) {
            *word = part.iter().rev().fold(0, |word, byte| word << 1 | (byte & 1) as u64);
        }
        set
    }

    /// The same items, within a larger `0..n`.
    pub(in crate::algo) fn widened(&self, n: usize) -> Self {
        let mut words = self.words.clone();
        words.resize(n / 64 + 1, 0);
        BitSet { words, n }
    }

    /// `^=`, for another set that has nothing below `least`.
    pub(in crate::algo) fn xor_from(&mut self, other: &Self, least: usize) {
        for (word, other) in self.words[least / 64..].iter_mut().zip(&other.words[least / 64..]) {
            *word ^= other;
        }
    }

    /// The eight bits from `8 * at` on.
    pub(in crate::algo) fn byte(&self, at: usize) -> u8 {
        (self.words[at / 8] >> (at % 8 * 8)) as u8
    }

    /// How many items are in, in O(n / 64).
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The items in rising order, in O(n / 64 + items).
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(at, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * at + rest.trailing_zeros() as usize)
        })
    }
}

impl Shl<usize> for &BitSet {
    type Output = BitSet;

    fn shl(self, by: usize) -> BitSet {
        let mut moved = BitSet::new(self.n);
        let mut carry = 0;
        for (to, word) in moved.words.iter_mut().skip(by / 64).zip(&self.words) {
            *to = word << (by % 64) | carry;
            carry = word >> 1 >> (63 - by % 64);
        }
        moved.words[self.n / 64] &= (1 << (self.n % 64)) - 1;
        moved
    }
}

impl Shr<usize> for &BitSet {
    type Output = BitSet;

    fn shr(self, by: usize) -> BitSet {
        let mut moved = BitSet::new(self.n);
        let mut carry = 0;
        for (to, word) in moved.words.iter_mut().zip(self.words.iter().skip(by / 64)).rev() {
            *to = word >> (by % 64) | carry;
            carry = word << 1 << (63 - by % 64);
        }
        moved
    }
}

impl Not for BitSet {
    type Output = BitSet;

    fn not(mut self) -> BitSet {
        for word in &mut self.words {
            *word = !*word;
        }
        self.words[self.n / 64] &= (1 << (self.n % 64)) - 1;
        self
    }
}

impl Not for &BitSet {
    type Output = BitSet;

    fn not(self) -> BitSet {
        !self.clone()
    }
}

macro_rules! operators {
    ($($op:ident $method:ident $assign_op:ident $assign:ident),*) => {$(
        impl<T: Borrow<BitSet>> $assign_op<T> for BitSet {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                assert!(self.n == other.borrow().n, "the bit sets differ in size");
                for (word, other) in self.words.iter_mut().zip(&other.borrow().words) {
                    word.$assign(other);
                }
            }
        }

        impl $op for &BitSet {
            type Output = BitSet;

            #[track_caller]
            fn $method(self, other: Self) -> BitSet {
                let mut result = self.clone();
                result.$assign(other);
                result
            }
        }
    )*};
}

operators!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl Debug for BitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
