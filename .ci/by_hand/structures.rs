//! Centroids, the splay tree against a treap, and the presets of the segment trees.

use crate::race;
use ricochet::algo::prelude::*;
use std::ops::Range;

const N: usize = 200_000;

/// The usual recursive decomposition, which counts the sizes anew in each piece.
struct Pieces {
    neighbours: Vec<Vec<usize>>,
    sizes: Vec<usize>,
    levels: Vec<Option<usize>>,
}

impl Pieces {
    fn count(&mut self, vertex: usize, parent: usize) -> usize {
        self.sizes[vertex] = 1;
        for at in 0..self.neighbours[vertex].len() {
            let next = self.neighbours[vertex][at];
            if next != parent && self.levels[next].is_none() {
                self.sizes[vertex] += self.count(next, vertex);
            }
        }
        self.sizes[vertex]
    }

    fn split(&mut self, mut vertex: usize, level: usize) {
        let (half, mut parent) = (self.count(vertex, N) / 2, N);
        while let Some(&next) = self.neighbours[vertex]
            .iter()
            .find(|&&next| next != parent && self.levels[next].is_none() && self.sizes[next] > half)
        {
            (parent, vertex) = (vertex, next);
        }
        self.levels[vertex] = Some(level);
        for next in self.neighbours[vertex].clone() {
            if self.levels[next].is_none() {
                self.split(next, level + 1);
            }
        }
    }
}

fn centroids(random: &mut Random) {
    let edges = Vec::from_iter(random.permutation(N).windows(2).map(|pair| (pair[0], pair[1])));
    let library = || {
        let path = Graph::undirected(N, &edges);
        let pieces = Centroids::new(&path);
        (0..N).map(|vertex| pieces.level(vertex)).sum::<usize>()
    };
    race("Centroids on a shuffled path", library, || {
        let mut pieces =
            Pieces { neighbours: vec![Vec::new(); N], sizes: vec![0; N], levels: vec![None; N] };
        for &(a, b) in &edges {
            pieces.neighbours[a].push(b);
            pieces.neighbours[b].push(a);
        }
        pieces.split(0, 0);
        pieces.levels.into_iter().flatten().sum()
    });
}

#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    priority: u32,
    size: u32,
    value: u64,
    sum: u64,
    is_flipped: bool,
}

/// A treap of sums in one vector. Node 0 stands for none.
struct Nodes(Vec<Node>);

impl Nodes {
    fn new() -> (Self, u32) {
        let (mut nodes, mut root, mut random) = (Nodes(vec![Node::default()]), 0, Random::new(2));
        for value in 0..N as u64 {
            nodes.0.push(Node {
                priority: random.bits() as u32,
                size: 1,
                value,
                sum: value,
                ..Node::default()
            });
            root = nodes.join(root, value as u32 + 1);
        }
        (nodes, root)
    }

    fn settled(&mut self, node: u32) -> [u32; 2] {
        if std::mem::take(&mut self.0[node as usize].is_flipped) {
            self.0[node as usize].children.reverse();
            for child in self.0[node as usize].children {
                self.0[child as usize].is_flipped ^= true;
            }
        }
        self.0[node as usize].children
    }

    fn attach(&mut self, node: u32, children: [u32; 2]) -> u32 {
        let (left, right) = (self.0[children[0] as usize], self.0[children[1] as usize]);
        let top = &mut self.0[node as usize];
        (top.children, top.size, top.sum) =
            (children, 1 + left.size + right.size, top.value + left.sum + right.sum);
        node
    }

    fn cut(&mut self, node: u32, count: usize) -> (u32, u32) {
        if node == 0 {
            return (0, 0);
        }
        let [left, right] = self.settled(node);
        let before = self.0[left as usize].size as usize;
        if count <= before {
            let (first, rest) = self.cut(left, count);
            (first, self.attach(node, [rest, right]))
        } else {
            let (rest, last) = self.cut(right, count - before - 1);
            (self.attach(node, [left, rest]), last)
        }
    }

    fn join(&mut self, a: u32, b: u32) -> u32 {
        if a == 0 || b == 0 {
            return a + b;
        }
        if self.0[a as usize].priority > self.0[b as usize].priority {
            let [left, right] = self.settled(a);
            let right = self.join(right, b);
            self.attach(a, [left, right])
        } else {
            let [left, right] = self.settled(b);
            let left = self.join(a, left);
            self.attach(b, [left, right])
        }
    }

    /// Gives the new root, and the range's sum.
    fn visit(&mut self, root: u32, range: &Range<usize>, flips: bool) -> (u32, u64) {
        let (rest, after) = self.cut(root, range.end);
        let (before, part) = self.cut(rest, range.start);
        self.0[part as usize].is_flipped ^= flips;
        let sum = self.0[part as usize].sum;
        let rest = self.join(before, part);
        (self.join(rest, after), sum)
    }
}

fn sequences(ranges: &[Range<usize>]) {
    let fresh = || SplayTree::with_queries(0..N as u64, 0, |a, b| a + b).commutative();
    let library = || {
        let (mut row, mut total) = (fresh(), 0);
        for pair in ranges.chunks(2) {
            row.reverse(pair[0].clone());
            total += row.query(pair[1].clone());
        }
        total
    };
    race("SplayTree: reverse and sum", library, || {
        let ((mut nodes, mut root), mut total) = (Nodes::new(), 0);
        for (at, range) in ranges.iter().enumerate() {
            let (next, sum) = nodes.visit(root, range, at % 2 == 0);
            (root, total) = (next, total + sum * (at % 2) as u64);
        }
        total
    });
    let library = || {
        let mut row = fresh();
        for range in ranges {
            let mut tail = row.split_off(range.end);
            let middle = row.split_off(range.start);
            tail.append(row);
            row = middle;
            row.append(tail);
        }
        row.query(..N / 2)
    };
    race("SplayTree: cut and join", library, || {
        let (mut nodes, mut root) = Nodes::new();
        for range in ranges {
            let (rest, tail) = nodes.cut(root, range.end);
            let (head, middle) = nodes.cut(rest, range.start);
            let tail = nodes.join(tail, head);
            root = nodes.join(middle, tail);
        }
        nodes.visit(root, &(0..N / 2), false).1
    });
}

fn presets(ranges: &[Range<usize>]) {
    macro_rules! played {
        ($tree:expr, $change:ident, $place:expr) => {
            || {
                let mut tree = $tree;
                let mut step = |pair: &[Range<usize>]| {
                    tree.$change($place(&pair[0]), pair[1].end as i64);
                    tree.query(pair[1].clone())
                };
                ranges.chunks(2).fold(0, |all, pair| all ^ step(pair))
            }
        };
    }
    let (values, add) = (|| 0..N as i64, |a: i64, b: i64| a + b);
    let with_closures =
        || LazyTree::new(values(), 0, 0, add, |amount, sum, len| sum + amount * len as i64, add);
    race(
        "LazyTree::add_sum",
        played!(LazyTree::add_sum(values()), apply, Range::clone),
        played!(with_closures(), apply, Range::clone),
    );
    let start = |range: &Range<usize>| range.start;
    race(
        "SegmentTree::sums",
        played!(SegmentTree::sums(values()), set, start),
        played!(SegmentTree::new(values(), 0, add), set, start),
    );
}

pub fn run(random: &mut Random) {
    let mut range = || {
        let (a, b) = (random.range(0..N), random.range(0..N));
        a.min(b)..a.max(b)
    };
    let ranges = Vec::from_iter((0..100_000).map(|_| range()));
    centroids(random);
    sequences(&ranges);
    presets(&ranges);
}
