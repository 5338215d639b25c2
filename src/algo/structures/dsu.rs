//! Union-find. Each set is a tree; the smaller hangs under the larger, and a walk to the root halves
//! its path, so the trees stay all but flat.

use crate::algo::bounds::checked;

/// Disjoint sets of `0..n`. Methods take amortised O(α(n)), and panic for an item out of range.
///
/// ```
/// let mut sets = ricochet::algo::Dsu::new(4);
/// assert!(sets.union(0, 2) && !sets.union(2, 0));
/// assert!(sets.same(0, 2));
/// assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
/// ```
#[derive(Clone, Debug)]
pub struct Dsu {
    /// An item's parent, or minus the size of the set whose root it is.
    links: Vec<i32>,
}

impl Dsu {
    /// Each item alone, in O(n).
    pub fn new(n: usize) -> Self {
        Dsu { links: vec![-1; n] }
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
        let mut groups = vec![Vec::new(); self.links.len()];
        for item in 0..groups.len() {
            groups[self.find(item)].push(item);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable();
        groups
    }
}
