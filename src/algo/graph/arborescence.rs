//! Chu-Liu and Edmonds, with Tarjan's heaps. Each vertex takes its cheapest entering edge. A cycle of those
//! becomes one vertex, whose entering edges are cheaper by what they would replace.

use super::headroom::{assert_wide_room, has_room, total};
use super::{checked_edge, Edge};
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;

/// Finds a lightest tree of directed edges that leads from `root` to every vertex, if there is one, in
/// O(n + m log m). The result is its weight and its edges' indices, in rising order.
///
/// # Panics
/// For a vertex out of range, or if the total does not fit `W`.
///
/// ```
/// let edges = [(0, 1, 9), (0, 2, 5), (1, 2, 1), (2, 1, 2)];
/// assert_eq!(ricochet::algo::arborescence(3, 0, edges), Some((7, vec![1, 3])));
/// ```
#[doc(alias("directed MST", "Chu-Liu", "Edmonds", "minimum arborescence"))]
#[doc(alias("유향 최소 스패닝 트리"))]
#[track_caller]
pub fn arborescence<W: Number>(
    n: usize,
    root: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> Option<(W, Vec<usize>)> {
    let mut list = Vec::new();
    for edge in edges {
        list.push(checked_edge(edge, n));
    }
    // A discounted weight is at most the difference of two weights.
    let (root, weights) = (checked(root, n), list.iter().map(|edge| edge.2));
    let chosen = if has_room(weights.clone(), 2) {
        choose(n, root, &list, |weight| weight)?
    } else {
        assert_wide_room(weights, 2);
        choose(n, root, &list, W::to_wide)?
    };
    Some((total(chosen.iter().map(|&edge| list[edge].2)), chosen))
}

fn choose<W: Copy, D: Number>(
    n: usize,
    root: usize,
    list: &[(usize, usize, W)],
    cost: impl Fn(W) -> D,
) -> Option<Vec<usize>> {
    let mut heaps = Heaps(Vec::new());
    let mut groups: Vec<Group> = (0..n).map(Group::new).collect();
    for (&(_, to, weight), edge) in list.iter().zip(0..) {
        heaps.0.push(HeapNode {
            weight: cost(weight),
            discount: D::default(),
            children: [None; 2],
            rank: 1,
        });
        groups[to].heap = heaps.merge(groups[to].heap, Some(edge));
    }
    groups[root].met_from = Some(root);
    for start in (0..n).filter(|&start| start != root) {
        let (mut at, mut path) = (leader(&mut groups, start), Vec::new());
        while groups[at].met_from.is_none() {
            let from = loop {
                groups[at].entering = groups[at].heap? as usize;
                groups[at].heap = heaps.pop(groups[at].entering);
                let edge = groups[at].entering;
                let from = leader(&mut groups, list[edge].0);
                if from != at {
                    heaps.discount(groups[at].heap, heaps.0[edge].weight);
                    break from;
                }
            };
            groups[at].met_from = Some(start);
            path.push(at);
            at = from;
            if groups[from].met_from == Some(start) {
                at = groups.len();
                groups.push(Group::new(at));
                while groups[from].container != at {
                    let member = path.pop()?;
                    (groups[member].container, groups[member].leader) = (at, at);
                    groups[at].heap = heaps.merge(groups[at].heap, groups[member].heap);
                }
            }
        }
    }
    // A cycle keeps its edges, but for that of the member at which it is entered.
    let (mut is_entered, mut chosen) = (vec![false; groups.len()], Vec::new());
    for group in (0..groups.len()).rev() {
        if group != root && !is_entered[group] {
            chosen.push(groups[group].entering);
            let mut inner = list[groups[group].entering].1;
            while inner != group {
                is_entered[inner] = true;
                inner = groups[inner].container;
            }
        }
    }
    chosen.sort_unstable();
    Some(chosen)
}

/// A vertex, or a cycle of groups.
struct Group {
    container: usize,
    /// A shortcut toward the outermost container.
    leader: usize,
    heap: Link,
    entering: usize,
    met_from: Option<usize>,
}

impl Group {
    fn new(index: usize) -> Self {
        Group { container: index, leader: index, heap: None, entering: 0, met_from: None }
    }
}

fn leader(groups: &mut [Group], mut at: usize) -> usize {
    while groups[at].leader != at {
        groups[at].leader = groups[groups[at].leader].leader;
        at = groups[at].leader;
    }
    at
}

type Link = Option<u32>;

/// Leftist heaps, with a node for each edge.
struct Heaps<W>(Vec<HeapNode<W>>);

#[derive(Clone, Copy)]
struct HeapNode<W> {
    weight: W,
    /// What the children's weights have yet to lose.
    discount: W,
    children: [Link; 2],
    rank: u8,
}

impl<W: Number> Heaps<W> {
    fn discount(&mut self, heap: Link, amount: W) {
        if let Some(top) = heap {
            let node = &mut self.0[top as usize];
            (node.weight, node.discount) = (node.weight - amount, node.discount + amount);
        }
    }

    fn settled_children(&mut self, top: usize) -> [Link; 2] {
        let amount = std::mem::take(&mut self.0[top].discount);
        for child in self.0[top].children {
            self.discount(child, amount);
        }
        self.0[top].children
    }

    fn pop(&mut self, top: usize) -> Link {
        let [left, right] = self.settled_children(top);
        self.merge(left, right)
    }

    fn merge(&mut self, one: Link, other: Link) -> Link {
        let (Some(a), Some(b)) = (one, other) else { return one.or(other) };
        let (top, rest) =
            if self.0[b as usize].weight < self.0[a as usize].weight { (b, a) } else { (a, b) };
        let [left, right] = self.settled_children(top as usize);
        let mut children = [left, self.merge(right, Some(rest))];
        let rank = |heap: Link| heap.map_or(0, |top| self.0[top as usize].rank);
        if rank(children[0]) < rank(children[1]) {
            children.reverse();
        }
        self.0[top as usize] =
            HeapNode { children, rank: rank(children[1]) + 1, ..self.0[top as usize] };
        Some(top)
    }
}
