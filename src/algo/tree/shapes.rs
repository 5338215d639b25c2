//! Tree isomorphism, with no hash to collide. A subtree's shape is the sorted list of its children's
//! shapes, and each new list gets the next number.

use super::Tree;
use std::collections::HashMap;

/// Numbers the shapes of trees from 0, so that two get one number just if they are isomorphic. Methods take
/// O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let (from_end, from_middle) = (Tree::new(3, 0, [(0, 1), (1, 2)]), Tree::new(3, 0, [(0, 1), (0, 2)]));
/// let mut shapes = TreeShapes::new();
/// assert_ne!(shapes.rooted(&from_end)[0], shapes.rooted(&from_middle)[0]);
/// assert_eq!(shapes.unrooted(&from_end), shapes.unrooted(&from_middle));
/// ```
#[doc(alias("tree isomorphism", "tree hash", "AHU", "트리 동형 사상"))]
#[derive(Clone, Debug, Default)]
pub struct TreeShapes(HashMap<Box<[u32]>, usize>);

impl TreeShapes {
    /// Makes a numbering that has seen no shape yet, in O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many rooted shapes have been seen, in O(1).
    pub fn shape_count(&self) -> usize {
        self.0.len()
    }

    /// The shape of each vertex's subtree.
    pub fn rooted<W: Copy>(&mut self, tree: &Tree<W>) -> Vec<usize> {
        let (mut shapes, mut below) = (vec![0; tree.len()], Vec::new());
        for &vertex in tree.order().iter().rev() {
            below.clear();
            below.extend(tree.children(vertex).map(|child| shapes[child] as u32));
            below.sort_unstable();
            shapes[vertex] = self.0.get(&below[..]).copied().unwrap_or(self.shape_count());
            if shapes[vertex] == self.shape_count() {
                self.0.insert(below[..].into(), shapes[vertex]);
            }
        }
        shapes
    }

    /// The shape of the whole tree, whatever its root: the lesser of those from its one or two centres.
    pub fn unrooted<W: Copy>(&mut self, tree: &Tree<W>) -> usize {
        let (length, a, b) = tree.diameter();
        let edges = || (0..tree.len()).filter_map(|vertex| Some((vertex, tree.parent(vertex)?)));
        let mut from_centre = |steps| {
            let centre = tree.jump(a, b, steps).unwrap();
            self.rooted(&Tree::new(tree.len(), centre, edges()))[centre]
        };
        from_centre(length / 2).min(from_centre((length + 1) / 2))
    }
}
