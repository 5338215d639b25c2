//! A trie of numbers' bits, the highest first. Following or avoiding the bits of `x` orders them by
//! their xor with `x`.

use std::fmt::{self, Debug};

/// A multiset of numbers of up to `bits` bits. Methods take O(bits), and an insertion up to 12 bytes a bit.
///
/// # Panics
/// Each method, for a number that has more bits.
///
/// ```
/// let mut numbers = ricochet::algo::prelude::BinaryTrie::new(30);
/// numbers.insert(0b110);
/// numbers.insert(0b001);
/// assert_eq!((numbers.min_xor(0b111), numbers.max_xor(0b111)), (Some(0b001), Some(0b110)));
/// ```
#[doc(alias("xor trie"))]
#[derive(Clone)]
pub struct BinaryTrie {
    /// Node 0 stands for every missing one, and node 1 is the root.
    nodes: Vec<Node>,
    bits: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    count: u32,
}

impl BinaryTrie {
    /// An empty one, for up to 64 bits.
    #[track_caller]
    pub fn new(bits: u32) -> Self {
        assert!(bits <= 64, "a number has 64 bits at most");
        BinaryTrie { nodes: vec![Node::default(); 2], bits }
    }

    /// The number of items, in O(1).
    pub fn len(&self) -> usize {
        self.nodes[1].count as usize
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a copy of `x`.
    #[track_caller]
    pub fn insert(&mut self, x: u64) {
        self.add(x, 1);
    }

    /// Takes out a copy of `x`, and says whether there was one.
    #[track_caller]
    pub fn remove(&mut self, x: u64) -> bool {
        let is_there = self.min_xor(x) == Some(0);
        if is_there {
            self.add(x, -1);
        }
        is_there
    }

    /// The least xor of `x` with an item.
    #[track_caller]
    pub fn min_xor(&self, x: u64) -> Option<u64> {
        self.kth_xor(x, 0)
    }

    /// The greatest xor of `x` with an item.
    #[track_caller]
    pub fn max_xor(&self, x: u64) -> Option<u64> {
        self.kth_xor(x, self.len().checked_sub(1)?)
    }

    /// The `k`-th least xor of `x` with an item, from 0.
    #[track_caller]
    pub fn kth_xor(&self, x: u64, mut k: usize) -> Option<u64> {
        let (mut node, mut xor) = (&self.nodes[1], 0);
        if k >= self.len() {
            return None;
        }
        for bit in self.bits_of(x) {
            let alike = self.nodes[node.children[bit] as usize].count as usize;
            let differs = (k >= alike) as usize;
            k -= differs * alike;
            xor = xor << 1 | differs as u64;
            node = &self.nodes[node.children[bit ^ differs] as usize];
        }
        Some(xor)
    }

    #[track_caller]
    fn add(&mut self, x: u64, copies: i32) {
        let mut node = 1;
        for bit in self.bits_of(x) {
            self.nodes[node].count = self.nodes[node].count.wrapping_add_signed(copies);
            if self.nodes[node].children[bit] == 0 {
                self.nodes[node].children[bit] = self.nodes.len() as u32;
                self.nodes.push(Node::default());
            }
            node = self.nodes[node].children[bit] as usize;
        }
        self.nodes[node].count = self.nodes[node].count.wrapping_add_signed(copies);
    }

    #[track_caller]
    fn bits_of(&self, x: u64) -> Bits {
        assert!(64 - x.leading_zeros() <= self.bits, "{x} has over {} bits", self.bits);
        Bits { x, left: self.bits }
    }
}

impl Debug for BinaryTrie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..).map_while(|k| self.kth_xor(0, k))).finish()
    }
}

/// A number's bits, from the highest down.
struct Bits {
    x: u64,
    left: u32,
}

impl Iterator for Bits {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.left = self.left.checked_sub(1)?;
        Some((self.x >> self.left & 1) as usize)
    }
}
