//! Sliding window aggregation. Two stacks stand back to back, each with its running totals. When one
//! runs dry it takes half of the other, or all if it ran dry last time too, as a queue's front does.

use std::fmt::{self, Debug};

/// A deque that knows all its values combined. Methods take amortised O(1).
///
/// ```
/// let mut window = ricochet::algo::FoldDeque::new(0, ricochet::algo::gcd);
/// for value in [4, 12, 18] {
///     window.push_back(value);
/// }
/// assert_eq!((window.total(), window.pop_front(), window.total()), (2, Some(4), 6));
/// ```
#[doc(alias("SWAG", "sliding window aggregation", "two-stack queue", "슬라이딩 윈도우"))]
#[doc(alias("덱"))]
#[derive(Clone)]
pub struct FoldDeque<T, F = fn(T, T) -> T> {
    /// The front and the back: each value, and its total with those nearer the middle.
    stacks: [Vec<(T, T)>; 2],
    last_dry: usize,
    identity: T,
    combine: F,
}

const FRONT: usize = 0;
const BACK: usize = 1;

impl<T: Clone, F: Fn(T, T) -> T> FoldDeque<T, F> {
    /// Makes an empty one. `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(identity: T, combine: F) -> Self {
        FoldDeque { stacks: [Vec::new(), Vec::new()], last_dry: FRONT, identity, combine }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.stacks[FRONT].len() + self.stacks[BACK].len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a first value.
    pub fn push_front(&mut self, value: T) {
        self.push_on(FRONT, value);
    }

    /// Adds a last value.
    pub fn push_back(&mut self, value: T) {
        self.push_on(BACK, value);
    }

    /// Takes the first value.
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop_from(FRONT)
    }

    /// Takes the last value.
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop_from(BACK)
    }

    /// The values, combined from front to back.
    pub fn total(&self) -> T {
        (self.combine)(self.total_of(FRONT), self.total_of(BACK))
    }

    fn total_of(&self, side: usize) -> T {
        self.stacks[side].last().map_or(&self.identity, |top| &top.1).clone()
    }

    fn push_on(&mut self, side: usize, value: T) {
        let total = if side == FRONT {
            (self.combine)(value.clone(), self.total_of(FRONT))
        } else {
            (self.combine)(self.total_of(BACK), value.clone())
        };
        self.stacks[side].push((value, total));
    }

    fn pop_from(&mut self, side: usize) -> Option<T> {
        if self.stacks[side].is_empty() {
            self.refill(side);
        }
        self.stacks[side].pop().map(|top| top.0)
    }

    fn refill(&mut self, side: usize) {
        self.stacks.swap(FRONT, BACK);
        let len = self.stacks[side].len();
        let taken = if self.last_dry == side { len } else { (len + 1) / 2 };
        self.last_dry = side;
        let [front, back] = &mut self.stacks;
        let (dry, other) = if side == FRONT { (front, back) } else { (back, front) };
        other.extend(dry.drain(taken..));
        dry.reverse();
        let mut total = self.identity.clone();
        for entry in &mut self.stacks[FRONT] {
            total = (self.combine)(entry.0.clone(), total);
            entry.1 = total.clone();
        }
        total = self.identity.clone();
        for entry in &mut self.stacks[BACK] {
            total = (self.combine)(total, entry.0.clone());
            entry.1 = total.clone();
        }
    }
}

impl<T: Debug, F> Debug for FoldDeque<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entries = self.stacks[FRONT].iter().rev().chain(&self.stacks[BACK]);
        formatter.debug_list().entries(entries.map(|entry| &entry.0)).finish()
    }
}
