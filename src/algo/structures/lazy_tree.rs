//! Lazy segment tree: its nodes, together with the operations that they are under.

use super::cover::{cover, cover_back};
use super::lazy_nodes::{LazyNodes, Span};
use super::rules::{Algebra, Rules};
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range of values `T` while ranges get updates `U`. Methods take O(log n).
///
/// # Panics
/// Each method, out of range. Those that combine, if the tree was made with no `combine`.
///
/// ```
/// use ricochet::algo::LazyTree;
///
/// let mut sums = LazyTree::add_sum([1, 2, 3, 4]);
/// sums.apply(1..=2, 10);
/// assert_eq!(sums.query(..3), 26);
///
/// // Count the lamps that are on, and switch ranges of them.
/// let switch = |flips, on, len| if flips { len - on } else { on };
/// let mut lamps = LazyTree::new([0, 1, 0], 0, false, |a, b| a + b, switch, |f, g| f ^ g);
/// lamps.apply(.., true);
/// assert_eq!(lamps.query(..), 2);
/// ```
#[doc(alias("lazy segment tree", "lazy propagation"))]
#[doc(alias("느리게 갱신되는 세그먼트 트리", "레이지 세그"))]
#[derive(Clone)]
pub struct LazyTree<T, U = T, C = fn(T, T) -> T, A = fn(U, T, usize) -> T, K = fn(U, U) -> U> {
    tree: LazyNodes<T, U>,
    len: usize,
    rules: Rules<C, A, K>,
    pub(super) walks: Option<Walks<T, U>>,
}

/// A preset's `apply` and `query`. Its rules are pointers, so that its type has a name; these have them inlined.
type Walks<T, U> = (fn(&mut LazyNodes<T, U>, Span, U), fn(&LazyNodes<T, U>, Span) -> T);

impl<T: Clone + Default, U: Clone> LazyTree<T, U> {
    /// Builds a tree that updates ranges and reads single values, and so needs no `combine`, in O(n).
    /// The other arguments are those of [`new`](Self::new), and the `len` that `act` gets is always 1.
    ///
    /// ```
    /// use ricochet::algo::LazyTree;
    ///
    /// let mut floors = LazyTree::with_updates([5, 1, 4], 0, |low, value, _| low.max(value), i32::max);
    /// floors.apply(1.., 3);
    /// assert_eq!((floors.get(1), floors.get(2)), (3, 4));
    /// ```
    #[doc(alias("dual segment tree", "range update point query"))]
    #[allow(clippy::type_complexity)]
    pub fn with_updates<K: Fn(U, U) -> U>(
        values: impl IntoIterator<Item = T>,
        no_update: U,
        act: impl Fn(U, T, usize) -> T,
        compose: K,
    ) -> LazyTree<T, U, impl Fn(T, T) -> T, impl Fn(U, T, usize) -> T, K> {
        let at_leaves =
            move |update, value, len| if len == 1 { act(update, value, 1) } else { value };
        let mut lazy =
            LazyTree::new(values, T::default(), no_update, |_, _| T::default(), at_leaves, compose);
        lazy.tree.does_combine = false;
        lazy
    }
}

impl<T: Clone, U: Clone, C, A, K> LazyTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    /// Builds the tree in O(n). `combine` is associative, and `identity` changes nothing in it.
    /// `act(update, value, len)` updates a value that combines `len` items, and `no_update` changes
    /// nothing in it. `compose(newer, older)` is the update that does both, the older first.
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        no_update: U,
        combine: C,
        act: A,
        compose: K,
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let (len, leaves) = (values.len(), values.len().next_power_of_two());
        let nodes = vec![(identity.clone(), no_update.clone()); 2 * leaves];
        let mut tree = LazyNodes { nodes, identity, no_update, does_combine: true };
        let rules = Rules { combine, act, compose };
        for (at, value) in values.into_iter().enumerate() {
            tree.nodes[leaves + at].0 = value;
        }
        for node in (1..leaves).rev() {
            tree.pull(node, &rules);
        }
        LazyTree { tree, len, rules, walks: None }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Updates every value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: U) {
        let span = self.leaf_ends(range);
        match self.walks {
            Some((apply, _)) => apply(&mut self.tree, span, update),
            None => self.tree.apply(span, update, &self.rules),
        }
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        self.assert_combines();
        match self.walks {
            Some((_, query)) => query(&self.tree, self.leaf_ends(range)),
            None => self.tree.query(self.leaf_ends(range), &self.rules),
        }
    }

    /// The value at one position.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        if self.walks.is_some() {
            return self.query(checked(at, self.len)..=at);
        }
        self.tree.get(self.tree.nodes.len() / 2 + checked(at, self.len), &self.rules)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let (start, end) = self.open(checked(at, self.len)..=at);
        self.tree.nodes[start].0 = value;
        self.tree.close((start, end), &self.rules);
    }

    /// The greatest `end` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[track_caller]
    pub fn extend_right(&mut self, start: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        self.assert_combines();
        let (start, end) = self.open(start..);
        let mut total = self.tree.identity.clone();
        let mut takes = |lazy: &Self, node: usize| {
            let longer = lazy.rules.combine(total.clone(), lazy.tree.nodes[node].0.clone());
            let does_fit = fits(&longer);
            if does_fit {
                total = longer;
            }
            does_fit
        };
        let Some((mut node, top)) = cover(start, end).find(|&(node, _)| !takes(self, node)) else {
            return self.len;
        };
        for height in (1..=top).rev() {
            self.tree.push_down(node, height, &self.rules);
            node = 2 * node + takes(self, 2 * node) as usize;
        }
        node - self.tree.nodes.len() / 2
    }

    /// The least `start` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[track_caller]
    pub fn extend_left(&mut self, end: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        self.assert_combines();
        let (start, end) = self.open(..end);
        let mut total = self.tree.identity.clone();
        let mut takes = |lazy: &Self, node: usize| {
            let longer = lazy.rules.combine(lazy.tree.nodes[node].0.clone(), total.clone());
            let does_fit = fits(&longer);
            if does_fit {
                total = longer;
            }
            does_fit
        };
        let Some((mut node, top)) = cover_back(start, end).find(|&(node, _)| !takes(self, node))
        else {
            return 0;
        };
        for height in (1..=top).rev() {
            self.tree.push_down(node, height, &self.rules);
            node = 2 * node + !takes(self, 2 * node + 1) as usize;
        }
        node + 1 - start
    }

    #[track_caller]
    fn assert_combines(&self) {
        assert!(self.tree.does_combine, "this tree was made with no `combine`");
    }

    #[track_caller]
    fn leaf_ends(&self, range: impl RangeBounds<usize>) -> Span {
        let (start, end) = ends(range, self.len);
        (start + self.tree.nodes.len() / 2, end + self.tree.nodes.len() / 2)
    }

    #[track_caller]
    fn open(&mut self, range: impl RangeBounds<usize>) -> Span {
        let span = self.leaf_ends(range);
        self.tree.open(span, &self.rules);
        span
    }
}

impl<T: Clone + Debug, U: Clone, C, A, K> Debug for LazyTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|at| self.get(at))).finish()
    }
}
