//! A spanning forest that prefers the edges that last longest, as an anti-monopoly tree (Ding, Gu and Sun). It is
//! not the forest itself, but one with the same earliest expiry between any two vertices. That leaves it free to
//! lift any vertex that has most of its parent's subtree, so its paths stay O(log n) long, amortised.

use super::NONE;

pub struct ExpiringForest {
    nodes: Vec<Node>,
    pub tree_count: usize,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    /// That of the edge to the parent, or 0 for a root.
    expiry: u32,
    /// Of the subtree.
    size: u32,
    sum: i128,
}

impl ExpiringForest {
    pub fn new(values: impl Iterator<Item = i128>) -> Self {
        let nodes =
            Vec::from_iter(values.map(|sum| Node { parent: NONE, expiry: 0, size: 1, sum }));
        ExpiringForest { tree_count: nodes.len(), nodes }
    }

    /// Adds an edge, in place of one that expires earlier if it closes a cycle. An expiry is positive.
    pub fn link(&mut self, a: usize, b: usize, expiry: u32) {
        if a == b {
            return;
        }
        if let Some(weakest) = self.weakest_between(a, b) {
            if self.nodes[weakest].expiry >= expiry {
                return;
            }
            self.detach(weakest);
        }
        while self.nodes[a].parent != NONE {
            self.lift(a);
        }
        let Node { size, sum, .. } = self.nodes[a];
        (self.nodes[a].parent, self.nodes[a].expiry) = (b as u32, expiry);
        self.change_upward(b, size as i32, sum);
        self.tree_count -= 1;
    }

    /// Removes the edge that expires next. No other edge can take its place, or that would have done so already.
    pub fn cut(&mut self, a: usize, b: usize, expiry: u32) {
        if let Some(weakest) = self.weakest_between(a, b) {
            if self.nodes[weakest].expiry == expiry {
                self.detach(weakest);
            }
        }
    }

    pub fn add(&mut self, vertex: usize, amount: i128) {
        self.root(vertex);
        self.change_upward(vertex, 0, amount);
    }

    pub fn is_connected(&mut self, a: usize, b: usize) -> bool {
        a == b || self.weakest_between(a, b).is_some()
    }

    /// The sum of a vertex's whole tree.
    pub fn sum(&mut self, vertex: usize) -> i128 {
        let root = self.root(vertex);
        self.nodes[root].sum
    }

    /// Finds the root, and shortens the way to it.
    fn root(&mut self, mut vertex: usize) -> usize {
        while let Some(parent) = self.nodes.get(self.nodes[vertex].parent as usize) {
            if 3 * self.nodes[vertex].size as u64 > 2 * parent.size as u64 {
                self.lift(vertex);
            } else {
                vertex = self.nodes[vertex].parent as usize;
            }
        }
        vertex
    }

    /// The lower end of the edge that expires first between two vertices, if there is any edge.
    fn weakest_between(&mut self, mut a: usize, mut b: usize) -> Option<usize> {
        self.root(a);
        self.root(b);
        let mut weakest: Option<usize> = None;
        while a != b {
            if self.nodes[a].size > self.nodes[b].size {
                (a, b) = (b, a);
            }
            let Node { parent, expiry, .. } = self.nodes[a];
            if parent == NONE {
                return None;
            }
            if weakest.map_or(true, |weakest| expiry < self.nodes[weakest].expiry) {
                weakest = Some(a);
            }
            a = parent as usize;
        }
        weakest
    }

    /// Hangs a vertex from its grandparent. If its own edge outlasts its parent's, the parent then hangs from it.
    fn lift(&mut self, vertex: usize) {
        let lower = self.nodes[vertex];
        let upper = self.nodes[lower.parent as usize];
        let mut rest = Node { size: upper.size - lower.size, sum: upper.sum - lower.sum, ..upper };
        if lower.expiry > upper.expiry {
            (rest.parent, rest.expiry) = (vertex as u32, lower.expiry);
            self.nodes[vertex] = upper;
        } else {
            self.nodes[vertex].parent = upper.parent;
        }
        self.nodes[lower.parent as usize] = rest;
    }

    fn detach(&mut self, vertex: usize) {
        let Node { parent, size, sum, .. } = self.nodes[vertex];
        (self.nodes[vertex].parent, self.nodes[vertex].expiry) = (NONE, 0);
        self.change_upward(parent as usize, -(size as i32), -sum);
        self.tree_count += 1;
    }

    fn change_upward(&mut self, mut vertex: usize, size: i32, sum: i128) {
        while let Some(node) = self.nodes.get_mut(vertex) {
            (node.size, node.sum) = (node.size.wrapping_add_signed(size), node.sum + sum);
            vertex = node.parent as usize;
        }
    }
}
