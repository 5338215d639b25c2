//! Nearest neighbours by walking a Delaunay triangulation. A point that is not the nearest always has a neighbour
//! that is nearer. The walk starts from the answer in a random sixteenth of the points, so it is short
//! whatever their shape.

use super::shuffle::shuffle_afresh;
use super::{Delaunay, Point};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

#[derive(Debug)]
pub struct NearestWalk {
    /// In random order, each with its index.
    sites: Vec<(Point, usize)>,
    /// Each site's neighbours, among ever more of the first sites.
    levels: Vec<Vec<Vec<u32>>>,
}

impl NearestWalk {
    /// There must be a site.
    pub fn new(mut sites: Vec<(Point, usize)>) -> Self {
        shuffle_afresh(&mut sites);
        let mut points: Vec<Point> = sites.iter().map(|site| site.0).collect();
        let mut levels = Vec::new();
        while !points.is_empty() {
            let Delaunay { mut edges, duplicates, .. } = Delaunay::new(&points);
            // Repeats of a point hang from it in a chain, which gives none of them many neighbours.
            let mut tails: Vec<usize> = (0..points.len()).collect();
            for (first, repeat) in duplicates {
                edges.push((std::mem::replace(&mut tails[first], repeat), repeat));
            }
            let mut neighbours = vec![Vec::new(); points.len()];
            for (a, b) in edges {
                neighbours[a].push(b as u32);
                neighbours[b].push(a as u32);
            }
            levels.insert(0, neighbours);
            points.truncate(points.len() / 16);
        }
        NearestWalk { sites, levels }
    }

    /// The indices of the `k` nearest, or `None` if that takes a look at more than `budget` sites.
    pub fn k_nearest(&self, point: Point, k: usize, mut budget: usize) -> Option<Vec<usize>> {
        let ranked = |site: u32| (self.sites[site as usize].0.distance2(point), site);
        let mut best = ranked(0);
        for level in &self.levels {
            loop {
                let around = &level[best.1 as usize];
                budget = budget.checked_sub(around.len())?;
                match around.iter().map(|&site| ranked(site)).min() {
                    Some(next) if next.0 < best.0 => best = next,
                    _ => break,
                }
            }
        }
        // The next nearest is always a neighbour of one that is found.
        let (mut found, mut seen) = (Vec::new(), HashSet::from([best.1]));
        let mut queue = BinaryHeap::from([Reverse(best)]);
        while let Some(Reverse((_, site))) = queue.pop() {
            found.push(self.sites[site as usize].1);
            if found.len() == k {
                break;
            }
            let around = &self.levels[self.levels.len() - 1][site as usize];
            budget = budget.checked_sub(around.len())?;
            for &next in around {
                if seen.insert(next) {
                    queue.push(Reverse(ranked(next)));
                }
            }
        }
        Some(found)
    }
}
