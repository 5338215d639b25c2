//! A heap with removal. What is removed waits in a second heap, until it comes to the top of both.

use std::collections::BinaryHeap;
use std::fmt::{self, Debug};

/// A priority queue that gives its greatest item first; for the least, wrap them in `Reverse`.
/// Changes take amortised O(log n).
///
/// ```
/// let mut heap = ricochet::algo::RemovableHeap::new();
/// heap.push(5);
/// heap.push(2);
/// heap.remove(&5);
/// assert_eq!((heap.peek(), heap.len()), (Some(&2), 1));
/// ```
#[doc(alias("erasable priority queue", "lazy deletion", "우선순위 큐"))]
#[derive(Clone)]
pub struct RemovableHeap<T> {
    items: BinaryHeap<T>,
    removed: BinaryHeap<T>,
}

impl<T: Ord> RemovableHeap<T> {
    /// Makes an empty one.
    pub fn new() -> Self {
        RemovableHeap { items: BinaryHeap::new(), removed: BinaryHeap::new() }
    }

    /// Adds an item.
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// Takes out one copy of an item, which must be there: else the heap is left wrong. Where that is
    /// not known, use a [`Multiset`](super::Multiset).
    ///
    /// # Panics
    /// If it comes to the top, now or later, and is not there.
    #[track_caller]
    pub fn remove(&mut self, item: &T)
    where
        T: Clone,
    {
        self.removed.push(item.clone());
        self.settle();
    }

    /// Takes the greatest item.
    #[track_caller]
    pub fn pop(&mut self) -> Option<T> {
        let top = self.items.pop();
        self.settle();
        top
    }

    /// The greatest item, in O(1).
    pub fn peek(&self) -> Option<&T> {
        self.items.peek()
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.items.len() - self.removed.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    #[track_caller]
    fn settle(&mut self) {
        while !self.removed.is_empty() && self.removed.peek() >= self.items.peek() {
            assert!(
                self.removed.pop() == self.items.pop(),
                "an item was removed that was not there"
            );
        }
    }
}

impl<T: Ord> Default for RemovableHeap<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone + Debug> Debug for RemovableHeap<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut rest = self.clone();
        formatter.debug_list().entries(std::iter::from_fn(|| rest.pop())).finish()
    }
}
