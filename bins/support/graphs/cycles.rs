//! Which edges share a cycle, found without a depth-first search or low-links, for the audits.
//!
//! Take a breadth-first forest. Each other edge closes a cycle, which merges the blocks of the
//! forest's edges along it. A vertex stands for the edge to its parent.

use crate::naive::Edge;
use crate::sets::Sets;

pub struct Cycles {
    /// Each vertex comes after its parent.
    order: Vec<usize>,
    /// A root is its own parent.
    parents: Vec<usize>,
    depths: Vec<usize>,
    blocks: Sets,
    /// For a block's leader, the block's vertex that is nearest to the root.
    tops: Vec<usize>,
    is_on_cycle: Vec<bool>,
}

impl Cycles {
    pub fn new(n: usize, edges: &[Edge]) -> Self {
        let mut around = vec![Vec::new(); n];
        for (index, &(a, b, _)) in edges.iter().enumerate() {
            around[a].push((b, index));
            around[b].push((a, index));
        }
        let (mut order, mut parents, mut depths) = (Vec::new(), Vec::from_iter(0..n), vec![0; n]);
        let (mut is_in_forest, mut next) = (vec![false; edges.len()], 0);
        for root in 0..n {
            if depths[root] == 0 {
                depths[root] = 1;
                order.push(root);
            }
            while let Some(&from) = order.get(next) {
                next += 1;
                for &(to, index) in &around[from] {
                    if depths[to] == 0 {
                        (parents[to], depths[to]) = (from, depths[from] + 1);
                        is_in_forest[index] = true;
                        order.push(to);
                    }
                }
            }
        }
        let (blocks, tops, is_on_cycle) = (Sets::new(n), parents.clone(), vec![false; n]);
        let mut cycles = Cycles { order, parents, depths, blocks, tops, is_on_cycle };
        for (&(a, b, _), is_in_forest) in edges.iter().zip(is_in_forest) {
            if !is_in_forest {
                cycles.close(a, b);
            }
        }
        cycles
    }

    /// Climbs from both ends, a block at a time, until they meet.
    fn close(&mut self, mut a: usize, mut b: usize) {
        let mut passed = Vec::new();
        while a != b {
            let deeper = if self.depths[a] > self.depths[b] { &mut a } else { &mut b };
            passed.push(*deeper);
            *deeper = self.tops[self.blocks.leader(*deeper)];
        }
        for &vertex in &passed {
            self.is_on_cycle[vertex] = true;
            self.blocks.merge(passed[0], vertex);
            self.tops[self.blocks.leader(vertex)] = a;
        }
    }

    /// The biconnected components. A vertex without edges is one too.
    pub fn blocks(mut self) -> Vec<Vec<usize>> {
        let n = self.order.len();
        let (mut groups, mut is_alone) = (vec![Vec::new(); n], vec![true; n]);
        for vertex in (0..n).filter(|&vertex| self.parents[vertex] != vertex) {
            let leader = self.blocks.leader(vertex);
            groups[leader].push(vertex);
            if leader == vertex {
                groups[leader].push(self.tops[leader]);
            }
            (is_alone[vertex], is_alone[self.parents[vertex]]) = (false, false);
        }
        groups.retain(|group| !group.is_empty());
        groups.extend((0..n).filter(|&vertex| is_alone[vertex]).map(|vertex| vec![vertex]));
        groups
    }

    /// What stays connected when the edges that are on no cycle are removed.
    pub fn bridgeless_parts(self) -> Vec<Vec<usize>> {
        let n = self.order.len();
        let (mut groups, mut highest) = (vec![Vec::new(); n], Vec::from_iter(0..n));
        for vertex in self.order {
            if self.is_on_cycle[vertex] {
                highest[vertex] = highest[self.parents[vertex]];
            }
            groups[highest[vertex]].push(vertex);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}
