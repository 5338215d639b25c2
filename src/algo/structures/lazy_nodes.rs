//! The nodes of a lazy segment tree. An update stops at the nodes that cover its range, and waits there
//! until a later one has to pass. A query changes nothing: on its way up, it applies what is waiting above.

use super::cover::cover;
use super::rules::Algebra;

/// Half-open, in the numbers of the leaves' nodes.
pub type Span = (usize, usize);

#[derive(Clone)]
pub struct LazyNodes<T, U> {
    /// A node's value, and the update that its children have yet to get.
    pub nodes: Vec<(T, U)>,
    pub identity: T,
    pub no_update: U,
    /// If not, only the leaves' values mean anything.
    pub does_combine: bool,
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
        if self.does_combine {
            self.close((start, end), rules);
        }
    }

    /// Climbs from the first and the last leaf, and takes in each sibling between them. That is as likely as not, so
    /// the identity stands in for the others, and there is no branch.
    pub fn query(&self, (start, end): Span, rules: &impl Algebra<T, U>) -> T {
        if end - start < 2 {
            return if start == end { self.identity.clone() } else { self.get(start, rules) };
        }
        let (mut first, mut last, mut height) = (start, end - 1, 0);
        let (mut left, mut right) = (self.nodes[first].0.clone(), self.nodes[last].0.clone());
        while first ^ last > 1 {
            left =
                rules.combine(left, [&self.nodes[first | 1].0, &self.identity][first % 2].clone());
            right =
                rules.combine([&self.identity, &self.nodes[last & !1].0][last % 2].clone(), right);
            (first, last, height) = (first / 2, last / 2, height + 1);
            left = rules.act(self.nodes[first].1.clone(), left, ((first + 1) << height) - start);
            right = rules.act(self.nodes[last].1.clone(), right, end - (last << height));
        }
        self.lift(rules.combine(left, right), first, end - start, rules)
    }

    pub fn get(&self, leaf: usize, rules: &impl Algebra<T, U>) -> T {
        self.lift(self.nodes[leaf].0.clone(), leaf, 1, rules)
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

    /// Applies to `len` combined items what waits above `node`.
    fn lift(&self, mut value: T, mut node: usize, len: usize, rules: &impl Algebra<T, U>) -> T {
        while node > 1 {
            node /= 2;
            value = rules.act(self.nodes[node].1.clone(), value, len);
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
