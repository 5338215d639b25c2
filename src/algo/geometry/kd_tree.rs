//! A k-d tree, in one array. The middle of a range is its median by x or by y, in turn, and keeps the
//! range's bounding box. A search skips each box that cannot matter.
//!
//! Boxes fit rings and thin strips badly. Once searches for neighbours have wasted as much time as a
//! triangulation costs, one is made, and the slow searches walk that instead.

use super::nearest_walk::NearestWalk;
use super::span::check_span;
use super::Point;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// Fixed points, searched by distance or by rectangle. Answers are indices, and ties fall either way.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (9, 9), (1, 2)].map(|(x, y)| Point::new(x, y));
/// let tree = KdTree::new(&points);
/// assert_eq!(tree.nearest(Point::new(7, 7)), Some(1));
/// assert_eq!(tree.k_nearest(points[0], 2), [0, 2]);
/// assert_eq!(tree.count_in_rectangle((points[2], points[1])), 2);
/// ```
#[doc(alias(
    "k-d tree",
    "kdtree",
    "nearest neighbor",
    "nearest neighbour",
    "k-d 트리",
    "최근접 이웃"
))]
#[derive(Clone, Debug)]
pub struct KdTree {
    nodes: Vec<KdNode>,
    detour: Arc<Detour>,
}

#[derive(Debug, Default)]
struct Detour {
    /// How many more nodes the searches have visited than they would among scattered points.
    waste: AtomicUsize,
    walk: OnceLock<NearestWalk>,
}

#[derive(Clone, Copy, Debug)]
struct KdNode {
    point: Point,
    index: usize,
    low: Point,
    high: Point,
}

impl KdTree {
    /// The tree of these points. O(n log n).
    pub fn new(points: &[Point]) -> Self {
        let leaf = |(index, &point)| KdNode { point, index, low: point, high: point };
        let mut nodes: Vec<KdNode> = points.iter().enumerate().map(leaf).collect();
        arrange(&mut nodes, true);
        KdTree { nodes, detour: Arc::default() }
    }

    /// The number of points, in O(1).
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The point nearest to `point`, if there is any. It costs what [`k_nearest`](Self::k_nearest) does.
    #[track_caller]
    pub fn nearest(&self, point: Point) -> Option<usize> {
        self.k_nearest(point, 1).pop()
    }

    /// The `k` nearest points, or all if there are fewer, the nearest first. For a point of the tree,
    /// the second is as far as its nearest neighbour. O(k log n) on average, on rings and strips too.
    /// The worst is O(n), as when one point lies amid a ring of the others, and a search must pass it.
    ///
    /// # Panics
    /// If `point` and the tree's points are [too far apart](super#limits).
    #[doc(alias("kNN"))]
    #[track_caller]
    pub fn k_nearest(&self, point: Point, k: usize) -> Vec<usize> {
        let Some(root) = self.nodes.get(self.len() / 2).filter(|_| k > 0) else {
            return Vec::new();
        };
        check_span([root.low, root.high, point].iter().map(Point::coordinates));
        let usual = 100 + 10 * k.min(self.len());
        let Some(walk) = self.detour.walk.get() else {
            let (found, visits) = self.search(point, k, usize::MAX);
            if visits > usual && self.detour.waste.fetch_add(visits, Relaxed) > 100 * self.len() {
                let sites = self.nodes.iter().map(|node| (node.point, node.index));
                self.detour.walk.get_or_init(|| NearestWalk::new(sites.collect()));
            }
            return found;
        };
        // Each way has shapes on which it is slow, so they take turns with ever more time.
        let mut budget = usual;
        loop {
            if let Some(found) = walk.k_nearest(point, k, 4 * budget) {
                return found;
            }
            let (found, visits) = self.search(point, k, budget);
            if visits < budget {
                return found;
            }
            budget *= 2;
        }
    }

    /// The nearest of those visited, and their number, which stops at `budget`.
    fn search(&self, point: Point, k: usize, budget: usize) -> (Vec<usize>, usize) {
        let mut search = NearestSearch { point, k, best: BinaryHeap::new(), budget };
        search.visit(&self.nodes);
        let found = search.best.into_sorted_vec().into_iter().map(|(_, index)| index);
        (found.collect(), budget - search.budget)
    }

