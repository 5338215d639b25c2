//! Union-find. Each set is a tree; the smaller hangs under the larger, and a walk to the root halves
//! its path, so the trees stay all but flat.

use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// Disjoint sets of `0..n`. Methods take amortised O(α(n)).
///
/// # Panics
/// Methods panic for an item out of range.
///
/// ```
/// let mut sets = ricochet::algo::Dsu::new(4);
/// assert!(sets.union(0, 2) && !sets.union(2, 0));
/// assert!(sets.same(0, 2));
/// assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
/// ```
#[doc(alias("union-find", "disjoint set", "DSU", "분리 집합", "유니온 파인드"))]
#[derive(Clone)]
pub struct Dsu {
    /// An item's parent, or minus the size of the set whose root it is.
    links: Vec<i32>,
    set_count: usize,
}

impl Dsu {
    /// Each item alone, in O(n).
    pub fn new(n: usize) -> Self {
        Dsu { links: vec![-1; n], set_count: n }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no items, in O(1).
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// The number of sets, in O(1).
    pub fn set_count(&self) -> usize {
        self.set_count
    }

    /// The item that stands for the set of `item`.
    #[track_caller]
    pub fn find(&mut self, mut item: usize) -> usize {
        checked(item, self.links.len());
        while let Ok(parent) = usize::try_from(self.links[item]) {
            if self.links[parent] < 0 {
                return parent;
            }
            self.links[item] = self.links[parent];
            item = self.links[item] as usize;
        }
        item
    }

    /// Joins two sets. False if they were one already.
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
            self.set_count -= 1;
        }
        a != b
    }

    /// Whether two items are in one set.
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// The size of the set of `item`.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.find(item);
        -self.links[root] as usize
    }

    /// The sets, each sorted, in order of their least items. O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut group_of_root = vec![usize::MAX; self.len()];
        let mut groups = Vec::new();
        for item in 0..self.len() {
            let root = self.find(item);
            if group_of_root[root] == usize::MAX {
                group_of_root[root] = groups.len();
                groups.push(Vec::new());
            }
            groups[group_of_root[root]].push(item);
        }
        groups
    }
}

/// The item that stands for each one's set.
impl Debug for Dsu {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut sets = self.clone();
        formatter.debug_list().entries((0..self.len()).map(|item| sets.find(item))).finish()
    }
}
