//! What the generators share.
//!
//! A largest input has the shape that was asked for, is at the problem's limits, and has values that
//! span their whole range. In a drawn one the shape and the counts are random, and values are often few.

use ricochet::{io::Writer, random::Random};
use std::io::Write;

pub const P: i64 = 998_244_353;
pub const BILLION: i64 = 1_000_000_000;

pub struct Source<'a> {
    pub random: Random,
    pub out: Writer<&'a mut dyn Write>,
    /// The shape of a largest input.
    shape: Option<&'a str>,
    /// Whether the generator has said that it knows the shape.
    has_shapes: bool,
    size: usize,
}

impl<'a> Source<'a> {
    pub fn drawn(random: Random, size: usize, sink: &'a mut dyn Write) -> Self {
        Source { random, out: Writer::new(sink), shape: None, has_shapes: false, size }
    }

    pub fn largest(shape: &'a str, sink: &'a mut dyn Write) -> Self {
        Source { shape: Some(shape), ..Source::drawn(Random::new(1), usize::MAX, sink) }
    }

    /// A generator that names no shapes has only the one called `random`.
    pub fn finish(mut self) {
        if !self.has_shapes {
            self.shape(&["random"]);
        }
    }

    pub fn is_largest(&self) -> bool {
        self.shape.is_some()
    }

    /// The shape that was asked for, which must be one of these, or else any of them.
    pub fn shape(&mut self, shapes: &[&'static str]) -> &'static str {
        self.has_shapes = true;
        let Some(asked) = self.shape else { return self.random.pick::<&str>(shapes) };
        let known = shapes.iter().find(|&&shape| shape == asked);
        known.unwrap_or_else(|| panic!("the shape {asked:?} is not one of {shapes:?}"))
    }

    /// A count within the problem's limits.
    pub fn count(&mut self, least: usize, most: usize) -> usize {
        let most = self.size.clamp(least, most.max(least));
        if self.is_largest() {
            most
        } else {
            self.random.range(least..=most)
        }
    }

    /// As `count`, for a reference that is too slow above `most_drawn`.
    pub fn small_count(&mut self, least: usize, most_drawn: usize, most: usize) -> usize {
        self.count(least, if self.is_largest() { most } else { most_drawn })
    }

    /// The greatest value to draw: the problem's, or a small one so that ties occur.
    pub fn top(&mut self, most: i64) -> i64 {
        if !self.is_largest() && self.random.chance(0.5) {
            most.min(4)
        } else {
            most
        }
    }

    pub fn values(&mut self, count: usize, low: i64, high: i64) -> Vec<i64> {
        (0..count).map(|_| self.random.range(low..=high)).collect()
    }

    /// Writes a line of values.
    pub fn row(&mut self, count: usize, low: i64, high: i64) {
        let values = self.values(count, low, high);
        self.out.line(values);
    }

    /// Two different numbers below `n`, the lesser first.
    pub fn pair(&mut self, n: usize) -> (usize, usize) {
        let (a, b) = (self.random.range(0..n), self.random.range(0..n - 1));
        if b >= a {
            (a, b + 1)
        } else {
            (b, a)
        }
    }

    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        self.random.permutation(n)
    }

    /// The parent of each of `1..n`, which is less than its child.
    pub fn parents(&mut self, n: usize, shape: &str) -> Vec<usize> {
        let parent = |child: usize| match shape {
            "line" => child - 1,
            "star" => 0,
            "binary" => (child - 1) / 2,
            "deep" => self.random.range(child.saturating_sub(9)..child),
            _ => self.random.range(0..child),
        };
        (1..n).map(parent).collect()
    }

    /// A tree's edges, with the vertices renamed and the edges in any order and direction.
    pub fn tree(&mut self, n: usize, shape: &str) -> Vec<(usize, usize)> {
        let names = self.permutation(n);
        let mut edges = Vec::new();
        for (parent, child) in self.parents(n, shape).into_iter().zip(1..) {
            let (a, b) = (names[parent], names[child]);
            edges.push(if self.random.chance(0.5) { (a, b) } else { (b, a) });
        }
        self.random.shuffle(&mut edges);
        edges
    }
}
