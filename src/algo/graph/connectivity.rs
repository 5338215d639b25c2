//! Dynamic connectivity, offline. Each edge lives for a range of the questions, so a timeline and a
//! union-find with rollback answer them all.

use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;
use crate::algo::sequences::{timeline, TimelineStep};
use crate::algo::structures::RollbackDsu;
use std::collections::BTreeSet;
use std::ops::Range;

/// Records the changes of an undirected graph, and questions between them, to answer all at the end. Its
/// vertices have values; use zeros if there is no need. Each call costs O(log² n) in all.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// let mut graph = ricochet::algo::prelude::Connectivity::new([1, 20, 300]);
/// graph.link(0, 1);
/// graph.ask(1, 2);
/// graph.cut(1, 0);
/// graph.ask(0, 0);
/// let answers = graph.answers();
/// assert_eq!((answers[0].is_connected, answers[0].sum, answers[1].components), (false, 21, 3));
/// ```
#[doc(alias("offline dynamic connectivity"))]
#[derive(Clone, Debug)]
pub struct Connectivity<T = i64> {
    values: Vec<T>,
    /// The ends of each edge that is there, and the index of its change.
    edges: BTreeSet<(usize, usize, usize)>,
    changes: Vec<(Change<T>, Range<usize>)>,
    questions: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug)]
enum Change<T> {
    Link(usize, usize),
    Add(usize, T),
}

/// How things stood when two vertices were asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection<T> {
    /// Whether a path joined them.
    pub is_connected: bool,
    /// The sum of the values in the first one's component.
    pub sum: T,
    /// How many components the graph had.
    pub components: usize,
}

impl<T: Additive> Connectivity<T> {
    /// A vertex for each value, and no edges. O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let values = values.into_iter().collect();
        Connectivity { values, edges: BTreeSet::new(), changes: Vec::new(), questions: Vec::new() }
    }

    /// Adds an edge, perhaps one more between the two.
    #[track_caller]
    pub fn link(&mut self, a: usize, b: usize) {
        let (a, b) = self.sorted(a, b);
        self.edges.insert((a, b, self.changes.len()));
        self.changes.push((Change::Link(a, b), self.questions.len()..usize::MAX));
    }

    /// Removes an edge. False if there is none.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = self.sorted(a, b);
        let Some(&edge) = self.edges.range((a, b, 0)..(a, b + 1, 0)).next() else { return false };
        self.changes[edge.2].1.end = self.questions.len();
        self.edges.remove(&edge)
    }

    /// Adds `amount` to a vertex's value.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: T) {
        let vertex = checked(vertex, self.values.len());
        self.changes.push((Change::Add(vertex, amount), self.questions.len()..usize::MAX));
    }

    /// Asks about two vertices, which may be one.
    #[track_caller]
    pub fn ask(&mut self, a: usize, b: usize) {
        self.sorted(a, b);
        self.questions.push((a, b));
    }

    /// The answer to each question, in order.
    pub fn answers(&self) -> Vec<Connection<T>> {
        let (mut sums, mut sets) = (self.values.clone(), RollbackDsu::new(self.values.len()));
        let (mut did_join, mut answers) = (vec![false; self.changes.len()], Vec::new());
        let times = self.questions.len();
        let lifespans = self.changes.iter().map(|(_, span)| span.start..span.end.min(times));
        timeline(times, lifespans, |step| match step {
            TimelineStep::Add(change) => match self.changes[change].0 {
                Change::Link(a, b) => {
                    let (a, b) = (sets.find(a), sets.find(b));
                    did_join[change] = sets.union(a, b);
                    if a != b {
                        sums[sets.find(a)] = sums[a] + sums[b];
                    }
                }
                Change::Add(vertex, amount) => {
                    let root = sets.find(vertex);
                    sums[root] = sums[root] + amount;
                }
            },
            TimelineStep::Undo(change) => {
                let (root, amount) = match self.changes[change].0 {
                    Change::Add(vertex, amount) => (sets.find(vertex), amount),
                    Change::Link(..) if did_join[change] => {
                        sets.undo().map(|(root, parted)| (root, sums[parted])).unwrap()
                    }
                    Change::Link(..) => return,
                };
                sums[root] = sums[root] - amount;
            }
            TimelineStep::Answer(time) => {
                let (a, b) = self.questions[time];
                answers.push(Connection {
                    is_connected: sets.same(a, b),
                    sum: sums[sets.find(a)],
                    components: sets.set_count(),
                });
            }
        });
        answers
    }

    #[track_caller]
    fn sorted(&self, a: usize, b: usize) -> (usize, usize) {
        (a.min(b), checked(a.max(b), self.values.len()))
    }
}
