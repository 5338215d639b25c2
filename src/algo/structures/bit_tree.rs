//! A tree of words. A bit of each level says whether a word of the level below has any, so the next
//! member is a short climb and a short descent away.

use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// A subset of `0..n` that finds the nearest member. Methods take O(log₆₄ n): four steps for 10⁷.
///
/// ```
/// let mut free = ricochet::algo::BitTree::new(1000);
/// free.insert(3);
/// free.insert(700);
/// assert_eq!((free.at_least(4), free.at_most(699), free.at_most(2)), (Some(700), Some(3), None));
/// ```
#[doc(alias("van Emde Boas", "fast set", "predecessor", "64-ary tree"))]
#[doc(alias("반 엠데 보아스 트리"))]
#[derive(Clone, PartialEq, Eq)]
pub struct BitTree {
    levels: Vec<Vec<u64>>,
    n: usize,
}

impl BitTree {
    /// The empty subset, in O(n / 64).
    pub fn new(n: usize) -> Self {
        let (mut levels, mut words) = (Vec::new(), n.max(2));
        while words > 1 {
            words = (words + 63) / 64;
            levels.push(vec![0; words]);
        }
        BitTree { levels, n }
    }

    /// Makes the set of the positions whose flag is true, in O(n).
    pub fn from_flags(flags: impl IntoIterator<Item = bool>) -> Self {
        let flags: Vec<bool> = flags.into_iter().collect();
        let mut set = BitTree::new(flags.len());
        for (at, part) in flags.chunks(64).enumerate() {
            let word = part.iter().rev().fold(0, |word, &flag| word << 1 | flag as u64);
            if word != 0 {
                set.insert(64 * at);
                set.levels[0][at] = word;
            }
        }
        set
    }

    /// Whether `item` is in.
    ///
    /// # Panics
    /// Out of range, as `insert` and `remove` do.
    #[track_caller]
    pub fn contains(&self, item: usize) -> bool {
        self.levels[0][checked(item, self.n) / 64] >> (item % 64) & 1 == 1
    }

    /// Puts `item` in.
    #[track_caller]
    pub fn insert(&mut self, item: usize) {
        let mut at = checked(item, self.n);
        for level in &mut self.levels {
            level[at / 64] |= 1 << (at % 64);
            at /= 64;
        }
    }

    /// Takes `item` out.
    #[track_caller]
    pub fn remove(&mut self, item: usize) {
        let mut at = checked(item, self.n);
        for level in &mut self.levels {
            level[at / 64] &= !(1 << (at % 64));
            at /= 64;
            if level[at] != 0 {
                return;
            }
        }
    }

    /// The least member from `at` up.
    pub fn at_least(&self, mut at: usize) -> Option<usize> {
        for (height, level) in self.levels.iter().enumerate() {
            let rest = level.get(at / 64)? >> (at % 64);
            if rest != 0 {
                return Some(self.descend(
                    height,
                    at + rest.trailing_zeros() as usize,
                    u64::trailing_zeros,
                ));
            }
            at = at / 64 + 1;
        }
        None
    }

    /// The greatest member from `at` down.
    pub fn at_most(&self, at: usize) -> Option<usize> {
        let mut at = at.min(self.n.checked_sub(1)?);
        for (height, level) in self.levels.iter().enumerate() {
            let rest = level[at / 64] << (63 - at % 64);
            if rest != 0 {
                return Some(self.descend(height, at - rest.leading_zeros() as usize, u64::ilog2));
            }
            at = (at / 64).checked_sub(1)?;
        }
        None
    }

    /// The members in rising order.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.at_least(0), |member| self.at_least(member + 1))
    }

    fn descend(&self, height: usize, mut at: usize, pick_bit: impl Fn(u64) -> u32) -> usize {
        for level in self.levels[..height].iter().rev() {
            at = 64 * at + pick_bit(level[at]) as usize;
        }
        at
    }
}

impl Debug for BitTree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
