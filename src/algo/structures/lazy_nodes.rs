//! The nodes of a lazy segment tree. An update stops at the nodes that cover its range, and waits there
//! until a later one has to pass. A query changes nothing: on its way up, it applies what is waiting above.

use super::cover::{cover, cover_back};
use super::rules::Algebra;
use std::ops::Range;

/// Half-open, in the numbers of the leaves' nodes.
pub type Span = (usize, usize);

#[derive(Clone)]
pub struct LazyNodes<T, U> {
    /// A node's value, and the update that its children have yet to get.
    pub nodes: Vec<(T, U)>,
    pub identity: T,
    pub no_update: U,
}

impl<T: Clone, U: Clone> LazyNodes<T, U> {
    pub fn apply(&mut self, (start, end): Span, update: U, rules: &impl Algebra<T, U>) {
        self.fetch((start, end));
        // As `open`, but a node that is about to be recomputed needs only the update that it passes on.
        for (leaf, top) in self.cuts((start, end)) {
            let lowest = leaf.trailing_zeros() + 1;
            for height in (lowest + 1..top + 1).rev() {
                let waiting =
                    std::mem::replace(&mut self.nodes[leaf >> height].1, self.no_update.clone());
                let child = leaf >> (height - 1);
                self.update(child ^ 1, height - 1, &waiting, rules);
                self.nodes[child].1 = rules.compose(waiting, self.nodes[child].1.clone());
            }
            if lowest <= top {
                self.push_down(leaf >> lowest, lowest, rules);
            }
        }
        for (node, height) in cover(start, end) {
            self.update(node, height, &update, rules);
        }
        self.close((start, end), rules);
    }

    pub fn query(&self, (start, end): Span, rules: &impl Algebra<T, U>) -> T {
        self.fetch((start, end));
        let middle = middle(start, end);
        let mut left = self.identity.clone();
        for (node, height) in cover(start, middle) {
            let reach = (node + 1) << height;
            left = rules.combine(left, self.nodes[node].0.clone());
            left = self.lift(left, start, reach - start, height..reach.trailing_zeros(), rules);
        }
        let mut right = self.identity.clone();
        for (node, height) in cover_back(middle, end) {
            let reach = node << height;
            right = rules.combine(self.nodes[node].0.clone(), right);
            right = self.lift(right, end - 1, end - reach, height..reach.trailing_zeros(), rules);
        }
        let total = rules.combine(left, right);
        self.lift(total, start, end - start, middle.trailing_zeros()..self.height(), rules)
    }

    pub fn get(&self, leaf: usize, rules: &impl Algebra<T, U>) -> T {
        self.lift(self.nodes[leaf].0.clone(), leaf, 1, 0..self.height(), rules)
    }

    /// Clears what waits in the nodes that an end of the span cuts.
    pub fn open(&mut self, span: Span, rules: &impl Algebra<T, U>) {
        for (leaf, top) in self.cuts(span) {
            for height in (leaf.trailing_zeros() + 1..top + 1).rev() {
                self.push_down(leaf >> height, height, rules);
            }
        }
    }

    /// Recomputes the nodes that [`open`](Self::open) cleared.
    pub fn close(&mut self, span: Span, rules: &impl Algebra<T, U>) {
        for (leaf, top) in self.cuts(span).into_iter().rev() {
            for height in leaf.trailing_zeros() + 1..top + 1 {
                self.pull(leaf >> height, rules);
            }
        }
    }

    #[inline(always)]
    pub fn push_down(&mut self, node: usize, height: u32, rules: &impl Algebra<T, U>) {
        let waiting = std::mem::replace(&mut self.nodes[node].1, self.no_update.clone());
        self.update(2 * node, height - 1, &waiting, rules);
        self.update(2 * node + 1, height - 1, &waiting, rules);
    }

    pub fn pull(&mut self, node: usize, rules: &impl Algebra<T, U>) {
        let (left, right) = (&self.nodes[2 * node].0, &self.nodes[2 * node + 1].0);
        self.nodes[node].0 = rules.combine(left.clone(), right.clone());
    }

    /// Reads the lowest nodes at both ends. They miss the cache, and so do that at once, not one by one.
    #[inline(always)]
    fn fetch(&self, (start, end): Span) {
        if !std::mem::needs_drop::<T>() && self.nodes.len() > 1 << 16 {
            for height in 0..10 {
                for leaf in [start.min(end - 1), end - 1] {
                    std::hint::black_box(self.nodes[leaf >> height].0.clone());
                }
            }
        }
    }

    fn height(&self) -> u32 {
        self.nodes.len().ilog2() - 1
    }

    /// Applies to `len` combined items what waits in the parents of `leaf`'s ancestors of `heights`.
    #[inline(always)]
    fn lift(
        &self,
        mut value: T,
        leaf: usize,
        len: usize,
        heights: Range<u32>,
        rules: &impl Algebra<T, U>,
    ) -> T {
        for height in heights.take_while(|_| len > 0) {
            value = rules.act(self.nodes[leaf >> height >> 1].1.clone(), value, len);
        }
        value
    }

    /// Each end, and the height up to which the nodes that it cuts are its own to handle.
    fn cuts(&self, (start, end): Span) -> [(usize, u32); 2] {
        let shared = (start ^ end | 1).ilog2().max(start.trailing_zeros());
        [(start, self.height()), (end, shared.min(self.height()))]
    }

    #[inline(always)]
    fn update(&mut self, node: usize, height: u32, update: &U, rules: &impl Algebra<T, U>) {
        let (value, waiting) = &mut self.nodes[node];
        *value = rules.act(update.clone(), value.clone(), 1 << height);
        *waiting = rules.compose(update.clone(), waiting.clone());
    }
}

/// The number in `start..=end` with the most trailing zeros: the cover's nodes grow up to it.
fn middle(start: usize, end: usize) -> usize {
    let height = ((start - 1) ^ end).ilog2();
    end >> height << height
}
