//! What the generators share. Each is run as `FAMILY_gen PROBLEM [SHAPE] SEED SIZE`.
//!
//! With a shape, the input is as large as the size and the problem's limits allow, and its values span
//! their whole range. Without one, the shape and the counts are drawn, and values are often few.

// No generator needs all of it.
#![allow(dead_code)]

use ricochet::{io::Writer, random::Random};

pub const P: i64 = 998_244_353;
pub const BILLION: i64 = 1_000_000_000;

pub struct Source {
    pub problem: String,
    pub random: Random,
    pub out: Writer,
    shape: Option<String>,
    size: usize,
}

impl Source {
    pub fn from_args() -> Self {
        let arguments: Vec<String> = std::env::args().skip(1).collect();
        let (random, size) = Random::from_args();
        let shape = (arguments.len() > 3).then(|| arguments[1].clone());
        Source { problem: arguments[0].clone(), random, out: Writer::stdout(), shape, size }
    }

    /// The shape that was asked for, which must be one of these, or else any of them.
    pub fn shape(&mut self, shapes: &[&'static str]) -> &'static str {
        let Some(asked) = &self.shape else { return self.random.pick::<&str>(shapes) };
        let known = shapes.iter().find(|&shape| shape == asked);
        known.unwrap_or_else(|| panic!("the shape {asked:?} is not one of {shapes:?}"))
    }

    /// A count within the problem's limits.
    pub fn count(&mut self, least: usize, most: usize) -> usize {
        let most = self.size.clamp(least, most.max(least));
        if self.shape.is_some() {
            most
        } else {
            self.random.range(least..=most)
        }
    }

    /// The greatest value to draw: the problem's, or a small one so that ties occur.
    pub fn top(&mut self, most: i64) -> i64 {
        if self.shape.is_none() && self.random.chance(0.5) {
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
        let mut items: Vec<usize> = (0..n).collect();
        self.random.shuffle(&mut items);
        items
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
