//! Treap over a sequence. A node's place is the count of the nodes before it, so splitting and
//! joining renumber for free. A join picks its root at random, by size, which keeps the depth
//! logarithmic whatever the input.

use crate::algo::bounds::{checked, ends};
use crate::random::Random;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A sequence that can be cut, joined and reversed, and whose ranges can be combined. Methods take expected
/// O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut row = ricochet::algo::Treap::new(1..=5, 0, |a, b| a + b);
/// row.reverse(1..4);
/// let mut tail = row.split_off(3);
/// tail.append(row);
/// assert_eq!(tail.to_vec(), [2, 5, 1, 4, 3]);
/// assert_eq!(tail.query(1..=2), 6);
/// ```
#[doc(alias("implicit treap", "splay tree", "rope"))]
#[derive(Clone)]
pub struct Treap<T, F = fn(T, T) -> T> {
    root: Link<T>,
    identity: T,
    combine: F,
    random: Random,
}

type Link<T> = Option<Box<Node<T>>>;

#[derive(Clone, Debug)]
struct Node<T> {
    value: T,
    /// The subtree combined forward, and backward.
    totals: [T; 2],
    size: usize,
    children: [Link<T>; 2],
    /// Whether the children have yet to be reversed.
    owes_reversal: bool,
}

fn size<T>(link: &Link<T>) -> usize {
    link.as_ref().map_or(0, |node| node.size)
}

fn single<T: Clone>(value: T) -> Box<Node<T>> {
    let totals = [value.clone(), value.clone()];
    Box::new(Node { value, totals, size: 1, children: [None, None], owes_reversal: false })
}

fn flip<T>(link: &mut Link<T>) {
    if let Some(node) = link {
        node.children.reverse();
        node.totals.reverse();
        node.owes_reversal ^= true;
    }
}

fn settle<T>(node: &mut Node<T>) {
    if std::mem::take(&mut node.owes_reversal) {
        flip(&mut node.children[0]);
        flip(&mut node.children[1]);
    }
}

impl<T: Clone + Default> Treap<T> {
    /// A sequence with no use for [`query`](Self::query), in O(n).
    pub fn plain(values: impl IntoIterator<Item = T>) -> Self {
        Self::new(values, T::default(), |_, _| T::default())
    }
}

impl<T: Clone, F: Fn(T, T) -> T + Clone> Treap<T, F> {
    /// O(n). `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut treap = Treap { root: None, identity, combine, random: Random::new(1) };
        let values: Vec<T> = values.into_iter().collect();
        treap.root = treap.balanced(values.len(), &mut values.into_iter());
        treap
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        size(&self.root)
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// Puts a value before the one at `at`, or at the end.
    #[track_caller]
    pub fn insert(&mut self, at: usize, value: T) {
        self.edit(at..at, |gap| *gap = Some(single(value)));
    }

    /// Takes one value out.
    #[track_caller]
    pub fn remove(&mut self, at: usize) -> T {
        self.edit(checked(at, self.len())..=at, Option::take).unwrap().value
    }

    /// One value.
    #[track_caller]
    pub fn get(&mut self, at: usize) -> T {
        let (mut at, mut link) = (checked(at, self.len()), &mut self.root);
        loop {
            let node = link.as_mut().unwrap();
            settle(node);
            let before = size(&node.children[0]);
            if at == before {
                return node.value.clone();
            }
            let side = (at > before) as usize;
            (at, link) = (at - side * (before + 1), &mut node.children[side]);
        }
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        self.remove(at);
        self.insert(at, value);
    }

