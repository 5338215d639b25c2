//! Delaunay triangulation, by Guibas and Stolfi's halves. Two triangulations side by side are zipped
//! together from their lower common tangent upward: each new rung goes to the point that a circle
//! rising through the last rung meets first, and edges in its way are removed.

use super::in_circle::depth_in_circle;
use super::span::check_span;
use super::{turn, Point, Turn};

/// A triangulation in which no triangle's circumcircle has a point strictly inside. It is exact; where
/// four points share a circle it is one of several. Points are named by their indices.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (5, -1), (10, 0), (5, 1), (0, 0)].map(|(x, y)| Point::new(x, y));
/// let mesh = Delaunay::new(&points);
/// assert!(mesh.edges.contains(&(1, 3)) && !mesh.edges.contains(&(0, 2)));
/// assert_eq!((mesh.triangles.len(), mesh.duplicates), (2, vec![(0, 4)]));
/// ```
#[doc(alias(
    "Delaunay triangulation",
    "Voronoi diagram",
    "델로네 삼각분할",
    "보로노이 다이어그램"
))]
#[derive(Clone, Debug)]
pub struct Delaunay {
    /// Each edge once, the lower index first. Points on one line give a path.
    pub edges: Vec<(usize, usize)>,
    /// Each runs counter-clockwise. Their circumcentres are the corners of the Voronoi diagram.
    pub triangles: Vec<[usize; 3]>,
    /// Each point that repeats an earlier one, as (the first, the repeat). It is in no edge or triangle.
    pub duplicates: Vec<(usize, usize)>,
}

impl Delaunay {
    /// Triangulates the points. O(n log n).
    ///
    /// # Panics
    /// If the points are [too far apart](super#limits).
    #[track_caller]
    pub fn new(points: &[Point]) -> Self {
        check_span(points.iter().map(Point::coordinates));
        let mut sites: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
        sites.sort_unstable();
        let mut duplicates = Vec::new();
        sites.dedup_by(|repeat, first| {
            if repeat.0 == first.0 {
                duplicates.push((first.1, repeat.1));
            }
            repeat.0 == first.0
        });
        let mut mesh = Mesh { sites, halves: Vec::new(), unused: Vec::new() };
        if mesh.sites.len() > 1 {
            mesh.triangulate(0, mesh.sites.len());
        }
        let (mut edges, mut triangles) = (Vec::new(), Vec::new());
        for edge in 0..mesh.halves.len() {
            if mesh.halves[edge].site == REMOVED {
                continue;
            }
            let face = [edge, mesh.after(edge), mesh.after(mesh.after(edge))];
            let [a, b, c] = face.map(|edge| mesh.sites[mesh.halves[edge].site as usize]);
            if a.1 < b.1 {
                edges.push((a.1, b.1));
            }
            // The outer face is the only one that never turns left.
            if a.1 < b.1.min(c.1) && turn(a.0, b.0, c.0) == Turn::Left {
                triangles.push([a.1, b.1, c.1]);
            }
        }
        Delaunay { edges, triangles, duplicates }
    }
}

const REMOVED: u32 = u32::MAX;

/// An edge as it leaves a site, with its neighbours round that site. Half `e ^ 1` runs the other way.
struct HalfEdge {
    site: u32,
    left: u32,
    right: u32,
}

struct Mesh {
    sites: Vec<(Point, usize)>,
    halves: Vec<HalfEdge>,
    unused: Vec<usize>,
}

impl Mesh {
    fn start(&self, edge: usize) -> Point {
        self.sites[self.halves[edge].site as usize].0
    }

    fn end(&self, edge: usize) -> Point {
        self.start(edge ^ 1)
    }

    /// The next edge counter-clockwise from the same site.
    fn left(&self, edge: usize) -> usize {
        self.halves[edge].left as usize
    }

    fn right(&self, edge: usize) -> usize {
        self.halves[edge].right as usize
    }

    /// The next edge round the face on the left.
    fn after(&self, edge: usize) -> usize {
        self.right(edge ^ 1)
    }

    fn side(&self, edge: usize, point: Point) -> Turn {
        turn(self.start(edge), self.end(edge), point)
    }

