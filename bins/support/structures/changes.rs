//! Changes to a list, made one at a time or many together.
//!
//! After k changes, the list consists of O(k) pieces of the old one, each perhaps reversed and
//! mapped. The pieces of two runs of changes give those of both, so no tree is needed.

use crate::kit::P;
use std::ops::Range;

/// Beyond all values and all that is added to them.
const FAR: i64 = i64::MAX / 4;

#[derive(Clone, Copy)]
pub enum Map {
    Same,
    Constant(i64),
    Affine(i64, i64),
    /// Adds the first number, and then clamps between the other two.
    Clamped(i64, i64, i64),
}

impl Map {
    pub fn plus(amount: i64) -> Map {
        Map::Clamped(amount, -FAR, FAR)
    }

    pub fn at_least(bound: i64) -> Map {
        Map::Clamped(0, bound, FAR)
    }

    pub fn at_most(bound: i64) -> Map {
        Map::Clamped(0, -FAR, bound)
    }

    fn of(self, value: i64) -> i64 {
        match self {
            Map::Same => value,
            Map::Constant(constant) => constant,
            Map::Affine(slope, constant) => (slope * value + constant) % P,
            Map::Clamped(amount, low, high) => (value + amount).clamp(low, high),
        }
    }

    fn then(self, next: Map) -> Map {
        match (self, next) {
            (_, Map::Same) => self,
            (Map::Same, _) | (_, Map::Constant(_)) => next,
            (Map::Constant(constant), _) => Map::Constant(next.of(constant)),
            (Map::Affine(a, b), Map::Affine(slope, _)) => Map::Affine(a * slope % P, next.of(b)),
            (Map::Clamped(amount, low, high), Map::Clamped(more, ..)) => {
                Map::Clamped(amount + more, next.of(low), next.of(high))
            }
            _ => unreachable!("no problem has both affine and clamping maps"),
        }
    }
}

pub enum Change {
    Insert(usize, i64),
    Delete(usize),
    Reverse(Range<usize>),
    Apply(Range<usize>, Map),
}

impl Change {
    pub fn make(self, values: &mut Vec<i64>) {
        match self {
            Change::Insert(at, value) => values.insert(at, value),
            Change::Delete(at) => _ = values.remove(at),
            Change::Reverse(range) => values[range].reverse(),
            Change::Apply(range, map) => {
                for value in &mut values[range] {
                    *value = map.of(*value);
                }
            }
        }
    }

    /// What a list of this length becomes.
    fn pieces(&self, length: usize) -> Vec<Piece> {
        let plain = |range| Piece { range, is_reversed: false, map: Map::Same };
        let (replaced, new) = match self {
            Change::Insert(at, value) => {
                (*at..*at, Piece { map: Map::Constant(*value), ..plain(0..1) })
            }
            Change::Delete(at) => (*at..at + 1, plain(0..0)),
            Change::Reverse(range) => {
                (range.clone(), Piece { is_reversed: true, ..plain(range.clone()) })
            }
            Change::Apply(range, map) => {
                (range.clone(), Piece { map: *map, ..plain(range.clone()) })
            }
        };
        let pieces = [plain(0..replaced.start), new, plain(replaced.end..length)];
        pieces.into_iter().filter(|piece| !piece.range.is_empty()).collect()
    }
}

/// A range of the old list. Under a constant map, only its length counts.
struct Piece {
    range: Range<usize>,
    is_reversed: bool,
    map: Map,
}

fn pieces_after(changes: &[Change], length: usize) -> Vec<Piece> {
    if let [change] = changes {
        return change.pieces(length);
    }
    let (early, late) = changes.split_at(changes.len() / 2);
    let early = pieces_after(early, length);
    let mut starts = vec![0];
    for piece in &early {
        starts.push(starts[starts.len() - 1] + piece.range.len());
    }
    let mut pieces = Vec::new();
    for outer in pieces_after(late, starts[early.len()]) {
        if let Map::Constant(_) = outer.map {
            pieces.push(outer);
            continue;
        }
        let first = starts.partition_point(|&start| start <= outer.range.start) - 1;
        let known = pieces.len();
        for at in (first..early.len()).take_while(|&at| starts[at] < outer.range.end) {
            let inner = &early[at];
            // How much of the inner piece lies before the outer one, and how much after it.
            let before = outer.range.start.saturating_sub(starts[at]);
            let after = starts[at + 1].saturating_sub(outer.range.end);
            let (head, tail) = if inner.is_reversed { (after, before) } else { (before, after) };
            pieces.push(Piece {
                range: inner.range.start + head..inner.range.end - tail,
                is_reversed: inner.is_reversed != outer.is_reversed,
                map: inner.map.then(outer.map),
            });
        }
        if outer.is_reversed {
            pieces[known..].reverse();
        }
    }
    pieces
}

/// The list after one or more changes, in O(n + k log² k).
pub fn after_all(changes: &[Change], values: &[i64]) -> Vec<i64> {
    let mut changed = Vec::with_capacity(values.len() + changes.len());
    for Piece { range, is_reversed, map } in pieces_after(changes, values.len()) {
        let start = changed.len();
        match map {
            Map::Constant(constant) => changed.resize(start + range.len(), constant),
            _ => changed.extend(values[range].iter().map(|&value| map.of(value))),
        }
        if is_reversed {
            changed[start..].reverse();
        }
    }
    changed
}
