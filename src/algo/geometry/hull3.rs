//! The convex hull in space, by adding points in random order. A new point replaces the triangles
//! that it sees by a cone on their rim. Each triangle lists the later points that see it, and a new
//! one can be seen only by those that saw one of the two triangles at its base.

use super::shuffle::shuffle_afresh;
use super::span::check_span;
use super::{convex_hull, sixfold_volume, Point, Point3};
use crate::algo::math::gcd;
use std::collections::BTreeMap;

/// A convex hull in space, by its dimension. It holds indices, and of equal points only the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hull3 {
    /// There are no points.
    Empty,
    /// All the points are equal to this one.
    Single(usize),
    /// All are on one line, between these two.
    Collinear(usize, usize),
    /// All are in one plane, where their hull has these corners, in order.
    Flat(Vec<usize>),
    /// The faces. Each is a whole convex polygon, counter-clockwise from outside, so no two are in one
    /// plane, and no corner is inside an edge.
    Solid(Vec<Vec<usize>>),
}

/// The convex hull, exactly. Expected O(n log n).
///
/// # Panics
/// If the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let cube: Vec<_> = (0..8).map(|bits| Point3::new(bits & 1, bits >> 1 & 1, bits >> 2)).collect();
/// let Hull3::Solid(faces) = convex_hull3(&cube) else { panic!() };
/// assert_eq!((faces.len(), surface_area(&cube, &faces)), (6, 6.0));
/// assert_eq!(sixfold_polyhedron_volume(&cube, &faces), 6);
/// assert_eq!(convex_hull3(&cube[..4]), Hull3::Flat(vec![0, 1, 3, 2]));
/// ```
#[doc(alias("3D convex hull", "convex polyhedron", "3차원 볼록 껍질"))]
#[track_caller]
pub fn convex_hull3(points: &[Point3]) -> Hull3 {
    check_span(points.iter().map(Point3::coordinates));
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by_key(|&at| points[at]);
    order.dedup_by_key(|at| points[*at]);
    let (first, last) = match order[..] {
        [] => return Hull3::Empty,
        [only] => return Hull3::Single(only),
        [first, .., last] => (first, last),
    };
    let normal_with = |at: usize| (points[last] - points[first]).cross(points[at] - points[first]);
    let Some(&third) = order.iter().find(|&&at| normal_with(at) != Point3::default()) else {
        return Hull3::Collinear(first, last);
    };
    let height = |at: usize| sixfold_volume(points[first], points[last], points[third], points[at]);
    let Some(&apex) = order.iter().find(|&&at| height(at) != 0) else {
        let normal = normal_with(third);
        return Hull3::Flat(flat_hull(points, &order, if normal.z < 0 { -normal } else { normal }));
    };
    let start =
        if height(apex) < 0 { [first, last, third, apex] } else { [last, first, third, apex] };
    order.retain(|at| !start.contains(at));
    shuffle_afresh(&mut order);
    order.splice(0..0, start);
    let shuffled: Vec<Point3> = order.iter().map(|&at| points[at]).collect();
    // Triangles with one direction make up one face.
    let mut faces: BTreeMap<Point3, Vec<usize>> = BTreeMap::new();
    for corners in hull_triangles(&shuffled) {
        let [a, b, c] = corners.map(|at| shuffled[at]);
        let Point3 { x, y, z } = (b - a).cross(c - a);
        let common = gcd(gcd(x.abs(), y.abs()), z.abs());
        let face = faces.entry(Point3::new(x / common, y / common, z / common)).or_default();
        face.extend(corners.map(|at| order[at]));
    }
    Hull3::Solid(faces.iter().map(|(&normal, face)| flat_hull(points, face, normal)).collect())
}

/// The hull of some points in one plane, counter-clockwise as seen from the tip of `normal`.
fn flat_hull(points: &[Point3], chosen: &[usize], normal: Point3) -> Vec<usize> {
    let shadow = |Point3 { x, y, z }: Point3| {
        if normal.z != 0 {
            Point::new(x, y * normal.z.signum())
        } else if normal.y != 0 {
            Point::new(z, x * normal.y.signum())
        } else {
            Point::new(y, z * normal.x.signum())
        }
    };
    let indices: BTreeMap<Point, usize> =
        chosen.iter().map(|&at| (shadow(points[at]), at)).collect();
    let shadows: Vec<Point> = indices.keys().copied().collect();
    convex_hull(&shadows).iter().map(|corner| indices[corner]).collect()
}

