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
pub struct TreeShapes {
    /// For each shape, that of a root with it as the only child, or 0 if that is not seen yet. Shape 0 is a leaf.
    stems: Vec<u32>,
    /// The shapes with several children.
    forks: HashMap<Box<[u32]>, u32>,
}

impl TreeShapes {
    /// Makes a numbering that has seen no shape yet, in O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many rooted shapes have been seen, in O(1).
    pub fn shape_count(&self) -> usize {
        self.stems.len()
    }

    /// The shape of each vertex's subtree.
    pub fn rooted<W: Copy>(&mut self, tree: &Tree<W>) -> Vec<usize> {
        // Backward, the tour meets a vertex just after its children's subtrees, so they are on top of a stack.
        let (mut shapes, mut parents, mut finished) = (vec![0; tree.len()], Vec::new(), Vec::new());
        // Read in a pass of their own, these wait for memory together.
        let above = Vec::from_iter(tree.order().iter().map(|&vertex| tree.nodes[vertex].parent));
        for (&vertex, parent) in tree.order().iter().zip(above).rev() {
            let mut start = parents.len();
            while start > 0 && parents[start - 1] == vertex as u32 {
                start -= 1;
            }
            let shape = self.shape_above(&mut finished[start..]);
            shapes[vertex] = shape as usize;
            parents.truncate(start);
            finished.truncate(start);
            parents.push(parent);
            finished.push(shape);
        }
        shapes
    }

    fn shape_above(&mut self, children: &mut [u32]) -> u32 {
        let new = self.stems.len() as u32;
        children.sort_unstable();
        let shape = match *children {
            [] => 0,
            [only] => {
                let stem = &mut self.stems[only as usize];
                if *stem == 0 {
                    *stem = new;
                }
                *stem
            }
            _ => match self.forks.get(children) {
                Some(&shape) => shape,
                None => *self.forks.entry(Box::from(&*children)).or_insert(new),
            },
        };
        if shape == new {
            self.stems.push(0);
        }
        shape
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
