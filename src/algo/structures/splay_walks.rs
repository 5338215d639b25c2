//! What is done to a whole splay tree: building it, reading it, and changing one range.

use super::rules::Algebra;
use super::splay_nodes::{Node, SplayNodes, Totals, NONE};

impl<T: Clone, U: Clone, R: Algebra<T, U>> SplayNodes<T, U, R> {
    /// A node alone.
    pub fn create(&mut self, value: T) -> usize {
        if self.totals == Totals::BothWays {
            self.backward.push(value.clone());
        }
        self.nodes.push(Node::new(value, 1));
        self.nodes.len() - 1
    }

    /// Makes a tree of the nodes `start..end`, and gives its root.
    pub fn build(&mut self, start: usize, end: usize) -> usize {
        if start == end {
            return NONE;
        }
        let middle = (start + end) / 2;
        let (left, right) = (self.build(start, middle), self.build(middle + 1, end));
        self.link(middle, 0, left);
        self.attach(middle, 1, right)
    }

    /// Gives `change` a range of a tree as one subtree, and puts the subtree that it returns in that
    /// place. Gives the new root.
    pub fn edit(
        &mut self,
        root: usize,
        (start, end): (usize, usize),
        change: impl FnOnce(&mut Self, usize) -> usize,
    ) -> usize {
        let after = (end < self.nodes[root].size()).then(|| self.splay(root, end));
        let rest = after.map_or(root, |after| self.child(after, 0));
        let before = (start > 0).then(|| self.splay(rest, start - 1));
        let part = before.map_or(rest, |before| self.child(before, 1));
        self.nodes[part].parent = NONE as u32;
        let mut root = change(self, part);
        if let Some(before) = before {
            root = self.attach(before, 1, root);
        }
        if let Some(after) = after {
            root = self.attach(after, 0, root);
        }
        self.nodes[root].parent = NONE as u32;
        root
    }

    /// Makes the node of this rank the root, and gives it.
    pub fn raise(&mut self, root: usize, rank: usize) -> usize {
        let node = self.splay(root, rank);
        self.pull(node);
        self.nodes[node].parent = NONE as u32;
        node
    }

    /// Whether a walk of so many steps in this tree must be paid for by a splay.
    pub fn is_deep(&self, root: usize, depth: u32) -> bool {
        depth > 3 * self.nodes[root].size().ilog2() / 2
    }

    /// The root of a node's tree, and the node's rank and depth in it.
    pub fn locate(&self, mut node: usize) -> (usize, usize, u32) {
        let (mut rank, mut depth) = (self.nodes[self.child(node, 0)].size(), 0);
        loop {
            let (size, parent) = (self.nodes[node].size(), self.parent(node));
            rank = [rank, size - 1 - rank][self.nodes[node].is_flipped() as usize];
            if parent == NONE {
                return (node, rank, depth);
            }
            rank += self.side(parent, node) * (self.nodes[parent].size() - size);
            (node, depth) = (parent, depth + 1);
        }
    }

    /// Passes everything that is pending in a tree down to its leaves, and recomputes it. `take` gets
    /// the values in order.
    pub fn refresh(&mut self, root: usize, mut take: impl FnMut(&T)) {
        let (mut from, mut node) = (NONE, root);
        while node != NONE {
            let is_new = from == self.parent(node);
            if is_new {
                self.push_down(node);
            }
            let (left, right) = (self.child(node, 0), self.child(node, 1));
            let mut next = if is_new { left } else { NONE };
            if next == NONE && (is_new || from == left) {
                take(&self.nodes[node].value);
                next = right;
            }
            if next == NONE {
                self.pull(node);
                next = self.parent(node);
            }
            (from, node) = (node, next);
        }
    }

    /// Only a reversal needs the backward totals, so the first one makes them.
    pub fn prepare_reversal(&mut self) {
        if self.totals == Totals::Forward {
            self.keep_both_ways();
        }
    }

    pub fn keep_both_ways(&mut self) {
        self.totals = Totals::BothWays;
        self.backward = vec![self.nodes[NONE].total.clone(); self.nodes.len()];
        for node in self.first..self.nodes.len() {
            if self.parent(node) == NONE {
                self.refresh(node, |_| {});
            }
        }
    }
}
