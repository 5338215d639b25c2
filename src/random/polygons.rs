//! Random convex polygons with whole coordinates.
//!
//! Vectors of different directions, sorted by angle and followed by their opposites, are the sides of
//! a strictly convex polygon. Any of its corners make another one, which is no longer symmetric.

use super::Random;
use std::collections::HashSet;

type Vector = (i64, i64);

impl Random {
    /// The `n` corners of a polygon, counterclockwise and with no three on a line, whose coordinates
    /// are at most `bound` in size. O(n log² n) at worst.
    ///
    /// # Panics
    /// If `n` is below 3, if `bound` is over 10¹⁸, or if the corners do not fit. Up to
    /// 3 · bound^⅔ always do, and no polygon has twice as many.
    #[track_caller]
    pub fn convex_polygon(&mut self, n: usize, bound: i64) -> Vec<(i64, i64)> {
        assert!(n >= 3, "a polygon has at least 3 corners");
        assert!((1..=10i64.pow(18)).contains(&bound), "the bound is not from 1 to 10^18");
        for count in [n, (n + 1) / 2] {
            // The mean width of a vector is a third of its reach.
            let mut reach = 6 * bound / count as i64;
            while let Some(sides) = self.directions(count, reach) {
                if let Some(corners) = self.placed(&sides, bound) {
                    let mut kept = self.distinct(n, 0..corners.len());
                    kept.sort_unstable();
                    kept.rotate_left(self.range(0..n));
                    return kept.into_iter().map(|at| corners[at]).collect();
                }
                reach -= 1 + reach / 16;
            }
        }
        panic!("{n} corners do not fit within {bound}")
    }

    /// Vectors of different directions from 0° up to 180°, in that order, with |x| + |y| ≤ `reach`.
    /// `None` if there are not so many.
    fn directions(&mut self, count: usize, reach: i64) -> Option<Vec<Vector>> {
        let is_fit = |(x, y): Vector| x.abs() + y <= reach && (y > 0 || x > 0);
        let mut vectors = Vec::new();
        if reach.saturating_mul(reach) <= 8 * count as i64 {
            for y in 0..=reach {
                let row = (-reach..=reach).map(|x| (x, y));
                vectors.extend(
                    row.filter(|&vector| is_fit(vector) && shortest_along(vector) == vector),
                );
            }
            self.shuffle(&mut vectors);
            vectors = vectors.get(..count)?.to_vec();
        }
        let mut taken = HashSet::new();
        while vectors.len() < count {
            let vector = (self.range(-reach..=reach), self.range(0..=reach));
            if is_fit(vector) && taken.insert(shortest_along(vector)) {
                vectors.push(vector);
            }
        }
        vectors.sort_by(|a, b| (a.1 as i128 * b.0 as i128).cmp(&(a.0 as i128 * b.1 as i128)));
        Some(vectors)
    }

    /// The corners of the polygon with these sides and their opposites, at a random place within the
    /// bound. `None` if it is too large.
    fn placed(&mut self, sides: &[Vector], bound: i64) -> Option<Vec<Vector>> {
        let width: i64 = sides.iter().map(|side| side.0.abs()).sum();
        let height: i64 = sides.iter().map(|side| side.1).sum();
        if width.max(height) > 2 * bound {
            return None;
        }
        let to_the_right: i64 = sides.iter().map(|side| side.0.max(0)).sum();
        let mut x = self.range(width - bound..=bound) - to_the_right;
        let mut y = self.range(-bound..=bound - height);
        let mut corners = Vec::new();
        for sign in [1, -1] {
            for side in sides {
                corners.push((x, y));
                x += sign * side.0;
                y += sign * side.1;
            }
        }
        Some(corners)
    }
}

fn shortest_along((x, y): Vector) -> Vector {
    let (mut divisor, mut rest) = (x.abs(), y);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (x / divisor, y / divisor)
}
