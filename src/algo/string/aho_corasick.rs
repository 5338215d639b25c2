//! Aho-Corasick. In a trie of the patterns, each node links to its longest proper suffix there. With
//! the missing steps filled in from those links, a text is matched at one lookup a byte.

use crate::algo::bounds::checked;

/// An automaton for many patterns of bytes. Nodes are numbered as they are made, from the root, 0. Methods
/// on a node take O(1).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let finder = ricochet::algo::AhoCorasick::new(&["he", "she", "hers"]);
/// assert!(finder.is_match("ushers") && !finder.is_match("sh"));
/// assert_eq!(finder.counts("she he"), [2, 1, 0]);
/// ```
#[doc(alias("Aho-Corasick", "아호-코라식"))]
#[derive(Clone, Debug)]
pub struct AhoCorasick {
    /// Each byte's column in `steps`. Column 0 is for those in no pattern.
    columns: [u16; 256],
    width: usize,
    steps: Vec<u32>,
    nodes: Vec<Node>,
    ends: Vec<usize>,
    by_depth: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: u32,
    link: u32,
    matches: u32,
}

impl AhoCorasick {
    /// Builds the automaton, in O(total length · σ) time and space, for the σ different bytes in the patterns.
    pub fn new(patterns: &[impl AsRef<[u8]>]) -> Self {
        let (mut columns, mut width) = ([0; 256], 1);
        for &byte in patterns.iter().flat_map(AsRef::as_ref) {
            if columns[byte as usize] == 0 {
                columns[byte as usize] = width as u16;
                width += 1;
            }
        }
        let (mut steps, mut nodes, mut ends) = (vec![0; width], vec![Node::default()], Vec::new());
        for pattern in patterns {
            let mut node = 0;
            for &byte in pattern.as_ref() {
                let step = node * width + columns[byte as usize] as usize;
                if steps[step] == 0 {
                    steps[step] = nodes.len() as u32;
                    steps.resize(steps.len() + width, 0);
                    nodes.push(Node { parent: node as u32, ..Node::default() });
                }
                node = steps[step] as usize;
            }
            nodes[node].matches += 1;
            ends.push(node);
        }
        let mut by_depth = vec![0];
        for next in 0..nodes.len() {
            let node = by_depth[next] as usize;
            let link = nodes[node].link as usize;
            for column in 1..width {
                let fallback = if node == 0 { 0 } else { steps[link * width + column] };
                match steps[node * width + column] {
                    0 => steps[node * width + column] = fallback,
                    child => {
                        nodes[child as usize].link = fallback;
                        by_depth.push(child);
                    }
                }
            }
            if node != 0 {
                nodes[node].matches += nodes[link].matches;
            }
        }
        AhoCorasick { columns, width, steps, nodes, ends, by_depth }
    }

    /// Whether any pattern occurs in `text`. O(n).
    pub fn is_match(&self, text: impl AsRef<[u8]>) -> bool {
        self.visits(text.as_ref()).any(|node| self.nodes[node].matches > 0)
    }

    /// How often each pattern occurs in `text`, overlaps included. O(n + nodes).
    pub fn counts(&self, text: impl AsRef<[u8]>) -> Vec<usize> {
        let mut counts = vec![0; self.nodes.len()];
        for node in self.visits(text.as_ref()) {
            counts[node] += 1;
        }
        for &node in self.by_depth[1..].iter().rev() {
            counts[self.nodes[node as usize].link as usize] += counts[node as usize];
        }
        self.ends.iter().map(|&end| counts[end]).collect()
    }

    /// The node of the longest suffix of `node`'s text and then `byte`.
    #[track_caller]
    pub fn step(&self, node: usize, byte: u8) -> usize {
        self.steps
            [checked(node, self.nodes.len()) * self.width + self.columns[byte as usize] as usize]
            as usize
    }

    /// How many patterns are suffixes of `node`'s text.
    #[track_caller]
    pub fn matches_at(&self, node: usize) -> usize {
        self.nodes[checked(node, self.nodes.len())].matches as usize
    }

    /// The node one byte shorter, or 0 for the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> usize {
        self.nodes[checked(node, self.nodes.len())].parent as usize
    }

    /// The node of the longest proper suffix, or 0 for the root.
    #[track_caller]
    pub fn link(&self, node: usize) -> usize {
        self.nodes[checked(node, self.nodes.len())].link as usize
    }

    /// The node of each pattern.
    pub fn pattern_nodes(&self) -> &[usize] {
        &self.ends
    }

    /// The number of nodes, the root included.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn visits<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        let after = text.iter().scan(0, |node, &byte| {
            *node = self.step(*node, byte);
            Some(*node)
        });
        [0].into_iter().chain(after)
    }
}
