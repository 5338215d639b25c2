//! Persistent union-find: union by size, with no path compression, over a persistent array.

use super::PersistentArray;
use crate::algo::bounds::checked;

/// Disjoint sets of `0..n` that keep their versions, numbered from 0. Methods take O(log² n).
///
/// # Panics
/// Each method, for an item or a version out of range.
///
/// ```
/// let mut sets = ricochet::algo::PersistentDsu::new(3);
/// let joined = sets.union(0, 1, 2);
/// assert!(sets.same(joined, 1, 2) && !sets.same(0, 1, 2));
/// ```
#[doc(alias("persistent union-find", "분리 집합"))]
#[derive(Clone, Debug)]
pub struct PersistentDsu {
    /// An item's parent, or minus the size of the set whose root it is.
    links: PersistentArray<i32>,
    /// The version of `links` that each of its own is.
    versions: Vec<usize>,
}

impl PersistentDsu {
    /// Version 0, with each item alone. O(n).
    pub fn new(n: usize) -> Self {
        PersistentDsu { links: PersistentArray::new(vec![-1; n]), versions: vec![0] }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no items, in O(1).
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// Makes the next version, which is `version` with two sets joined, and gives its number.
    #[track_caller]
    pub fn union(&mut self, version: usize, a: usize, b: usize) -> usize {
        let (a, b) = (self.root(version, a), self.root(version, b));
        let mut links = self.versions[version];
        if a != b {
            let ((large_link, large), (small_link, small)) = (a.min(b), a.max(b));
            links = self.links.set(links, large, large_link + small_link);
            links = self.links.set(links, small, large as i32);
        }
        self.versions.push(links);
        self.versions.len() - 1
    }

    /// The item that stands for the set of `item`.
    #[track_caller]
    pub fn find(&self, version: usize, item: usize) -> usize {
        self.root(version, item).1
    }

    /// Whether two items are in one set.
    #[track_caller]
    pub fn same(&self, version: usize, a: usize, b: usize) -> bool {
        self.find(version, a) == self.find(version, b)
    }

    /// The size of the set of `item`.
    #[track_caller]
    pub fn size(&self, version: usize, item: usize) -> usize {
        -self.root(version, item).0 as usize
    }

    /// The root's link, and the root.
    #[track_caller]
    fn root(&self, version: usize, mut item: usize) -> (i32, usize) {
        let links = self.versions[checked(version, self.versions.len())];
        loop {
            let link = *self.links.get(links, item);
            if link < 0 {
                return (link, item);
            }
            item = link as usize;
        }
    }
}
