//! A radix heap. Distances leave Dijkstra's queue in rising order, so an entry can be filed under the
//! highest bit in which it differs from the last one out. It only ever moves to a lower bucket.

use crate::algo::algebra::Weight;

/// A min-heap of items by distance, where none is pushed below zero or below the last one popped.
#[derive(Clone, Debug)]
pub struct RadixHeap<W, T> {
    buckets: Vec<Vec<(W, T)>>,
    last: W,
    /// The buckets below this one are empty.
    lowest: usize,
}

impl<W: Weight, T> RadixHeap<W, T> {
    pub fn new() -> Self {
        let buckets = (0..=W::KEY_BITS).map(|_| Vec::new()).collect();
        RadixHeap { buckets, last: W::default(), lowest: 0 }
    }

    pub fn push(&mut self, distance: W, item: T) {
        let bucket = distance.differing_bits(self.last);
        self.lowest = self.lowest.min(bucket);
        self.buckets[bucket].push((distance, item));
    }

    pub fn pop(&mut self) -> Option<(W, T)> {
        self.lowest += self.buckets[self.lowest..].iter().position(|bucket| !bucket.is_empty())?;
        let lowest = self.lowest;
        let (lower, higher) = self.buckets.split_at_mut(lowest);
        let bucket = &mut higher[0];
        if lowest == 0 {
            return bucket.pop();
        }
        let mut least = 0;
        for at in 1..bucket.len() {
            if bucket[at].0 < bucket[least].0 {
                least = at;
            }
        }
        let popped = bucket.swap_remove(least);
        self.last = popped.0;
        for entry in bucket.drain(..) {
            let bucket = entry.0.differing_bits(self.last);
            self.lowest = self.lowest.min(bucket);
            lower[bucket].push(entry);
        }
        // Or else entries that move down together would leave room for them all in each bucket.
        bucket.shrink_to(1 << 14);
        Some(popped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_that_pass_through_every_bucket_leave_no_room_behind() {
        let mut heap = RadixHeap::new();
        let steps = (1..40).map(|bit| (1u64 << 40) - (1 << bit));
        for distance in steps.chain(vec![(1 << 40) - 1; 100_000]) {
            heap.push(distance, ());
        }
        while heap.pop().is_some() {}
        assert!(heap.buckets.iter().map(Vec::capacity).sum::<usize>() < 1_000_000);
    }
}
