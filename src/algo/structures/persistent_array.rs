//! Persistent array: a tree of eight children a node. A change copies one path and shares the rest.

use crate::algo::bounds::checked;

/// An array that keeps its versions, numbered from 0. Methods take O(log n).
///
/// # Panics
/// Each method, for an index or a version out of range.
///
/// ```
/// let mut row = ricochet::algo::PersistentArray::new(['a', 'b']);
/// let changed = row.set(0, 1, 'z');
/// assert_eq!((row.get(0, 1), row.get(changed, 1)), (&'b', &'z'));
/// ```
#[doc(alias("persistent array", "퍼시스턴트 배열"))]
#[derive(Clone, Debug)]
pub struct PersistentArray<T> {
    values: Vec<T>,
    /// The children of the lowest nodes are indices of values.
    nodes: Vec<[u32; 8]>,
    roots: Vec<u32>,
    height: usize,
    len: usize,
}

impl<T> PersistentArray<T> {
    /// Version 0, in O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let (mut nodes, mut level, mut height) = (Vec::new(), 0..values.len(), 0);
        while level.len() > 1 {
            let start = nodes.len();
            nodes.extend(
                level.step_by(8).map(|first| std::array::from_fn(|at| (first + at) as u32)),
            );
            (level, height) = (start..nodes.len(), height + 1);
        }
        PersistentArray {
            len: values.len(),
            values,
            nodes,
            roots: vec![level.start as u32],
            height,
        }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// One value of a version.
    #[track_caller]
    pub fn get(&self, version: usize, at: usize) -> &T {
        let mut node = self.root_for(version, at);
        for level in (0..self.height).rev() {
            node = self.nodes[node][at >> (3 * level) & 7] as usize;
        }
        &self.values[node]
    }

    /// Makes a version that is `version` with one value replaced, and gives its number.
    #[track_caller]
    pub fn set(&mut self, version: usize, at: usize, value: T) -> usize {
        let mut node = self.root_for(version, at);
        self.roots.push(if self.height == 0 { self.values.len() } else { self.nodes.len() } as u32);
        for level in (0..self.height).rev() {
            let mut copy = self.nodes[node];
            let next = if level == 0 { self.values.len() } else { self.nodes.len() + 1 };
            node = std::mem::replace(&mut copy[at >> (3 * level) & 7], next as u32) as usize;
            self.nodes.push(copy);
        }
        self.values.push(value);
        self.roots.len() - 1
    }

    #[track_caller]
    fn root_for(&self, version: usize, at: usize) -> usize {
        checked(at, self.len);
        self.roots[checked(version, self.roots.len())] as usize
    }
}
