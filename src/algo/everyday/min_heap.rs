//! std's heap, with the least item on top.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::{self, Debug};

/// A priority queue that gives its least item first. `push` and `pop` take O(log n).
///
/// ```
/// let mut heap: ricochet::algo::prelude::MinHeap<_> = [5, 2].into_iter().collect();
/// heap.push(3);
/// assert_eq!(heap.pop(), Some(2));
/// assert_eq!(heap.peek(), Some(&3));
/// ```
#[doc(alias("priority queue", "min-heap", "우선순위 큐", "최소 힙"))]
#[derive(Clone)]
pub struct MinHeap<T>(BinaryHeap<Reverse<T>>);

impl<T: Ord> MinHeap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        MinHeap(BinaryHeap::new())
    }

    /// Adds an item, in O(log n).
    pub fn push(&mut self, item: T) {
        self.0.push(Reverse(item));
    }

    /// Takes the least item, in O(log n).
    pub fn pop(&mut self) -> Option<T> {
        self.0.pop().map(|top| top.0)
    }

    /// The least item, in O(1).
    pub fn peek(&self) -> Option<&T> {
        self.0.peek().map(|top| &top.0)
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Ord> Default for MinHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for MinHeap<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        MinHeap(items.into_iter().map(Reverse).collect())
    }
}

impl<T: Ord + Debug> Debug for MinHeap<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut items: Vec<&T> = self.0.iter().map(|item| &item.0).collect();
        items.sort();
        items.fmt(formatter)
    }
}
