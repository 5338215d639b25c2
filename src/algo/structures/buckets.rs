//! A counting sort: all items in one array, with those of one key side by side.

use std::ops::Index;

/// Items filed under the keys `0..n`. Indexing gives a key's items, in the order that they were given.
pub struct Buckets<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Buckets<T> {
    /// Files each item under its key, in O(n + items).
    pub fn new(n: usize, keyed: &[(u32, T)]) -> Self {
        let mut starts = vec![0; n + 1];
        for &(key, _) in keyed {
            starts[key as usize] += 1;
        }
        for key in 0..n {
            starts[key + 1] += starts[key];
        }
        let mut items = vec![T::default(); keyed.len()];
        for &(key, item) in keyed.iter().rev() {
            starts[key as usize] -= 1;
            items[starts[key as usize] as usize] = item;
        }
        Buckets { starts, items }
    }
}

impl<T> Index<usize> for Buckets<T> {
    type Output = [T];

    fn index(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
