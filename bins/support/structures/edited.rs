//! A sequence whose ranges change, kept as a plain list.
//!
//! The reference makes each change at once. An audit has no time for that, so it lets the changes
//! wait, and makes them all together when it comes to a query of its sample.

use crate::changes::{after_all, Change};
use crate::kit::{Answers, Source};
use std::ops::Range;

const SHORT: usize = 2;

/// A range within `0..n` that is not empty. Some are short.
pub fn draw_range(source: &mut Source, n: usize) -> (usize, usize) {
    let (start, end) = source.pair(n + 1);
    if source.random.chance(0.05) {
        (start, end.min(start + SHORT))
    } else {
        (start, end)
    }
}

pub struct Edited<'a, 'text> {
    answers: Answers<'a, 'text>,
    queries: usize,
    values: Vec<i64>,
    waiting: Vec<Change>,
}

impl<'a, 'text> Edited<'a, 'text> {
    pub fn new(values: Vec<i64>, queries: usize, answers: Answers<'a, 'text>) -> Self {
        Edited { answers, queries, values, waiting: Vec::new() }
    }

    pub fn change(&mut self, change: Change) {
        match self.answers {
            Answers::Written(_) => change.make(&mut self.values),
            Answers::Audited(_) => self.waiting.push(change),
        }
    }

    /// Answers a query whose answer is `summary` of a range's values.
    pub fn ask(&mut self, query: usize, range: Range<usize>, summary: impl Fn(&[i64]) -> i64) {
        self.answers.give(query, self.queries, || {
            if !self.waiting.is_empty() {
                self.values = after_all(&self.waiting, &self.values);
                self.waiting.clear();
            }
            summary(&self.values[range])
        });
    }
}
