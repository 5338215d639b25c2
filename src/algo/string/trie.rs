//! Trie. Words that start alike share the nodes of that start.

use super::branches::{Branches, Slot};
use crate::algo::bounds::checked;

/// A multiset of words over any ordered letters. Nodes are numbered as they are made, from the root,
/// 0, so that a `Vec` can hold more about each. A step takes O(log σ), and a node out of range panics.
///
/// ```
/// let mut trie = ricochet::algo::Trie::new();
/// trie.insert("tea");
/// trie.insert("ten");
/// let te = trie.locate("te").unwrap();
/// assert_eq!((trie.words_through(te), trie.words_at(te), trie.children(te).len()), (2, 0, 2));
/// ```
#[doc(alias("prefix tree", "트라이"))]
#[derive(Clone, Debug)]
pub struct Trie<T = u8> {
    nodes: Vec<Node>,
    branches: Branches<T, usize>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    children: Slot,
    through: u32,
    at: u32,
}

impl<T: Ord + Clone> Trie<T> {
    /// Makes a trie with no words, in O(1).
    pub fn new() -> Self {
        Trie { nodes: vec![Node::default()], branches: Branches::new() }
    }

    /// Adds a word, and gives its node. O(m log σ).
    pub fn insert(&mut self, word: impl AsRef<[T]>) -> usize {
        let word = word.as_ref();
        let mut node = 0;
        for letter in word {
            let fresh = self.nodes.len();
            let Node { children, through, .. } = &mut self.nodes[node];
            *through += 1;
            if let Some(child) = self.branches.target(*children, letter) {
                node = child;
            } else {
                self.branches.add(children, letter.clone(), fresh);
                self.nodes.push(Node::default());
                node = fresh;
            }
        }
        self.nodes[node].through += 1;
        self.nodes[node].at += 1;
        node
    }

    /// Takes one copy of a word away; its nodes stay. False if there is none.
    pub fn remove(&mut self, word: impl AsRef<[T]>) -> bool {
        let word = word.as_ref();
        let Some(end) = self.locate(word).filter(|&end| self.nodes[end].at > 0) else {
            return false;
        };
        self.nodes[end].at -= 1;
        self.nodes[end].through -= 1;
        let mut node = 0;
        for letter in word {
            self.nodes[node].through -= 1;
            node = self.child(node, letter).unwrap();
        }
        true
    }

    /// The node of `prefix`, if a word that starts so was ever added.
    pub fn locate(&self, prefix: impl AsRef<[T]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, letter| self.child(node, letter))
    }

    /// The node one letter on.
    #[track_caller]
    pub fn child(&self, node: usize, letter: &T) -> Option<usize> {
        self.branches.target(self.nodes[checked(node, self.nodes.len())].children, letter)
    }

    /// The letters that follow, rising, with their nodes. O(their number).
    #[track_caller]
    pub fn children(&self, node: usize) -> &[(T, usize)] {
        self.branches.edges(self.nodes[checked(node, self.nodes.len())].children)
    }

    /// How many words end at `node`. O(1).
    #[track_caller]
    pub fn words_at(&self, node: usize) -> usize {
        self.nodes[checked(node, self.nodes.len())].at as usize
    }

    /// How many words end at `node` or below it. O(1).
    #[track_caller]
    pub fn words_through(&self, node: usize) -> usize {
        self.nodes[checked(node, self.nodes.len())].through as usize
    }

    /// The number of nodes, the root included. O(1).
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }
}

impl<T: Ord + Clone> Default for Trie<T> {
    fn default() -> Self {
        Self::new()
    }
}
