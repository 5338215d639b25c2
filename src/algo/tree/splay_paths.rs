//! A forest split into paths, each a splay tree in order of depth.

use crate::algo::algebra::Additive;

#[derive(Clone)]
pub struct SplayPaths<T, F> {
    /// Node 0 stands for none, and holds the identity.
    pub nodes: Vec<Node<T>>,
    pub subtrees: Option<Subtrees<T>>,
    combine: F,
}

#[derive(Clone)]
pub struct Node<T> {
    pub value: T,
    /// The splay subtree combined downward, and upward.
    pub totals: [T; 2],
    /// For a splay tree's root, the vertex above its path.
    pub parent: u32,
    pub children: [u32; 2],
    owes_reversal: bool,
}

/// What a forest of sums keeps besides.
#[derive(Clone)]
pub struct Subtrees<T> {
    pub sums: Vec<Sums<T>>,
    /// The two steps that are compiled for sums: `pull`, and then `rehang`.
    pull: Pull<T>,
    rehang: fn(&mut [Sums<T>], [usize; 3]),
}

type Pull<T> = fn(&mut [Node<T>], &mut [Sums<T>], usize);

#[derive(Clone, Copy)]
pub struct Sums<T> {
    /// Of the subtrees that hang from a node, off its path.
    pub hanging: T,
    /// Of its splay subtree, with all that hangs from that.
    whole: T,
}

impl<T: Additive> Subtrees<T> {
    pub fn new(values: impl Iterator<Item = T>) -> Self {
        Subtrees {
            sums: values.map(|whole| Sums { hanging: T::default(), whole }).collect(),
            pull: |nodes, sums, node| {
                let Node { value, children: [left, right], .. } = nodes[node];
                let (left, right) = (left as usize, right as usize);
                nodes[node].totals = [nodes[left].totals[0] + value + nodes[right].totals[0]; 2];
                sums[node].whole =
                    sums[left].whole + value + sums[node].hanging + sums[right].whole;
            },
            rehang: |sums, [node, added, removed]| {
                sums[node].hanging = sums[node].hanging - sums[removed].whole + sums[added].whole;
            },
        }
    }
}

impl<T: Clone, F: Fn(T, T) -> T> SplayPaths<T, F> {
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let node = |value: T| {
            let totals = [value.clone(), value.clone()];
            Node { value, totals, parent: 0, children: [0, 0], owes_reversal: false }
        };
        SplayPaths {
            nodes: [identity].into_iter().chain(values).map(node).collect(),
            subtrees: None,
            combine,
        }
    }

    /// Makes the way from the root to `node` one path, with `node` on top of its splay tree. Gives the node at
    /// which the climb met the root's path.
    pub fn expose(&mut self, node: usize) -> usize {
        let (mut at, mut below) = (node, 0);
        while at != 0 {
            self.raise(at);
            let dropped = std::mem::replace(&mut self.nodes[at].children[1], below as u32);
            self.rehang(at, dropped as usize, below);
            self.pull(at);
            (at, below) = (self.nodes[at].parent as usize, at);
        }
        self.splay(node);
        below
    }

    /// Notes that one splay tree starts to hang from `node`, and that another stops.
    pub fn rehang(&mut self, node: usize, added: usize, removed: usize) {
        if let Some(subtrees) = &mut self.subtrees {
            (subtrees.rehang)(&mut subtrees.sums, [node, added, removed]);
        }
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
        let node = &mut self.nodes[node];
        node.children.swap(0, 1);
        node.totals.swap(0, 1);
        node.owes_reversal ^= true;
    }

    #[inline(always)]
    pub fn settle(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].owes_reversal) {
            for child in self.nodes[node].children {
                self.flip(child as usize);
            }
        }
    }

    #[inline(always)]
    pub fn pull(&mut self, node: usize) {
        if let Some(subtrees) = &mut self.subtrees {
            return (subtrees.pull)(&mut self.nodes, &mut subtrees.sums, node);
        }
        let Node { value, children, .. } = &self.nodes[node];
        let (left, right) =
            (&self.nodes[children[0] as usize].totals, &self.nodes[children[1] as usize].totals);
        let joined = |first: &T, last: &T| {
            (self.combine)((self.combine)(first.clone(), value.clone()), last.clone())
        };
        self.nodes[node].totals = [joined(&left[0], &right[0]), joined(&right[1], &left[1])];
    }
}
