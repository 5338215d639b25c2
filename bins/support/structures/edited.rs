//! A sequence whose ranges change, kept as a plain list.
//!
//! An audit has time to keep the list only at first. It also checks a sample of the short ranges
//! among all the queries, by tracing each element back through the changes.

use crate::kit::{Answers, Source, P};
use std::ops::Range;

/// How many elements an audit visits before it gives the list up.
const AUDIT_WORK: usize = 30_000_000;
const TRACED_QUERIES: usize = 16;
const SHORT: usize = 2;

/// A range within `0..n` that is not empty. Some are short enough to be traced.
pub fn draw_range(source: &mut Source, n: usize) -> (usize, usize) {
    let (start, end) = source.pair(n + 1);
    if source.random.chance(0.05) {
        (start, end.min(start + SHORT))
    } else {
        (start, end)
    }
}

#[derive(Clone, Copy)]
pub enum Map {
    Affine(i64, i64),
    AtLeast(i64),
    AtMost(i64),
    Plus(i64),
    Constant(i64),
}

impl Map {
    fn of(self, value: i64) -> i64 {
        match self {
            Map::Affine(slope, constant) => (slope * value + constant) % P,
            Map::AtLeast(bound) => value.max(bound),
            Map::AtMost(bound) => value.min(bound),
            Map::Plus(amount) => value + amount,
            Map::Constant(constant) => constant,
        }
    }
}

pub enum Change {
    Insert(usize, i64),
    Delete(usize),
    Reverse(Range<usize>),
    Apply(Range<usize>, Map),
}

pub struct Edited<'a, 'text> {
    answers: Answers<'a, 'text>,
    queries: usize,
    first: Vec<i64>,
    changes: Vec<Change>,
    /// Out of date once no work is left.
    values: Vec<i64>,
    work_left: usize,
    next_traced: usize,
}

impl<'a, 'text> Edited<'a, 'text> {
    pub fn new(first: Vec<i64>, queries: usize, answers: Answers<'a, 'text>) -> Self {
        let work_left = match answers {
            Answers::Written(_) => usize::MAX,
            Answers::Audited(_) => AUDIT_WORK,
        };
        let values = first.clone();
        Edited { answers, queries, first, changes: Vec::new(), values, work_left, next_traced: 0 }
    }

    pub fn change(&mut self, change: Change) {
        if self.work_left > 0 {
            let work = make(&change, &mut self.values);
            self.work_left = self.work_left.saturating_sub(work);
        }
        self.changes.push(change);
    }

    /// Answers a query whose answer is `summary` of a range's values.
    pub fn ask(&mut self, query: usize, range: Range<usize>, summary: impl Fn(&[i64]) -> i64) {
        let claim = match &mut self.answers {
            Answers::Written(out) => return out.line(summary(&self.values[range])),
            Answers::Audited(claim) => claim,
        };
        let found = claim.number();
        let compare = |expected: i64| {
            claim.require(
                found == expected,
                &format!("query {query}: expected {expected}, found {found}"),
            );
        };
        if self.work_left > 0 {
            compare(summary(&self.values[range.clone()]));
            self.work_left = self.work_left.saturating_sub(range.len());
        }
        if range.len() <= SHORT && query >= self.next_traced {
            self.next_traced = query + self.queries / TRACED_QUERIES;
            let values: Vec<i64> = range.map(|at| traced(&self.first, &self.changes, at)).collect();
            compare(summary(&values));
        }
    }
}

/// Returns how many elements the change visits.
fn make(change: &Change, values: &mut Vec<i64>) -> usize {
    match change {
        Change::Insert(at, value) => {
            values.insert(*at, *value);
            values.len() - at
        }
        Change::Delete(at) => {
            values.remove(*at);
            values.len() - at
        }
        Change::Reverse(range) => {
            values[range.clone()].reverse();
            range.len()
        }
        Change::Apply(range, map) => {
            for value in &mut values[range.clone()] {
                *value = map.of(*value);
            }
            range.len()
        }
    }
}

/// The value at `at` after all the changes: where it came from, and the maps that it met since.
fn traced(first: &[i64], changes: &[Change], mut at: usize) -> i64 {
    let (mut maps, mut inserted) = (Vec::new(), None);
    for change in changes.iter().rev() {
        match change {
            Change::Insert(place, value) if *place == at => {
                inserted = Some(*value);
                break;
            }
            Change::Insert(place, _) if *place < at => at -= 1,
            Change::Delete(place) if *place <= at => at += 1,
            Change::Reverse(range) if range.contains(&at) => at = range.start + range.end - 1 - at,
            Change::Apply(range, map) if range.contains(&at) => maps.push(map),
            _ => {}
        }
    }
    maps.iter().rfold(inserted.unwrap_or_else(|| first[at]), |value, map| map.of(value))
}
