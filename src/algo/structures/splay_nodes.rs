//! The nodes of a splay tree over a sequence. Whatever is touched is rotated to the top, which keeps
//! the depth logarithmic on average, and two such moves leave any range as one subtree.

use super::rules::Rules;

/// The node that stands for none. The next two are guards, before and after all items.
pub const NONE: usize = 0;
pub const FIRST_ITEM: usize = 3;

#[derive(Clone)]
pub struct Node<T, U> {
    pub value: T,
    /// The subtree combined forward, and backward.
    pub totals: [T; 2],
    /// What its own value and its children have yet to get.
    pub waiting: Option<U>,
    pub owes_reversal: bool,
    /// 0 once it is removed.
    pub size: u32,
    pub parent: u32,
    pub children: [u32; 2],
}

#[derive(Clone)]
pub struct SplayNodes<T, U, C, A, K> {
    pub nodes: Vec<Node<T, U>>,
    pub root: usize,
    pub rules: Rules<C, A, K>,
    /// Then the two totals are one.
    pub does_commute: bool,
}

impl<T: Clone, U: Clone, C, A, K> SplayNodes<T, U, C, A, K>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    K: Fn(U, U) -> U,
{
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, rules: Rules<C, A, K>) -> Self {
        let mut tree = SplayNodes { nodes: Vec::new(), root: 1, rules, does_commute: false };
        for value in vec![identity; FIRST_ITEM].into_iter().chain(values) {
            tree.create(value);
        }
        tree.nodes[NONE].size = 0;
        tree.attach(1, 1, 2);
        let items = tree.balanced(FIRST_ITEM, tree.nodes.len());
        tree.replace_gap(2, items);
        tree
    }

    pub fn create(&mut self, value: T) -> usize {
        let totals = [value.clone(), value.clone()];
        let (waiting, children) = (None, [0, 0]);
        self.nodes.push(Node {
            value,
            totals,
            waiting,
            owes_reversal: false,
            size: 1,
            parent: 0,
            children,
        });
        self.nodes.len() - 1
    }

    pub fn child(&self, node: usize, side: usize) -> usize {
        self.nodes[node].children[side] as usize
    }

    /// Makes the items `start..end` the left subtree of the root's right child, and gives that child.
    pub fn isolate(&mut self, start: usize, end: usize) -> usize {
        let before = self.find(start);
        self.splay(before, NONE);
        let after = self.find(end + 1);
        self.splay(after, before);
        after
    }

    /// Puts a subtree where [`isolate`](Self::isolate) left one.
    pub fn replace_gap(&mut self, after: usize, subtree: usize) {
        self.attach(after, 0, subtree);
        self.pull(after);
        self.pull(self.root);
    }

    /// The node with so many before it, the guard included. It must be splayed next.
    pub fn find(&mut self, mut rank: usize) -> usize {
        let mut node = self.root;
        loop {
            self.push_down(node);
            let before = self.nodes[self.child(node, 0)].size as usize;
            if rank == before {
                return node;
            }
            let side = (rank > before) as usize;
            rank -= side * (before + 1);
            node = self.child(node, side);
        }
    }

    /// Rotates a node up until its parent is `top`. Nothing may be waiting above it.
    pub fn splay(&mut self, node: usize, top: usize) {
        while self.parent(node) != top {
            let parent = self.parent(node);
            if self.parent(parent) != top {
                self.rotate(if self.side(node) == self.side(parent) { parent } else { node });
            }
            self.rotate(node);
        }
        self.pull(node);
        if top == NONE {
            self.root = node;
        }
    }

    pub fn flip(&mut self, node: usize) {
        let node = &mut self.nodes[node];
        node.children.reverse();
        node.totals.reverse();
        node.owes_reversal ^= true;
    }

    #[inline(always)]
    pub fn update(&mut self, node: usize, update: &U) {
        if node == NONE {
            return;
        }
        let (node, Rules { act, compose, .. }) = (&mut self.nodes[node], &self.rules);
        let updated =
            |way: usize| act(update.clone(), node.totals[way].clone(), node.size as usize);
        let forward = updated(0);
        node.totals = [forward.clone(), if self.does_commute { forward } else { updated(1) }];
        node.waiting = Some(match node.waiting.take() {
            Some(older) => compose(update.clone(), older),
            None => update.clone(),
        });
    }

    #[inline(always)]
    pub fn push_down(&mut self, node: usize) {
        let children = [self.child(node, 0), self.child(node, 1)];
        if std::mem::take(&mut self.nodes[node].owes_reversal) {
            self.flip(children[0]);
            self.flip(children[1]);
        }
        if let Some(update) = self.nodes[node].waiting.take() {
            self.update(children[0], &update);
            self.update(children[1], &update);
            self.nodes[node].value = (self.rules.act)(update, self.nodes[node].value.clone(), 1);
        }
    }

    #[inline(always)]
    pub fn pull(&mut self, node: usize) {
        let children = [&self.nodes[self.child(node, 0)], &self.nodes[self.child(node, 1)]];
        let (value, combine) = (&self.nodes[node].value, &self.rules.combine);
        let total = |way: usize| {
            let first = combine(children[way].totals[way].clone(), value.clone());
            combine(first, children[1 - way].totals[way].clone())
        };
        let forward = total(0);
        let totals = [forward.clone(), if self.does_commute { forward } else { total(1) }];
        let size = 1 + children[0].size + children[1].size;
        (self.nodes[node].totals, self.nodes[node].size) = (totals, size);
    }

    pub fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    fn side(&self, node: usize) -> usize {
        (self.child(self.parent(node), 1) == node) as usize
    }

    fn attach(&mut self, parent: usize, side: usize, child: usize) {
        self.nodes[parent].children[side] = child as u32;
        self.nodes[child].parent = parent as u32;
    }

    #[inline(always)]
    fn rotate(&mut self, node: usize) {
        let (parent, side) = (self.parent(node), self.side(node));
        self.attach(self.parent(parent), self.side(parent), node);
        self.attach(parent, side, self.child(node, 1 - side));
        self.attach(node, 1 - side, parent);
        self.pull(parent);
    }

    fn balanced(&mut self, start: usize, end: usize) -> usize {
        if start == end {
            return NONE;
        }
        let middle = (start + end) / 2;
        let (left, right) = (self.balanced(start, middle), self.balanced(middle + 1, end));
        self.attach(middle, 0, left);
        self.attach(middle, 1, right);
        self.pull(middle);
        middle
    }
}