    /// The points in the rectangle with these opposite corners, boundary included, in no set order.
    /// O(√n + the answer's length).
    pub fn in_rectangle(&self, corners: (Point, Point)) -> Vec<usize> {
        let mut found = Vec::new();
        self.visit_rectangle(0..self.len(), corners, &mut |range| {
            found.extend(self.nodes[range].iter().map(|node| node.index));
        });
        found
    }

    /// How many points [`in_rectangle`](Self::in_rectangle) gives. O(√n).
    pub fn count_in_rectangle(&self, corners: (Point, Point)) -> usize {
        let mut count = 0;
        self.visit_rectangle(0..self.len(), corners, &mut |range| count += range.len());
        count
    }

    fn visit_rectangle(
        &self,
        range: Range<usize>,
        corners: (Point, Point),
        visit: &mut impl FnMut(Range<usize>),
    ) {
        if range.is_empty() {
            return;
        }
        let middle = range.start + range.len() / 2;
        let node = self.nodes[middle];
        let (low, high) = (lower_left(corners.0, corners.1), upper_right(corners.0, corners.1));
        let is_below = |a: Point, b: Point| a.x <= b.x && a.y <= b.y;
        if is_below(low, node.low) && is_below(node.high, high) {
            visit(range);
        } else if is_below(low, node.high) && is_below(node.low, high) {
            if is_below(low, node.point) && is_below(node.point, high) {
                visit(middle..middle + 1);
            }
            self.visit_rectangle(range.start..middle, corners, visit);
            self.visit_rectangle(middle + 1..range.end, corners, visit);
        }
    }
}

fn lower_left(a: Point, b: Point) -> Point {
    Point::new(a.x.min(b.x), a.y.min(b.y))
}

fn upper_right(a: Point, b: Point) -> Point {
    Point::new(a.x.max(b.x), a.y.max(b.y))
}

fn arrange(nodes: &mut [KdNode], by_x: bool) {
    if nodes.len() < 2 {
        return;
    }
    // The other coordinate breaks ties, so that points on one line are still split well.
    let key =
        |&KdNode { point, .. }: &KdNode| if by_x { point } else { Point::new(point.y, point.x) };
    let (before, root, after) = nodes.select_nth_unstable_by_key(nodes.len() / 2, key);
    for half in [before, after] {
        arrange(half, !by_x);
        if let Some(child) = half.get(half.len() / 2) {
            root.low = lower_left(root.low, child.low);
            root.high = upper_right(root.high, child.high);
        }
    }
}

/// The squared distance from `point` to the bounding box of a subtree.
fn box_distance2(nodes: &[KdNode], point: Point) -> i64 {
    let Some(root) = nodes.get(nodes.len() / 2) else { return i64::MAX };
    point.distance2(lower_left(upper_right(point, root.low), root.high))
}

struct NearestSearch {
    point: Point,
    k: usize,
    /// Squared distances, each with its index.
    best: BinaryHeap<(i64, usize)>,
    budget: usize,
}

impl NearestSearch {
    fn improves(&self, distance2: i64) -> bool {
        self.best.len() < self.k || self.best.peek().is_some_and(|worst| distance2 < worst.0)
    }

    fn visit(&mut self, nodes: &[KdNode]) {
        let middle = nodes.len() / 2;
        let Some(root) = nodes.get(middle).filter(|_| self.budget > 0) else { return };
        self.budget -= 1;
        let distance2 = root.point.distance2(self.point);
        if self.best.len() < self.k {
            self.best.push((distance2, root.index));
        } else if self.improves(distance2) {
            *self.best.peek_mut().unwrap() = (distance2, root.index);
        }
        let mut halves = [&nodes[..middle], &nodes[middle + 1..]]
            .map(|half| (box_distance2(half, self.point), half));
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (distance2, half) in halves {
            if self.improves(distance2) {
                self.visit(half);
            }
        }
    }
}
