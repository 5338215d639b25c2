//! Union-find with potentials. Each item keeps how much it exceeds its parent, so a walk to the root
//! sums up how much it exceeds that.

use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;

/// Unknown values of `0..n`, of which some differences are known. Methods take amortised O(α(n)).
///
/// # Panics
/// Each method, for an item out of range.
///
/// ```
/// let mut weights = ricochet::algo::PotentialDsu::new(4);
/// assert!(weights.relate(0, 1, 5) && weights.relate(1, 2, -2));
/// assert_eq!(weights.difference(0, 2), Some(3));
/// assert_eq!(weights.difference(0, 3), None);
/// assert!(!weights.relate(2, 0, 1));
/// ```
#[doc(alias("weighted union-find", "분리 집합"))]
#[derive(Clone, Debug)]
pub struct PotentialDsu<T = i64> {
    /// An item's parent, or minus the size of the set whose root it is; and what it has over its parent.
    links: Vec<(i32, T)>,
}

impl<T: Additive + PartialEq> PotentialDsu<T> {
    /// Makes `n` values of which nothing is known, in O(n).
    pub fn new(n: usize) -> Self {
        PotentialDsu { links: vec![(-1, T::default()); n] }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no items, in O(1).
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// Learns that `to` is `from` plus `difference`. False, with nothing changed, if that cannot be.
    #[track_caller]
    pub fn relate(&mut self, from: usize, to: usize, difference: T) -> bool {
        let ((mut upper, low), (mut lower, high)) = (self.root_of(from), self.root_of(to));
        let mut gap = low + difference - high;
        if upper == lower {
            return gap == T::default();
        }
        if self.links[upper].0 > self.links[lower].0 {
            (upper, lower, gap) = (lower, upper, T::default() - gap);
        }
        self.links[upper].0 += self.links[lower].0;
        self.links[lower] = (upper as i32, gap);
        true
    }

    /// `to` minus `from`, if that is known.
    #[track_caller]
    pub fn difference(&mut self, from: usize, to: usize) -> Option<T> {
        let ((one, low), (other, high)) = (self.root_of(from), self.root_of(to));
        (one == other).then(|| high - low)
    }

    /// Whether two items are in one set, so that their difference is known.
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.root_of(a).0 == self.root_of(b).0
    }

    /// The size of the set of `item`.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.root_of(item).0;
        -self.links[root].0 as usize
    }

    /// The root of an item's set, and what the item has over it.
    #[track_caller]
    pub fn root_of(&mut self, item: usize) -> (usize, T) {
        let (mut at, mut total) = (checked(item, self.links.len()), T::default());
        while let Ok(parent) = usize::try_from(self.links[at].0) {
            let (grandparent, more) = self.links[parent];
            if grandparent >= 0 {
                self.links[at] = (grandparent, self.links[at].1 + more);
            }
            total = total + self.links[at].1;
            at = self.links[at].0 as usize;
        }
        (at, total)
    }
}
