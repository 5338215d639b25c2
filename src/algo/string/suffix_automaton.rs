//! Suffix automaton. Substrings that end at the same set of places share a state, and there are at most
//! 2n such sets. A new letter makes one state for the whole text, and splits at most one other.

use super::branches::{Branches, Slot};
use crate::algo::bounds::checked;

/// Every substring of a text that grows at its end. A state stands for the suffixes of its longest
/// substring that are longer than those of its link. States are numbered as they are made, from 0 for
/// the empty string.
///
/// # Panics
/// Each method, on a state out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut automaton = SuffixAutomaton::from_iter(*b"banan");
/// automaton.push(b'a');
/// assert_eq!(automaton.distinct_substrings(), 15);
/// let ana = automaton.locate("ana").unwrap();
/// assert_eq!((automaton.occurrence_counts()[ana], automaton.first_end(ana)), (2, 4));
/// assert_eq!(automaton.match_lengths("nab"), [1, 2, 1]);
/// ```
#[doc(alias("suffix automaton", "SAM", "DAWG", "suffix tree", "접미사 오토마톤"))]
#[doc(alias("접미사 트리"))]
#[derive(Clone, Debug)]
pub struct SuffixAutomaton<T = u8> {
    states: Vec<State>,
    branches: Branches<T, u32>,
    /// The state of the whole text.
    last: usize,
    distinct: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    edges: Slot,
    longest: u32,
    link: u32,
    first_end: u32,
}

impl<T: Ord + Clone> SuffixAutomaton<T> {
    /// Makes the automaton of the empty text, in O(1).
    pub fn new() -> Self {
        let states = vec![State::default()];
        SuffixAutomaton { states, branches: Branches::new(), last: 0, distinct: 0 }
    }

    /// Appends a letter, and gives the state of the whole text. Amortised O(log σ).
    pub fn push(&mut self, letter: T) -> usize {
        let (fresh, len) = (self.states.len(), self.len() as u32 + 1);
        self.states.push(State { longest: len, first_end: len, ..State::default() });
        let mut state = self.last;
        let link = loop {
            let edges = &mut self.states[state].edges;
            if let Some(next) = self.branches.target(*edges, &letter) {
                break self.split(state, &letter, next);
            }
            self.branches.add(edges, letter.clone(), fresh as u32);
            if state == 0 {
                break 0;
            }
            state = self.states[state].link as usize;
        };
        self.states[fresh].link = link;
        self.distinct += (len - self.states[link as usize].longest) as u64;
        self.last = fresh;
        fresh
    }

    /// A state whose longest substring is that of `state` and then `letter`. If `next` holds longer ones
    /// too, the shorter ones leave it, since only they end at the new letter.
    fn split(&mut self, mut state: usize, letter: &T, next: u32) -> u32 {
        let (longest, old) = (self.states[state].longest + 1, self.states[next as usize]);
        if old.longest == longest {
            return next;
        }
        let shorter = self.states.len() as u32;
        self.states.push(State { edges: self.branches.copy(old.edges), longest, ..old });
        self.states[next as usize].link = shorter;
        // The root links to itself, so the walk ends there at the latest.
        while let Some(target) = self.branches.target_mut(self.states[state].edges, letter) {
            if *target != next {
                break;
            }
            *target = shorter;
            state = self.states[state].link as usize;
        }
        shorter
    }

    /// The state one letter on, if that is a substring too. O(log σ).
    #[track_caller]
    pub fn step(&self, state: usize, letter: &T) -> Option<usize> {
        self.branches.target(self.state(state).edges, letter).map(|next| next as usize)
    }

    /// The letters that may follow, rising, with their states. O(their number).
    #[track_caller]
    pub fn steps(&self, state: usize) -> Vec<(T, usize)> {
        let edges = self.branches.edges(self.state(state).edges);
        edges.iter().map(|(letter, next)| (letter.clone(), *next as usize)).collect()
    }

    /// The state of `pattern`, if it occurs. O(m log σ).
    pub fn locate(&self, pattern: impl AsRef<[T]>) -> Option<usize> {
        pattern.as_ref().iter().try_fold(0, |state, letter| self.step(state, letter))
    }

    /// For each non-empty prefix of `other`, the length of its longest suffix that occurs in the text.
    /// O(m log σ).
    pub fn match_lengths(&self, other: impl AsRef<[T]>) -> Vec<usize> {
        let (mut state, mut length, mut lengths) = (0, 0, Vec::new());
        for letter in other.as_ref() {
            while state != 0 && self.step(state, letter).is_none() {
                state = self.link(state);
                length = self.longest(state);
            }
            if let Some(next) = self.step(state, letter) {
                state = next;
                length += 1;
            }
            lengths.push(length);
        }
        lengths
    }

    /// How often the substrings of each state occur, overlaps included: n + 1 for the empty one. O(n).
    pub fn occurrence_counts(&self) -> Vec<usize> {
        // Each place is counted at the prefix that ends there, and passed on to its suffixes.
        let is_prefix = |state: &State| (state.first_end == state.longest) as usize;
        let mut counts: Vec<usize> = self.states.iter().map(is_prefix).collect();
        for &state in self.states_by_length()[1..].iter().rev() {
            counts[self.link(state)] += counts[state];
        }
        counts
    }

    /// The states, shortest first: each step leads forwards in this order, and each link back. O(n).
    pub fn states_by_length(&self) -> Vec<usize> {
        let mut places = vec![0; self.len() + 2];
        for state in &self.states {
            places[state.longest as usize + 1] += 1;
        }
        for length in 1..places.len() {
            places[length] += places[length - 1];
        }
        let mut order = vec![0; self.states.len()];
        for (number, state) in self.states.iter().enumerate() {
            order[places[state.longest as usize]] = number;
            places[state.longest as usize] += 1;
        }
        order
    }

    /// The state of the longest suffix that ends at more places, or 0 for state 0. O(1).
    #[track_caller]
    pub fn link(&self, state: usize) -> usize {
        self.state(state).link as usize
    }

    /// The length of the state's longest substring. O(1).
    #[track_caller]
    pub fn longest(&self, state: usize) -> usize {
        self.state(state).longest as usize
    }

    /// Where the state's substrings first end: one of length m is first at `end - m..end`. O(1).
    #[track_caller]
    pub fn first_end(&self, state: usize) -> usize {
        self.state(state).first_end as usize
    }

    /// The number of different non-empty substrings. O(1).
    pub fn distinct_substrings(&self) -> u64 {
        self.distinct
    }

    /// The number of states. O(1).
    pub fn node_count(&self) -> usize {
        self.states.len()
    }

    /// The number of letters in the text. O(1).
    pub fn len(&self) -> usize {
        self.states[self.last].longest as usize
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.last == 0
    }

    #[track_caller]
    fn state(&self, state: usize) -> &State {
        &self.states[checked(state, self.states.len())]
    }
}

impl<T: Ord + Clone> Default for SuffixAutomaton<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for SuffixAutomaton<T> {
    fn from_iter<I: IntoIterator<Item = T>>(text: I) -> Self {
        let mut automaton = Self::new();
        for letter in text {
            automaton.push(letter);
        }
        automaton
    }
}
