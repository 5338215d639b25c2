//! Palindromic tree. A new letter adds one palindrome at most: the longest that ends there. It wraps an
//! earlier palindromic suffix in that letter, and the suffix links find which.

use super::branches::{Branches, Slot};
use crate::algo::bounds::checked;
use std::ops::Range;

/// The different palindromes in a text that grows at its end, a node for each. Node 0 is the empty one,
/// and the rest are numbered by where they first end, so a node comes after its parent and its link.
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut tree = Eertree::from_iter(*b"abab");
/// let ababa = tree.push(b'a');
/// assert_eq!(tree.node_count() - 1, 5); // a, b, aba, bab, ababa
/// let aba = tree.link(ababa);
/// assert_eq!((tree.first_range(aba), tree.occurrence_counts()[aba]), (0..3, 2));
/// ```
#[doc(alias("palindromic tree", "palindrome automaton", "회문 트리"))]
#[derive(Clone, Debug)]
pub struct Eertree<T = u8> {
    text: Vec<T>,
    nodes: Vec<Node>,
    branches: Branches<T, u32>,
    /// The palindromes of one letter, which have no parent.
    singles: Slot,
    /// The longest palindromic suffix of each prefix, the empty one included.
    suffixes: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    children: Slot,
    length: u32,
    link: u32,
    parent: u32,
    first_end: u32,
}

impl<T: Ord + Clone> Eertree<T> {
    /// Makes the tree of the empty text, in O(1).
    pub fn new() -> Self {
        Eertree {
            text: Vec::new(),
            nodes: vec![Node::default()],
            branches: Branches::new(),
            singles: Slot::default(),
            suffixes: vec![0],
        }
    }

    /// Appends a letter, and gives the node of the longest palindromic suffix. Amortised O(log σ).
    pub fn push(&mut self, letter: T) -> usize {
        let parent = self.wrappable(self.suffixes[self.text.len()] as usize, &letter);
        let node = match self.wrapped(parent, &letter) {
            Some(node) => node,
            None => self.add_node(parent, &letter),
        };
        self.text.push(letter);
        self.suffixes.push(node);
        node as usize
    }

    /// The longest palindromic suffix, from `node` down, that has `letter` before it.
    fn wrappable(&self, mut node: usize, letter: &T) -> Option<usize> {
        loop {
            let start = self.text.len() - self.nodes[node].length as usize;
            if start > 0 && self.text[start - 1] == *letter {
                return Some(node);
            }
            if node == 0 {
                return None;
            }
            node = self.nodes[node].link as usize;
        }
    }

    /// `parent` with `letter` on both sides, or the letter alone.
    fn wrapped(&self, parent: Option<usize>, letter: &T) -> Option<u32> {
        self.branches.target(parent.map_or(self.singles, |node| self.nodes[node].children), letter)
    }

    fn add_node(&mut self, parent: Option<usize>, letter: &T) -> u32 {
        let fresh = self.nodes.len() as u32;
        let mut node = Node { length: 1, first_end: self.text.len() as u32 + 1, ..Node::default() };
        if let Some(parent) = parent {
            let inner = match parent {
                0 => None,
                _ => self.wrappable(self.nodes[parent].link as usize, letter),
            };
            // The link is a prefix of the new palindrome too, so it has been seen.
            node.link = self.wrapped(inner, letter).unwrap();
            node.length = self.nodes[parent].length + 2;
            node.parent = parent as u32;
            self.branches.add(&mut self.nodes[parent].children, letter.clone(), fresh);
        } else {
            self.branches.add(&mut self.singles, letter.clone(), fresh);
        }
        self.nodes.push(node);
        fresh
    }

    /// The node of the longest palindromic suffix of the first `len` letters. O(1).
    #[track_caller]
    pub fn longest_suffix(&self, len: usize) -> usize {
        self.suffixes[checked(len, self.suffixes.len())] as usize
    }

    /// The palindrome without its two end letters, if it has two. O(1).
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        let node = self.node(node);
        (node.length >= 2).then_some(node.parent as usize)
    }

    /// The palindrome with `letter` on both sides, if that occurs. O(log σ).
    #[track_caller]
    pub fn child(&self, node: usize, letter: &T) -> Option<usize> {
        self.branches.target(self.node(node).children, letter).map(|child| child as usize)
    }

    /// The longest shorter palindromic suffix, or 0 for node 0. O(1).
    #[track_caller]
    pub fn link(&self, node: usize) -> usize {
        self.node(node).link as usize
    }

    /// The palindrome's length. O(1).
    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.node(node).length as usize
    }

    /// Where the palindrome first occurs. O(1).
    #[track_caller]
    pub fn first_range(&self, node: usize) -> Range<usize> {
        let node = self.node(node);
        (node.first_end - node.length) as usize..node.first_end as usize
    }

    /// How often each palindrome occurs, overlaps included: n + 1 for the empty one. O(n).
    pub fn occurrence_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.nodes.len()];
        for &node in &self.suffixes {
            counts[node as usize] += 1;
        }
        for node in (1..self.nodes.len()).rev() {
            counts[self.nodes[node].link as usize] += counts[node];
        }
        counts
    }

    /// The number of different palindromes, the empty one included. O(1).
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The number of letters in the text. O(1).
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        &self.nodes[checked(node, self.nodes.len())]
    }
}

impl<T: Ord + Clone> Default for Eertree<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for Eertree<T> {
    fn from_iter<I: IntoIterator<Item = T>>(text: I) -> Self {
        let mut tree = Self::new();
        for letter in text {
            tree.push(letter);
        }
        tree
    }
}
