//! Union-find with rollback. Paths are never compressed, so a union changes two cells and is easily
//! undone. Union by size alone keeps the trees O(log n) deep.

use crate::algo::bounds::checked;
use std::fmt::{self, Debug};

/// Disjoint sets of `0..n` whose unions can be undone, the latest first. Methods take O(log n).
///
/// # Panics
/// Methods panic for an item out of range.
///
/// ```
/// let mut sets = ricochet::algo::RollbackDsu::new(3);
/// sets.union(0, 1);
/// let before = sets.checkpoint();
/// sets.union(1, 2);
/// sets.rollback(before);
/// assert!(sets.same(0, 1) && !sets.same(1, 2));
/// ```
#[doc(alias("undo", "union-find", "rollback DSU", "분리 집합", "롤백"))]
#[derive(Clone)]
pub struct RollbackDsu {
    /// An item's parent, or minus the size of the set whose root it is.
    links: Vec<i32>,
    /// For each union, the root that was attached and its link before that.
    history: Vec<(u32, i32)>,
}

impl RollbackDsu {
    /// Each item alone, in O(n).
    pub fn new(n: usize) -> Self {
        RollbackDsu { links: vec![-1; n], history: Vec::new() }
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
        self.links.len() - self.history.len()
    }

    /// The item that stands for the set of `item`.
    #[track_caller]
    pub fn find(&self, item: usize) -> usize {
        let mut item = checked(item, self.links.len());
        while self.links[item] >= 0 {
            item = self.links[item] as usize;
        }
        item
    }

    /// Joins two sets. False if they were one already, and then there is nothing to undo.
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
            self.history.push((small as u32, self.links[small]));
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
        }
        a != b
    }

    /// Whether two items are in one set.
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// The size of the set of `item`.
    #[track_caller]
    pub fn size(&self, item: usize) -> usize {
        -self.links[self.find(item)] as usize
    }

    /// Undoes the latest union that joined two sets, in O(1). Gives the root that they shared, and
    /// then the one that is a root again.
    pub fn undo(&mut self) -> Option<(usize, usize)> {
        let (small, link) = self.history.pop()?;
        let large = std::mem::replace(&mut self.links[small as usize], link) as usize;
        self.links[large] -= link;
        Some((large, small as usize))
    }

    /// The number of unions in force, to give to [`rollback`](Self::rollback). O(1).
    pub fn checkpoint(&self) -> usize {
        self.history.len()
    }

    /// Undoes the unions since a checkpoint, in O(1) each.
    ///
    /// # Panics
    /// If fewer unions than that are in force.
    #[track_caller]
    pub fn rollback(&mut self, checkpoint: usize) {
        assert!(checkpoint <= self.history.len(), "checkpoint {checkpoint} was already undone");
        while self.history.len() > checkpoint {
            self.undo();
        }
    }
}

/// The item that stands for each one's set.
impl Debug for RollbackDsu {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|item| self.find(item))).finish()
    }
}
