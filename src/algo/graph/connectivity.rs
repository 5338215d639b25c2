//! Dynamic connectivity, offline. When each edge's end is known, the spanning forest of the edges that last longest
//! never needs a replacement for an edge that is cut.

use super::expiring_forest::ExpiringForest;
use super::headroom::{narrowed, summand};
use super::NONE;
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;
use std::collections::HashMap;

/// Records the changes of an undirected graph, and questions between them, to answer all at the end. Its
/// vertices have integer values; use zeros if there is no need. Each call costs O(log n) in all, amortised.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// let mut graph = ricochet::algo::Connectivity::new([1, 20, 300]);
/// graph.link(0, 1);
/// graph.ask(1, 2);
/// graph.cut(1, 0);
/// graph.ask(0, 0);
/// let answers = graph.answers();
/// assert_eq!((answers[0].is_connected, answers[0].sum, answers[1].component_count), (false, 21, 3));
/// ```
#[doc(alias("offline dynamic connectivity", "오프라인 동적 연결성 판정"))]
#[derive(Clone, Debug)]
pub struct Connectivity<T = i64> {
    values: Vec<T>,
    events: Vec<Event<T>>,
    /// For each two ends, the index of the last link between them that is not cut.
    links: HashMap<u64, u32>,
}

#[derive(Clone, Copy, Debug)]
enum Event<T> {
    /// The index of its cut, and that of the link between the same ends that was there before; or `NONE`.
    Link {
        ends: [u32; 2],
        cut: u32,
        earlier: u32,
    },
    Cut([u32; 2]),
    Add(u32, T),
    Ask([u32; 2]),
}

/// How things stood when two vertices were asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection<T> {
    /// Whether a path joined them.
    pub is_connected: bool,
    /// The sum of the values in the first one's component.
    pub sum: T,
    /// How many components the graph had.
    pub component_count: usize,
}

impl<T: Number<Wide = i128>> Connectivity<T> {
    /// Makes a vertex for each value, and no edges. O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        Connectivity {
            values: values.into_iter().collect(),
            events: Vec::new(),
            links: HashMap::new(),
        }
    }

    /// Adds an edge, perhaps one more between the two.
    #[track_caller]
    pub fn link(&mut self, a: usize, b: usize) {
        let ends = self.ends(a, b);
        let earlier = self.links.insert(key(ends), self.events.len() as u32).unwrap_or(NONE);
        self.events.push(Event::Link { ends, cut: NONE, earlier });
    }

    /// Removes an edge, and says whether there was one.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) -> bool {
        let (ends, now) = (self.ends(a, b), self.events.len() as u32);
        let Some(link) = self.links.remove(&key(ends)) else { return false };
        if let Event::Link { cut, earlier, .. } = &mut self.events[link as usize] {
            *cut = now;
            if *earlier != NONE {
                self.links.insert(key(ends), *earlier);
            }
        }
        self.events.push(Event::Cut(ends));
        true
    }

    /// Adds `amount` to a vertex's value.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: T) {
        self.events.push(Event::Add(checked(vertex, self.values.len()) as u32, amount));
    }

    /// Asks about two vertices, which may be one.
    #[track_caller]
    pub fn ask(&mut self, a: usize, b: usize) {
        self.events.push(Event::Ask(self.ends(a, b)));
    }

    /// Gives the answer to each question, in order.
    ///
    /// # Panics
    /// If the sum of an answer does not fit `T`.
    #[track_caller]
    pub fn answers(&self) -> Vec<Connection<T>> {
        let mut forest = ExpiringForest::new(self.values.iter().copied().map(summand));
        let mut answers = Vec::new();
        for (&event, now) in self.events.iter().zip(0..) {
            match event {
                Event::Link { ends: [a, b], cut, .. } => forest.link(a as usize, b as usize, cut),
                Event::Cut([a, b]) => forest.cut(a as usize, b as usize, now),
                Event::Add(vertex, amount) => forest.add(vertex as usize, summand(amount)),
                Event::Ask([a, b]) => {
                    let is_connected = forest.is_connected(a as usize, b as usize);
                    let sum = narrowed(forest.sum(a as usize));
                    answers.push(Connection {
                        is_connected,
                        sum,
                        component_count: forest.tree_count,
                    });
                }
            }
        }
        answers
    }

    #[track_caller]
    fn ends(&self, a: usize, b: usize) -> [u32; 2] {
        [checked(a, self.values.len()) as u32, checked(b, self.values.len()) as u32]
    }
}

fn key([a, b]: [u32; 2]) -> u64 {
    (a.min(b) as u64) << 32 | a.max(b) as u64
}
