//! What the nodes of a link-cut tree keep about their splay subtrees.

use crate::algo::algebra::Number;
use crate::algo::graph::headroom::{narrowed, summand};

/// A way to keep totals of values `T`.
pub trait Totals<T> {
    type Kept: Clone;

    fn value(kept: &Self::Kept) -> &T;

    /// Replaces the value of the node at the top of a whole tree.
    fn set(kept: &mut Self::Kept, value: T);

    /// The values of the splay subtree, combined downward.
    fn path(kept: &Self::Kept) -> T;

    /// What a node keeps, with these two children.
    fn pulled(
        &self,
        own: &Self::Kept,
        left: Child<Self::Kept>,
        right: Child<Self::Kept>,
    ) -> Self::Kept;

    /// The sum of the splay subtree with all that hangs from it, where that is kept.
    fn whole(_kept: &Self::Kept) -> i128 {
        0
    }

    fn add_to_whole(_kept: &mut Self::Kept, _amount: i128) {}
}

/// What a child keeps, and whether its splay subtree has been turned upside down since.
pub type Child<'k, K> = (&'k K, bool);

/// A node's value, and its splay subtree combined downward and upward.
pub type BothWays<T> = (T, [T; 2]);

impl<T: Clone, F: Fn(T, T) -> T> Totals<T> for F {
    type Kept = BothWays<T>;

    fn value(kept: &BothWays<T>) -> &T {
        &kept.0
    }

    fn set(kept: &mut BothWays<T>, value: T) {
        kept.0 = value;
    }

    fn path(kept: &BothWays<T>) -> T {
        kept.1[0].clone()
    }

    #[inline(always)]
    fn pulled(
        &self,
        own: &BothWays<T>,
        left: Child<BothWays<T>>,
        right: Child<BothWays<T>>,
    ) -> BothWays<T> {
        let joined = |first: &T, last: &T| self(self(first.clone(), own.0.clone()), last.clone());
        let ((left, is_left_turned), (right, is_right_turned)) = (left, right);
        let downward = joined(&left.1[is_left_turned as usize], &right.1[is_right_turned as usize]);
        let upward = joined(&right.1[!is_right_turned as usize], &left.1[!is_left_turned as usize]);
        (own.0.clone(), [downward, upward])
    }
}

/// Marks a forest that was made by [`LinkCut::sums`](super::LinkCut::sums), as in `LinkCut<i64, SubtreeSums>`.
#[derive(Clone, Copy, Debug)]
pub struct SubtreeSums;

#[derive(Clone, Copy)]
pub struct Sums<T> {
    pub value: T,
    /// Of the splay subtree.
    pub path: i128,
    /// Of the splay subtree, with all that hangs from it.
    pub whole: i128,
}

impl<T: Number<Wide = i128>> Totals<T> for SubtreeSums {
    type Kept = Sums<T>;

    fn value(kept: &Sums<T>) -> &T {
        &kept.value
    }

    fn set(kept: &mut Sums<T>, value: T) {
        kept.whole += summand(value) - kept.value.to_wide();
        kept.value = value;
    }

    fn path(kept: &Sums<T>) -> T {
        narrowed(kept.path)
    }

    #[inline(always)]
    fn pulled(&self, own: &Sums<T>, left: Child<Sums<T>>, right: Child<Sums<T>>) -> Sums<T> {
        Sums { path: left.0.path + own.value.to_wide() + right.0.path, ..*own }
    }

    fn whole(kept: &Sums<T>) -> i128 {
        kept.whole
    }

    fn add_to_whole(kept: &mut Sums<T>, amount: i128) {
        kept.whole += amount;
    }
}
