//! A forest split into paths, each a splay tree in order of depth.

use super::totals::Totals;

#[derive(Clone)]
pub struct SplayPaths<T, F: Totals<T>> {
    /// Node 0 stands for none, and holds the identity.
    pub nodes: Vec<Node<F::Kept>>,
    totals: F,
}

#[derive(Clone)]
pub struct Node<K> {
    pub kept: K,
    /// For a splay tree's root, the vertex above its path.
    pub parent: u32,
    pub children: [u32; 2],
    /// Whether its own children and totals have yet to be swapped, and those of all below it.
    owes_reversal: bool,
}

impl<T, F: Totals<T>> SplayPaths<T, F> {
    /// A lone node for each, after that of the identity.
    pub fn new(kept: impl Iterator<Item = F::Kept>, totals: F) -> Self {
        let node = |kept| Node { kept, parent: 0, children: [0, 0], owes_reversal: false };
        SplayPaths { nodes: kept.map(node).collect(), totals }
    }

    /// Makes the way from the root to `node` one path, with `node` on top of its splay tree. Gives the node at
    /// which the climb met the root's path.
    pub fn expose(&mut self, node: usize) -> usize {
        let (mut at, mut below) = (node, 0);
        while at != 0 {
            self.raise(at);
            self.nodes[at].children[1] = below as u32;
            self.pull(at);
            (at, below) = (self.nodes[at].parent as usize, at);
        }
        self.splay(node);
        below
    }

    /// Hangs the top of one tree from the top of another.
    pub fn attach(&mut self, node: usize, parent: usize) {
        self.nodes[node].parent = parent as u32;
        let gained = self.whole(node);
        F::add_to_whole(&mut self.nodes[parent].kept, gained);
    }

    /// Cuts off all that is above an exposed node, and says whether there was any.
    pub fn detach(&mut self, node: usize) -> bool {
        let above = std::mem::take(&mut self.nodes[node].children[0]) as usize;
        self.nodes[above].parent = 0;
        let lost = self.whole(above);
        F::add_to_whole(&mut self.nodes[node].kept, -lost);
        self.pull(node);
        above != 0
    }

    pub fn whole(&self, node: usize) -> i128 {
        F::whole(&self.nodes[node].kept)
    }

    pub fn splay(&mut self, node: usize) {
        self.raise(node);
        self.pull(node);
    }

    /// Splays a node, and leaves its totals out of date.
    fn raise(&mut self, node: usize) {
        self.settle(node);
        while let Some(parent) = self.splay_parent(node) {
            let grandparent = self.splay_parent(parent);
            if let Some(grandparent) = grandparent {
                self.settle(grandparent);
            }
            self.settle(parent);
            self.settle(node);
            if let Some(grandparent) = grandparent {
                let is_straight = self.side(parent, node) == self.side(grandparent, parent);
                self.rotate(if is_straight { parent } else { node });
            }
            self.rotate(node);
        }
    }

    #[inline(always)]
    fn rotate(&mut self, node: usize) {
        let parent = self.nodes[node].parent as usize;
        let (side, above) = (self.side(parent, node), self.nodes[parent].parent);
        for child in &mut self.nodes[above as usize].children {
            *child = if *child == parent as u32 { node as u32 } else { *child };
        }
        let moved = std::mem::replace(&mut self.nodes[node].children[1 - side], parent as u32);
        self.nodes[parent].children[side] = moved;
        self.nodes[moved as usize].parent = parent as u32;
        self.nodes[parent].parent = node as u32;
        self.nodes[node].parent = above;
        let (rest, lower) = (self.whole(parent) - self.whole(node), self.whole(node));
        let lost = lower - self.whole(moved as usize);
        F::add_to_whole(&mut self.nodes[node].kept, rest);
        F::add_to_whole(&mut self.nodes[parent].kept, -lost);
        self.pull(parent);
    }

    /// Its parent, unless it is the root of a splay tree.
    fn splay_parent(&self, node: usize) -> Option<usize> {
        let parent = self.nodes[node].parent as usize;
        (self.nodes[parent].children[self.side(parent, node)] == node as u32).then_some(parent)
    }

    fn side(&self, parent: usize, child: usize) -> usize {
        (self.nodes[parent].children[1] == child as u32) as usize
    }

    pub fn flip(&mut self, node: usize) {
        self.nodes[node].owes_reversal ^= true;
    }

    /// Passes a reversal down, and leaves the node's totals out of date.
    #[inline(always)]
    pub fn settle(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].owes_reversal) {
            self.nodes[node].children.swap(0, 1);
            for child in self.nodes[node].children {
                self.flip(child as usize);
            }
        }
    }

    #[inline(always)]
    pub fn pull(&mut self, node: usize) {
        let Node { kept, children, .. } = &self.nodes[node];
        let child = |side: usize| {
            let child = &self.nodes[children[side] as usize];
            (&child.kept, child.owes_reversal)
        };
        self.nodes[node].kept = self.totals.pulled(kept, child(0), child(1));
    }
}