struct Facet {
    corners: [usize; 3],
    /// The facet across the edge that starts at each corner.
    neighbours: [usize; 3],
    /// The later points that are strictly above it, in rising order.
    watchers: Vec<u32>,
    is_removed: bool,
}

struct Shell<'a> {
    points: &'a [Point3],
    facets: Vec<Facet>,
    /// The newest facet that each point sees. Once that is removed, the point is inside.
    newest_seen: Vec<Option<usize>>,
    /// For each corner of the latest rim, the new facet whose base starts there.
    cone: Vec<usize>,
}

/// The first four points are a tetrahedron, with the fourth below the first three.
fn hull_triangles(points: &[Point3]) -> Vec<[usize; 3]> {
    let n = points.len();
    let mut shell =
        Shell { points, facets: Vec::new(), newest_seen: vec![None; n], cone: vec![0; n] };
    let tetrahedron = [
        ([0, 1, 2], [1, 2, 3]),
        ([1, 0, 3], [0, 3, 2]),
        ([2, 1, 3], [0, 1, 3]),
        ([0, 2, 3], [0, 2, 1]),
    ];
    for (corners, neighbours) in tetrahedron {
        shell.add_facet(corners, neighbours, (4..n as u32).collect());
    }
    for point in 4..n {
        shell.add_point(point);
    }
    let kept = shell.facets.iter().filter(|facet| !facet.is_removed);
    kept.map(|facet| facet.corners).collect()
}

impl Shell<'_> {
    fn add_facet(&mut self, corners: [usize; 3], neighbours: [usize; 3], mut watchers: Vec<u32>) {
        let [a, b, c] = corners.map(|at| self.points[at]);
        let normal = (b - a).cross(c - a);
        watchers.retain(|&at| normal.dot(self.points[at as usize] - a) > 0);
        for &watcher in &watchers {
            self.newest_seen[watcher as usize] = Some(self.facets.len());
        }
        self.facets.push(Facet { corners, neighbours, watchers, is_removed: false });
    }

    fn add_point(&mut self, point: usize) {
        let Some(seen) = self.newest_seen[point] else { return };
        if self.facets[seen].is_removed {
            return;
        }
        self.facets[seen].is_removed = true;
        let (mut stack, first_new) = (vec![seen], self.facets.len());
        while let Some(facet) = stack.pop() {
            let Facet { corners, neighbours, .. } = self.facets[facet];
            let watchers = std::mem::take(&mut self.facets[facet].watchers);
            for (side, across) in neighbours.into_iter().enumerate() {
                let (from, to, new) = (corners[side], corners[(side + 1) % 3], self.facets.len());
                let outer = &mut self.facets[across];
                if outer.is_removed {
                    continue;
                }
                if outer.watchers.first() == Some(&(point as u32)) {
                    outer.is_removed = true;
                    stack.push(across);
                    continue;
                }
                let back = outer.corners.iter().position(|&corner| corner == to).unwrap();
                outer.neighbours[back] = new;
                let candidates = united(&watchers, &outer.watchers);
                self.cone[from] = new;
                self.add_facet([from, to, point], [across; 3], candidates);
            }
        }
        // So far each new facet knows only the one across its base.
        for facet in first_new..self.facets.len() {
            let next = self.cone[self.facets[facet].corners[1]];
            self.facets[facet].neighbours[1] = next;
            self.facets[next].neighbours[2] = facet;
        }
    }
}

/// The union of two rising lists.
fn united(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut union = Vec::with_capacity(a.len() + b.len());
    let (mut i, mut j) = (0, 0);
    while i < a.len() && j < b.len() {
        let least = a[i].min(b[j]);
        union.push(least);
        i += (a[i] == least) as usize;
        j += (b[j] == least) as usize;
    }
    union.extend(&a[i..]);
    union.extend(&b[j..]);
    union
}
