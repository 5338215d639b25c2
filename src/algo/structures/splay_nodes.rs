//! The nodes of splay trees over sequences. Whatever is touched is rotated to the top, which keeps
//! the depth logarithmic on average, and two such moves leave any range as one subtree.

use super::rules::Algebra;

/// The node that stands for a missing one. Its total is the identity.
pub const NONE: usize = 0;

#[derive(Clone)]
pub struct Node<T, U> {
    pub value: T,
    /// The subtree combined, as it is before a pending reversal.
    pub total: T,
    /// The update that `total` has had, but `value` and the children have not.
    pub pending: Option<U>,
    pub children: [u32; 2],
    pub parent: u32,
    /// Twice the subtree's size, plus 1 if it has yet to be reversed. One word keeps nodes small.
    size_and_flip: u32,
}

impl<T: Clone, U> Node<T, U> {
    pub fn new(value: T, size: u32) -> Self {
        let (total, children) = (value.clone(), [0, 0]);
        Node { value, total, pending: None, children, parent: 0, size_and_flip: 2 * size }
    }

    pub fn size(&self) -> usize {
        self.size_and_flip as usize / 2
    }

    pub fn is_flipped(&self) -> bool {
        self.size_and_flip % 2 == 1
    }

    pub fn flip(&mut self) {
        self.size_and_flip ^= 1;
    }
}

/// Which totals are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Totals {
    Unused,
    /// Nothing has been reversed yet.
    Forward,
    Commutative,
    BothWays,
}

#[derive(Clone)]
pub struct SplayNodes<T, U, R> {
    pub nodes: Vec<Node<T, U>>,
    /// Each subtree combined from right to left. Empty unless the totals are kept both ways.
    pub backward: Vec<T>,
    pub totals: Totals,
    /// The node whose handle is 0.
    pub first: usize,
    pub rules: R,
}

impl<T: Clone, U: Clone, R: Algebra<T, U>> SplayNodes<T, U, R> {
    pub fn child(&self, node: usize, side: usize) -> usize {
        self.nodes[node].children[side] as usize
    }

    pub fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    /// The node of this rank in a subtree, and its depth there. The nodes on the way are pushed down.
    #[inline(always)]
    pub fn find(&mut self, top: usize, mut rank: usize) -> (usize, u32) {
        let (mut node, mut depth) = (top, 0);
        loop {
            self.push_down(node);
            let before = self.nodes[self.child(node, 0)].size();
            if rank == before {
                return (node, depth);
            }
            let side = (rank > before) as usize;
            rank -= side * (before + 1);
            (node, depth) = (self.child(node, side), depth + 1);
        }
    }

    /// Rotates the node of this rank to the top of a subtree, and gives it. The caller attaches it.
    pub fn splay(&mut self, top: usize, rank: usize) -> usize {
        let (node, depth) = self.find(top, rank);
        // `below` is the child of `parent` whose place `node` has taken.
        let (mut below, mut parent) = (node, self.parent(node));
        for _ in 0..depth / 2 {
            let grandparent = self.parent(parent);
            let above = self.parent(grandparent);
            let (side, upper_side) = (self.side(parent, below), self.side(grandparent, parent));
            self.rotate([node, parent][(side == upper_side) as usize], grandparent, upper_side);
            self.rotate(node, parent, side);
            (below, parent) = (grandparent, above);
        }
        if depth % 2 == 1 {
            self.rotate(node, parent, self.side(parent, below));
        }
        node
    }

    /// Makes `child` a child of `parent`, recomputes that, and gives it.
    #[inline(always)]
    pub fn attach(&mut self, parent: usize, side: usize, child: usize) -> usize {
        self.link(parent, side, child);
        self.pull(parent);
        parent
    }

    #[inline(always)]
    pub fn update(&mut self, at: usize, update: &U) {
        if at == NONE {
            return;
        }
        let (node, rules) = (&mut self.nodes[at], &self.rules);
        if self.totals != Totals::Unused {
            node.total = rules.act(update.clone(), node.total.clone(), node.size());
        }
        if self.totals == Totals::BothWays {
            self.backward[at] = rules.act(update.clone(), self.backward[at].clone(), node.size());
        }
        node.pending = Some(match node.pending.take() {
            Some(older) => rules.compose(update.clone(), older),
            None => update.clone(),
        });
    }

    /// Passes on what is pending. Totals that are kept both ways are then stale, until it is pulled.
    #[inline(always)]
    pub fn push_down(&mut self, at: usize) {
        // With no branch, since a reversal is as likely as not.
        let node = &mut self.nodes[at];
        let flip = node.size_and_flip % 2;
        let children = [node.children[flip as usize], node.children[1 - flip as usize]];
        node.children = children;
        node.size_and_flip -= flip;
        for child in children {
            self.nodes[child as usize].size_and_flip ^= flip;
            // The rotations will need it. Read now, its cache miss overlaps with those of the descent.
            if self.totals == Totals::BothWays && !std::mem::needs_drop::<T>() {
                std::hint::black_box(self.backward[child as usize].clone());
            }
        }
        if let Some(update) = self.nodes[at].pending.take() {
            self.update(children[0] as usize, &update);
            self.update(children[1] as usize, &update);
            self.nodes[at].value = self.rules.act(update, self.nodes[at].value.clone(), 1);
        }
    }

    /// Recomputes a node that has nothing pending.
    #[inline(always)]
    pub fn pull(&mut self, node: usize) {
        let (left, right) = (self.child(node, 0), self.child(node, 1));
        let size = 1 + self.nodes[left].size() + self.nodes[right].size();
        let around = |before: T, after: T| {
            self.rules.combine(self.rules.combine(before, self.nodes[node].value.clone()), after)
        };
        if self.totals == Totals::BothWays {
            let forward = around(self.total(left, false), self.total(right, false));
            self.backward[node] = around(self.total(right, true), self.total(left, true));
            self.nodes[node].total = forward;
        } else if self.totals != Totals::Unused {
            self.nodes[node].total =
                around(self.nodes[left].total.clone(), self.nodes[right].total.clone());
        }
        self.nodes[node].size_and_flip = 2 * size as u32;
    }

    /// A subtree combined, in either direction.
    #[inline(always)]
    pub fn total(&self, at: usize, is_backward: bool) -> T {
        let node = &self.nodes[at];
        if self.totals != Totals::BothWays {
            return node.total.clone();
        }
        [&node.total, &self.backward[at]][(is_backward != node.is_flipped()) as usize].clone()
    }

    pub fn side(&self, parent: usize, child: usize) -> usize {
        (self.child(parent, 1) == child) as usize
    }

    #[inline(always)]
    pub fn link(&mut self, parent: usize, side: usize, child: usize) {
        self.nodes[parent].children[side] = child as u32;
        self.nodes[child].parent = parent as u32;
    }

    /// Lifts `node` over `parent`, on whose `side` it is.
    #[inline(always)]
    fn rotate(&mut self, node: usize, parent: usize, side: usize) {
        self.attach(parent, side, self.child(node, 1 - side));
        self.link(node, 1 - side, parent);
    }
}