    /// Reverses a range.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        self.edit(range, flip);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&mut self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.len());
        self.gather(self.identity.clone(), &self.root, false, start, end)
    }

    /// Takes out the values from `at` on.
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self {
        let root = self.edit(at.., Option::take);
        let random = Random::new(self.random.bits());
        Treap { root, identity: self.identity.clone(), combine: self.combine.clone(), random }
    }

    /// Puts the values of `other`, which must combine in the same way, at the end.
    pub fn append(&mut self, mut other: Self) {
        // Every new treap has the same seed, so one that is put in front would always draw alike.
        self.random = Random::new(self.random.bits().wrapping_add(other.random.bits()));
        self.edit(self.len().., |gap| *gap = other.root);
    }

    fn balanced(&self, count: usize, values: &mut std::vec::IntoIter<T>) -> Link<T> {
        if count == 0 {
            return None;
        }
        let left = self.balanced(count / 2, values);
        let mut node = single(values.next()?);
        node.children[0] = left;
        self.attach(node, 1, self.balanced((count - 1) / 2, values))
    }

    /// Adds a range of a subtree to a total. The subtree may still be owed a reversal from above.
    fn gather(
        &self,
        mut total: T,
        link: &Link<T>,
        is_reversed: bool,
        start: usize,
        end: usize,
    ) -> T {
        let Some(node) = link.as_ref().filter(|_| start < end) else { return total };
        let (way, below) = (is_reversed as usize, is_reversed ^ node.owes_reversal);
        if start == 0 && end >= node.size {
            return (self.combine)(total, node.totals[way].clone());
        }
        let before = size(&node.children[way]);
        total = self.gather(total, &node.children[way], below, start, end.min(before));
        if (start..end).contains(&before) {
            total = (self.combine)(total, node.value.clone());
        }
        let (start, end) = (start.saturating_sub(before + 1), end.saturating_sub(before + 1));
        self.gather(total, &node.children[1 - way], below, start, end)
    }

    /// Runs `change` on a range, cut out as a tree of its own.
    #[track_caller]
    fn edit<R>(
        &mut self,
        range: impl RangeBounds<usize>,
        change: impl FnOnce(&mut Link<T>) -> R,
    ) -> R {
        let (start, end) = ends(range, self.len());
        let root = self.root.take();
        let (rest, after) = self.cut(root, end);
        let (before, mut part) = self.cut(rest, start);
        let result = change(&mut part);
        let rest = self.join(before, part);
        self.root = self.join(rest, after);
        result
    }

    fn cut(&self, link: Link<T>, count: usize) -> (Link<T>, Link<T>) {
        if count == size(&link) {
            return (link, None);
        }
        if count == 0 {
            return (None, link);
        }
        let mut node = link.unwrap();
        settle(&mut node);
        let before = size(&node.children[0]);
        if count <= before {
            let (left, right) = self.cut(node.children[0].take(), count);
            (left, self.attach(node, 0, right))
        } else {
            let (left, right) = self.cut(node.children[1].take(), count - before - 1);
            (self.attach(node, 1, left), right)
        }
    }

    fn join(&mut self, left: Link<T>, right: Link<T>) -> Link<T> {
        let (mut left, mut right) = match (left, right) {
            (Some(left), Some(right)) => (left, right),
            (left, right) => return left.or(right),
        };
        // A draw below the two sizes' sum, by a product, since a division is slow.
        let draw = ((self.random.bits() >> 32) * (left.size + right.size) as u64) >> 32;
        if draw < left.size as u64 {
            settle(&mut left);
            let child = self.join(left.children[1].take(), Some(right));
            self.attach(left, 1, child)
        } else {
            settle(&mut right);
            let child = self.join(Some(left), right.children[0].take());
            self.attach(right, 0, child)
        }
    }

    fn attach(&self, mut node: Box<Node<T>>, side: usize, child: Link<T>) -> Link<T> {
        node.children[side] = child;
        let (mut size, mut forward, mut backward) = (1, node.value.clone(), node.value.clone());
        if let Some(left) = &node.children[0] {
            size += left.size;
            forward = (self.combine)(left.totals[0].clone(), forward);
            backward = (self.combine)(backward, left.totals[1].clone());
        }
        if let Some(right) = &node.children[1] {
            size += right.size;
            forward = (self.combine)(forward, right.totals[0].clone());
            backward = (self.combine)(right.totals[1].clone(), backward);
        }
        (node.size, node.totals) = (size, [forward, backward]);
        Some(node)
    }
}

impl<T: Clone, F> Treap<T, F> {
    /// The values in order, in O(n).
    pub fn to_vec(&self) -> Vec<T> {
        fn list<T: Clone>(link: &Link<T>, is_reversed: bool, values: &mut Vec<T>) {
            if let Some(node) = link {
                let below = is_reversed ^ node.owes_reversal;
                list(&node.children[is_reversed as usize], below, values);
                values.push(node.value.clone());
                list(&node.children[!is_reversed as usize], below, values);
            }
        }
        let mut values = Vec::new();
        list(&self.root, false, &mut values);
        values
    }
}

impl<T: Clone + Debug, F> Debug for Treap<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(formatter)
    }
}
