//! Pairing heaps in which a node keeps only how much heavier it is than its parent. So changing the weight at the
//! top changes that of the whole heap.

use super::NONE;
use crate::algo::algebra::Number;

/// Min-heaps of the items `0..n`. A heap is known by its top item, or is `NONE`.
pub struct LazyHeaps<W> {
    nodes: Vec<Node<W>>,
}

#[derive(Clone, Copy)]
struct Node<W> {
    /// The whole weight at a top, and elsewhere what it has above its parent's.
    weight: W,
    child: u32,
    sibling: u32,
}

impl<W: Number> LazyHeaps<W> {
    /// Each item alone.
    pub fn new(weights: impl Iterator<Item = W>) -> Self {
        LazyHeaps {
            nodes: weights.map(|weight| Node { weight, child: NONE, sibling: NONE }).collect(),
        }
    }

    /// O(1).
    pub fn merge(&mut self, a: u32, b: u32) -> u32 {
        if a == NONE || b == NONE {
            return a.min(b);
        }
        let is_b_lighter = self.nodes[b as usize].weight < self.nodes[a as usize].weight;
        let (top, rest) = if is_b_lighter { (b, a) } else { (a, b) };
        let Node { weight, child, .. } = self.nodes[top as usize];
        self.nodes[top as usize].child = rest;
        let rest = &mut self.nodes[rest as usize];
        (rest.weight, rest.sibling) = (rest.weight - weight, child);
        top
    }

    /// The heap without its top. Amortised O(log n).
    pub fn pop(&mut self, top: u32) -> u32 {
        let (weight, rest) = (self.nodes[top as usize].weight, self.pop_and_discount(top));
        if let Some(node) = self.nodes.get_mut(rest as usize) {
            node.weight = node.weight + weight;
        }
        rest
    }

    /// The heap without its top, where every weight is less by that of the top.
    pub fn pop_and_discount(&mut self, top: u32) -> u32 {
        // The children are merged in pairs, and then the pairs from the last to the first.
        let (mut first, mut pairs) = (self.nodes[top as usize].child, NONE);
        while first != NONE {
            let second = self.nodes[first as usize].sibling;
            let next = self.nodes.get(second as usize).map_or(NONE, |node| node.sibling);
            let pair = self.merge(first, second);
            self.nodes[pair as usize].sibling = pairs;
            (first, pairs) = (next, pair);
        }
        let mut heap = NONE;
        while pairs != NONE {
            let next = self.nodes[pairs as usize].sibling;
            (heap, pairs) = (self.merge(heap, pairs), next);
        }
        heap
    }
}
