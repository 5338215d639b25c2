//! Eppstein's k shortest walks. A walk is its list of detours from the tree of shortest paths to the goal. The
//! detours ahead of each vertex are a persistent heap, so each walk leads to three others at most.

use super::dijkstra::paths_that_fit;
use super::{breadth_first, Graph, RadixHeap};
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;

/// The lengths of all walks between two vertices, the shortest first. A walk may repeat vertices and edges,
/// so there may be no end to them. Each takes O(log C), for lengths up to C.
///
/// # Panics
/// When the next length does not fit `W`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::directed(2, [(0, 1, 4), (0, 1, 5), (1, 1, 10)]);
/// assert!(ShortestWalks::new(&graph, 0, 1).take(4).eq([4, 5, 14, 15]));
/// ```
#[doc(alias("k shortest paths", "Eppstein", "K번째 최단 경로"))]
#[derive(Clone, Debug)]
pub struct ShortestWalks<W> {
    /// The nodes of leftist heaps. Node 0 stands for none.
    detours: Vec<Detour<W>>,
    /// For each vertex, the heap of the detours on its way to the goal.
    ahead: Vec<u32>,
    /// By length: walks, each as its last detour.
    queue: RadixHeap<W, u32>,
    /// Whether a walk was left out of the queue, as too long for `W`.
    has_longer: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Detour<W> {
    /// How much longer it makes a walk.
    delay: W,
    to: u32,
    children: [u32; 2],
    rank: u8,
}

impl<W: Number> ShortestWalks<W> {
    /// Prepares the walks from `start` to `goal`, in O((n + m) log m).
    ///
    /// # Panics
    /// For a vertex out of range, or a negative weight.
    #[track_caller]
    pub fn new(graph: &Graph<W>, start: usize, goal: usize) -> Self {
        let (n, mut order) = (graph.vertex_count(), Vec::new());
        let (paths, overflowed) =
            paths_that_fit(&graph.reversed(), [goal], |weight| weight, |vertex| order.push(vertex));
        let next = |vertex: usize| paths.steps[vertex].1 as usize;
        // Node 1 is the shortest walk, as a detour to the start.
        let first = Detour { to: checked(start, n) as u32, ..Detour::default() };
        let mut walks = ShortestWalks {
            detours: vec![first; 2],
            ahead: vec![0; n],
            queue: RadixHeap::new(),
            has_longer: false,
        };
        if !overflowed.is_empty() {
            let reached = breadth_first(graph, [start]);
            walks.has_longer = overflowed.into_iter().any(|from| reached.distance(from).is_some());
        }
        let mut own = Vec::new();
        for from in (0..n).filter(|&from| paths.distance(from).is_some()) {
            let (least, mut is_tree_edge_due) = (paths.steps[from].0, from != goal);
            for (to, weight) in graph.edges(from) {
                let Some(length) = paths.distance(to).and_then(|rest| rest.checked_plus(weight))
                else {
                    continue;
                };
                if is_tree_edge_due && to == next(from) && length == least {
                    is_tree_edge_due = false;
                } else {
                    own.push((length - least, to as u32));
                }
            }
            own.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
            // A sorted chain of left children is a leftist heap.
            let mut chain = 0;
            while let Some((delay, to)) = own.pop() {
                chain = walks.store(Detour { delay, to, children: [chain, 0], rank: 1 });
            }
            walks.ahead[from] = chain;
        }
        // The goal comes first, and has only its own detours ahead.
        for &from in &order[1..] {
            walks.ahead[from] = walks.merge(walks.ahead[from], walks.ahead[next(from)]);
        }
        if let Some(length) = paths.distance(start) {
            walks.queue.push(length, 1);
        }
        walks
    }

    fn store(&mut self, detour: Detour<W>) -> u32 {
        self.detours.push(detour);
        self.detours.len() as u32 - 1
    }

    fn merge(&mut self, a: u32, b: u32) -> u32 {
        if a == 0 || b == 0 {
            return a + b;
        }
        let (top, rest) = if self.detours[b as usize].delay < self.detours[a as usize].delay {
            (b, a)
        } else {
            (a, b)
        };
        let top = self.detours[top as usize];
        let mut children = [top.children[0], self.merge(top.children[1], rest)];
        let rank = |heap: u32| self.detours[heap as usize].rank;
        if rank(children[0]) < rank(children[1]) {
            children.reverse();
        }
        self.store(Detour { children, rank: rank(children[1]) + 1, ..top })
    }
}

impl<W: Number> Iterator for ShortestWalks<W> {
    type Item = W;

    fn next(&mut self) -> Option<W> {
        let Some((length, last)) = self.queue.pop() else {
            assert!(!self.has_longer, "a distance does not fit its type");
            return None;
        };
        let Detour { delay, to, children: [left, right], .. } = self.detours[last as usize];
        // The last detour gives way to a worse one, or is followed by another.
        for (node, replaced) in
            [(left, delay), (right, delay), (self.ahead[to as usize], W::default())]
        {
            if node != 0 {
                match length.checked_plus(self.detours[node as usize].delay - replaced) {
                    Some(longer) => self.queue.push(longer, node),
                    None => self.has_longer = true,
                }
            }
        }
        Some(length)
    }
}