    /// An edge that is linked to no other.
    fn lone_edge(&mut self, from: u32, to: u32) -> usize {
        let edge = self.unused.pop().unwrap_or(self.halves.len());
        for (half, site) in [(edge, from), (edge ^ 1, to)] {
            let alone = HalfEdge { site, left: half as u32, right: half as u32 };
            match self.halves.get_mut(half) {
                Some(old) => *old = alone,
                None => self.halves.push(alone),
            }
        }
        edge
    }

    /// Swaps the left neighbours of two edges, which joins their rings, or splits the one they share.
    fn swap_neighbours(&mut self, a: usize, b: usize) {
        for (edge, left) in [(a, self.left(b)), (b, self.left(a))] {
            self.halves[edge].left = left as u32;
            self.halves[left].right = edge as u32;
        }
    }

    /// A new edge from the end of `a` to the start of `b`, across the face on their left.
    fn connect(&mut self, a: usize, b: usize) -> usize {
        let edge = self.lone_edge(self.halves[a ^ 1].site, self.halves[b].site);
        self.swap_neighbours(edge, self.after(a));
        self.swap_neighbours(edge ^ 1, b);
        edge
    }

    fn disconnect(&mut self, edge: usize) {
        for half in [edge, edge ^ 1] {
            self.swap_neighbours(half, self.right(half));
            self.halves[half].site = REMOVED;
        }
        self.unused.push(edge);
    }

    /// Gives the hull's edges counter-clockwise from the first site, and clockwise from the last.
    fn triangulate(&mut self, start: usize, end: usize) -> (usize, usize) {
        if end - start > 3 {
            let middle = (start + end) / 2;
            let (west, east) = (self.triangulate(start, middle), self.triangulate(middle, end));
            return self.zip_halves(west, east);
        }
        let a = self.lone_edge(start as u32, start as u32 + 1);
        if end - start == 2 {
            return (a, a ^ 1);
        }
        let b = self.lone_edge(start as u32 + 1, start as u32 + 2);
        self.swap_neighbours(a ^ 1, b);
        let bend = self.side(a, self.end(b));
        if bend != Turn::Straight {
            let closing = self.connect(b, a);
            if bend == Turn::Right {
                return (closing ^ 1, closing);
            }
        }
        (a, b ^ 1)
    }

    fn zip_halves(
        &mut self,
        (mut first, mut west): (usize, usize),
        (mut east, mut last): (usize, usize),
    ) -> (usize, usize) {
        loop {
            if self.side(west, self.start(east)) == Turn::Left {
                west = self.after(west);
            } else if self.side(east, self.start(west)) == Turn::Right {
                east = self.left(east ^ 1);
            } else {
                break;
            }
        }
        // A rung runs from east to west, so what is above it is on its right.
        let mut rung = self.connect(east ^ 1, west);
        if self.start(west) == self.start(first) {
            first = rung ^ 1;
        }
        if self.start(east) == self.start(last) {
            last = rung;
        }
        loop {
            let west = self.candidate(rung, rung ^ 1, Self::left);
            let east = self.candidate(rung, rung, Self::right);
            rung = match (west, east) {
                (None, None) => return (first, last),
                (Some(west), Some(east)) if !self.is_beaten(rung, west, east) => {
                    self.connect(rung ^ 1, west ^ 1)
                }
                (Some(west), None) => self.connect(rung ^ 1, west ^ 1),
                (_, Some(east)) => self.connect(east, rung ^ 1),
            };
        }
    }

    /// The best edge up from the end of the rung where `base` starts. Those before it are removed.
    fn candidate(
        &mut self,
        rung: usize,
        base: usize,
        next: impl Fn(&Self, usize) -> usize,
    ) -> Option<usize> {
        let mut edge = next(self, base);
        if self.side(rung, self.end(edge)) != Turn::Right {
            return None;
        }
        while self.is_beaten(rung, edge, next(self, edge)) {
            let beaten = edge;
            edge = next(self, edge);
            self.disconnect(beaten);
        }
        (self.side(rung, self.end(edge)) == Turn::Right).then_some(edge)
    }

    /// Whether `rival` ends inside the circle through the rung and the end of `edge`.
    fn is_beaten(&self, rung: usize, edge: usize, rival: usize) -> bool {
        depth_in_circle([self.end(rung), self.start(rung), self.end(edge)], self.end(rival)) > 0
    }
}
