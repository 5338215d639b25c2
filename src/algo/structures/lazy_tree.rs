//! Lazy segment tree. An update stops at the nodes that cover its range, and waits there until a
//! later one has to pass. A query changes nothing: on its way up, it applies what is waiting above.

use super::cover::{cover, cover_back};
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range of values `T` while ranges get updates `U`. Methods take O(log n).
///
/// # Panics
/// Each method, out of range.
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
#[derive(Clone)]
pub struct LazyTree<T, U = T, C = fn(T, T) -> T, A = fn(U, T, usize) -> T, K = fn(U, U) -> U> {
    /// A node's value, and the update that its children have yet to get.
    nodes: Vec<(T, U)>,
    len: usize,
    identity: T,
    no_update: U,
    combine: C,
    act: A,
    compose: K,
}

impl<T: Clone, U: Clone, C, A, K> LazyTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    /// O(n). `combine` is associative, and `identity` changes nothing in it.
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
        let mut tree = LazyTree { nodes, len, identity, no_update, combine, act, compose };
        for (at, value) in values.into_iter().enumerate() {
            tree.nodes[leaves + at].0 = value;
        }
        for node in (1..leaves).rev() {
            tree.pull(node);
        }
        tree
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
        let (start, end) = self.open(range);
        for (node, height) in cover(start, end) {
            self.update(node, height, &update);
        }
        self.close(start, end);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = self.leaf_ends(range);
        let middle = middle(start, end);
        let mut left = self.identity.clone();
        for (node, height) in cover(start, middle) {
            let reach = (node + 1) << height;
            left = (self.combine)(left, self.nodes[node].0.clone());
            left = self.lift(left, start, reach - start, height..reach.trailing_zeros());
        }
        let mut right = self.identity.clone();
        for (node, height) in cover_back(middle, end) {
            let reach = node << height;
            right = (self.combine)(self.nodes[node].0.clone(), right);
            right = self.lift(right, end - 1, end - reach, height..reach.trailing_zeros());
        }
        let total = (self.combine)(left, right);
        self.lift(total, start, end - start, middle.trailing_zeros()..self.height())
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        self.query(checked(at, self.len)..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let (start, end) = self.open(checked(at, self.len)..=at);
        self.nodes[start].0 = value;
        self.close(start, end);
    }

    /// The greatest `end` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[track_caller]
    pub fn extend_right(&mut self, start: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        let (start, end) = self.open(start..);
        let mut total = self.identity.clone();
        let mut takes = |tree: &Self, node: usize| {
            let longer = (tree.combine)(total.clone(), tree.nodes[node].0.clone());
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
            self.push_down(node, height);
            node = 2 * node + takes(self, 2 * node) as usize;
        }
        node - self.nodes.len() / 2
    }

    /// The least `start` for which `query(start..end)` fits. Once `fits` fails, it must keep failing.
    #[track_caller]
    pub fn extend_left(&mut self, end: usize, mut fits: impl FnMut(&T) -> bool) -> usize {
        let (start, end) = self.open(..end);
        let mut total = self.identity.clone();
        let mut takes = |tree: &Self, node: usize| {
            let longer = (tree.combine)(tree.nodes[node].0.clone(), total.clone());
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
            self.push_down(node, height);
            node = 2 * node + !takes(self, 2 * node + 1) as usize;
        }
        node + 1 - start
    }

    fn height(&self) -> u32 {
        self.nodes.len().ilog2() - 1
    }

    #[track_caller]
    fn leaf_ends(&self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (start, end) = ends(range, self.len);
        (start + self.nodes.len() / 2, end + self.nodes.len() / 2)
    }

    /// Applies to `len` combined items what waits in the parents of `leaf`'s ancestors of `heights`.
    fn lift(&self, mut value: T, leaf: usize, len: usize, heights: std::ops::Range<u32>) -> T {
        for height in heights.take_while(|_| len > 0) {
            value = (self.act)(self.nodes[leaf >> height >> 1].1.clone(), value, len);
        }
        value
    }

    /// Clears what waits in the nodes that an end of the range cuts, and gives the ends as leaves.
    #[track_caller]
    fn open(&mut self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let (start, end) = self.leaf_ends(range);
        for (leaf, top) in self.cuts(start, end) {
            for height in (leaf.trailing_zeros() + 1..top + 1).rev() {
                self.push_down(leaf >> height, height);
            }
        }
        (start, end)
    }

    /// Recomputes the nodes that [`open`](Self::open) cleared.
    fn close(&mut self, start: usize, end: usize) {
        for (leaf, top) in self.cuts(start, end).into_iter().rev() {
            for height in leaf.trailing_zeros() + 1..top + 1 {
                self.pull(leaf >> height);
            }
        }
    }

    /// Each end, and the height up to which the nodes that it cuts are its own to handle.
    fn cuts(&self, start: usize, end: usize) -> [(usize, u32); 2] {
        let shared = (start ^ end | 1).ilog2().max(start.trailing_zeros());
        [(start, self.height()), (end, shared.min(self.height()))]
    }

    #[inline(always)]
    fn update(&mut self, node: usize, height: u32, update: &U) {
        let (value, waiting) = &mut self.nodes[node];
        *value = (self.act)(update.clone(), value.clone(), 1 << height);
        *waiting = (self.compose)(update.clone(), waiting.clone());
    }

    #[inline(always)]
    fn push_down(&mut self, node: usize, height: u32) {
        let waiting = std::mem::replace(&mut self.nodes[node].1, self.no_update.clone());
        self.update(2 * node, height - 1, &waiting);
        self.update(2 * node + 1, height - 1, &waiting);
    }

    fn pull(&mut self, node: usize) {
        let (left, right) = (&self.nodes[2 * node].0, &self.nodes[2 * node + 1].0);
        self.nodes[node].0 = (self.combine)(left.clone(), right.clone());
    }
}

/// The number in `start..=end` with the most trailing zeros: the cover's nodes grow up to it.
fn middle(start: usize, end: usize) -> usize {
    let height = ((start - 1) ^ end).ilog2();
    end >> height << height
}

impl<T: Clone + Debug, U: Clone, C, A, K> Debug for LazyTree<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|at| self.query(at..=at))).finish()
    }
}
