//! A trie of numbers' bits, the highest first. Following or avoiding the bits of `x` orders them by
//! their xor with `x`. A leaf holds up to 16 numbers, which keeps the trie small enough for the cache.

use std::fmt::{self, Debug};

/// A leaf forks when it has more numbers than this, unless they have no bits left to differ in.
const LEAF_SIZE: usize = 16;

/// A multiset of numbers that finds the least or greatest xor with a given one. Methods take O(bits).
///
/// # Panics
/// Each method, for a number that has more bits than were given to [`new`](Self::new).
///
/// ```
/// let mut numbers = ricochet::algo::BinaryTrie::new(30);
/// numbers.insert(0b110);
/// numbers.insert(0b001);
/// assert_eq!((numbers.min_xor(0b111), numbers.max_xor(0b111)), (Some(0b001), Some(0b110)));
/// ```
#[doc(alias("binary trie", "xor trie", "트라이", "XOR 트라이"))]
#[derive(Clone)]
pub struct BinaryTrie {
    /// Node 0 is the root.
    nodes: Vec<Node>,
    /// The numbers of each node that is a leaf, in any order.
    leaves: Vec<Vec<u64>>,
    bits: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The child for a 0 bit, which the other follows. It is 0 in a leaf.
    first_child: u32,
    count: u32,
}

impl BinaryTrie {
    /// Makes an empty one, for numbers of up to 64 bits. O(1).
    #[track_caller]
    pub fn new(bits: u32) -> Self {
        assert!(bits <= 64, "a number has 64 bits at most");
        BinaryTrie { nodes: vec![Node::default()], leaves: vec![Vec::new()], bits }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.nodes[0].count as usize
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether it has a copy of `x`.
    #[track_caller]
    pub fn contains(&self, x: u64) -> bool {
        let (mut node, mut bits) = (0, self.bits_for(x));
        while let Some(child) = self.child(node, x, &mut bits) {
            node = child;
        }
        self.numbers(node).contains(&x)
    }

    /// Adds a copy of `x`.
    #[track_caller]
    pub fn insert(&mut self, x: u64) {
        let (leaf, bits) = self.count_along(x, 1);
        self.leaves[leaf].push(x);
        self.fork_if_full(leaf, bits);
    }

    /// Takes out a copy of `x`, and says whether there was one.
    #[track_caller]
    pub fn remove(&mut self, x: u64) -> bool {
        let (leaf, _) = self.count_along(x, -1);
        let Some(at) = self.numbers(leaf).iter().position(|&number| number == x) else {
            self.count_along(x, 1);
            return false;
        };
        self.leaves[leaf].swap_remove(at);
        true
    }

    /// The least xor of `x` with an item.
    #[track_caller]
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        let (numbers, _) = self.leaf_of_rank(x, 0)?;
        numbers.iter().map(|number| number ^ x).min()
    }

    /// The greatest xor of `x` with an item.
    #[track_caller]
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        let (numbers, _) = self.leaf_of_rank(x, self.len().saturating_sub(1))?;
        numbers.iter().map(|number| number ^ x).max()
    }

    /// The `k`-th least xor of `x` with an item, from 0.
    #[track_caller]
    pub fn kth_xor(&self, x: u64, k: usize) -> Option<u64> {
        let (numbers, k) = self.leaf_of_rank(x, k)?;
        let mut xors: Vec<u64> = numbers.iter().map(|number| number ^ x).collect();
        Some(*xors.select_nth_unstable(k.min(numbers.len() - 1)).1)
    }

    /// The numbers of the leaf that has the `k`-th least xor, and the rank of that among them.
    #[track_caller]
    fn leaf_of_rank(&self, x: u64, mut k: usize) -> Option<(&[u64], usize)> {
        let (mut node, mut bits) = (0, self.bits_for(x));
        if k >= self.len() {
            return None;
        }
        while let Some(alike) = self.child(node, x, &mut bits) {
            let count = self.nodes[alike].count as usize;
            node = alike;
            if k >= count {
                // Two children are an odd node and the next.
                (node, k) = (((alike - 1) ^ 1) + 1, k - count);
            }
        }
        Some((self.numbers(node), k))
    }

    /// Changes the counts on the way to the leaf of `x`. Gives that, and the bits left below it.
    #[track_caller]
    fn count_along(&mut self, x: u64, change: i32) -> (usize, u32) {
        let (mut node, mut bits) = (0, self.bits_for(x));
        loop {
            self.nodes[node].count = self.nodes[node].count.wrapping_add_signed(change);
            match self.child(node, x, &mut bits) {
                Some(child) => node = child,
                None => return (node, bits),
            }
        }
    }

    fn fork_if_full(&mut self, leaf: usize, bits: u32) {
        if self.leaves[leaf].len() <= LEAF_SIZE || bits == 0 {
            return;
        }
        let first = self.nodes.len();
        self.nodes[leaf].first_child = first as u32;
        let mut halves = [0, 1].map(|_| Vec::with_capacity(LEAF_SIZE + 1));
        for number in std::mem::take(&mut self.leaves[leaf]) {
            halves[(number >> (bits - 1) & 1) as usize].push(number);
        }
        for mut half in halves {
            if half.is_empty() {
                half.shrink_to_fit();
            }
            self.nodes.push(Node { first_child: 0, count: half.len() as u32 });
            self.leaves.push(half);
        }
        self.fork_if_full(first, bits - 1);
        self.fork_if_full(first + 1, bits - 1);
    }

    /// Follows the next bit of `x`, unless the node is a leaf.
    fn child(&self, node: usize, x: u64, bits: &mut u32) -> Option<usize> {
        let first = self.nodes[node].first_child as usize;
        if first == 0 {
            return None;
        }
        *bits -= 1;
        Some(first + (x >> *bits & 1) as usize)
    }

    /// A leaf's numbers. If it has too many they are all equal, so some stand for the rest.
    fn numbers(&self, leaf: usize) -> &[u64] {
        let numbers = &self.leaves[leaf];
        &numbers[..numbers.len().min(LEAF_SIZE)]
    }

    #[track_caller]
    fn bits_for(&self, x: u64) -> u32 {
        assert!(64 - x.leading_zeros() <= self.bits, "{x} has over {} bits", self.bits);
        self.bits
    }
}

impl Debug for BinaryTrie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..).map_while(|k| self.kth_xor(0, k))).finish()
    }
}
