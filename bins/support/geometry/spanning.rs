//! Least spanning trees on points, under any measure that orders the edges as their costs do.

use crate::kit::Tokens;
use crate::points::Point;

const AUDITED_POINTS: usize = 30;

pub type Measure = fn(Point, Point) -> i128;
pub type Edge = [usize; 2];

/// Prim's method.
pub fn least_tree(points: &[Point], measure: Measure) -> Vec<Edge> {
    let length = |[a, b]: Edge| measure(points[a], points[b]);
    // For each point outside the tree, its shortest edge into it.
    let mut offers: Vec<Edge> = (1..points.len()).map(|outside| [outside, 0]).collect();
    let mut tree = Vec::new();
    while let Some(best) = (0..offers.len()).min_by_key(|&at| length(offers[at])) {
        let edge = offers.swap_remove(best);
        for offer in &mut offers {
            if length([offer[0], edge[0]]) < length(*offer) {
                offer[1] = edge[0];
            }
        }
        tree.push(edge);
    }
    tree
}

/// A claimed tree, with the points in an order in which each follows its parent.
pub struct Tree {
    points: Vec<Point>,
    parents: Vec<usize>,
    measure: Measure,
}

impl Tree {
    pub fn read(points: &[Point], measure: Measure, claim: &mut Tokens) -> Self {
        let n = points.len();
        let mut neighbours = vec![Vec::new(); n];
        for _ in 1..n {
            let (a, b) = (claim.below(n), claim.below(n));
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut tree = Tree { points: Vec::new(), parents: Vec::new(), measure };
        let (mut pending, mut is_reached) = (vec![(0, 0)], vec![false; n]);
        while let Some((index, parent)) = pending.pop() {
            if !is_reached[index] {
                is_reached[index] = true;
                pending.extend(neighbours[index].iter().map(|&next| (next, tree.points.len())));
                tree.points.push(points[index]);
                tree.parents.push(parent);
            }
        }
        claim.require(tree.points.len() == n, "the edges do not connect the points");
        tree
    }

    fn length_above(&self, at: usize) -> i128 {
        (self.measure)(self.points[at], self.points[self.parents[at]])
    }

    pub fn lengths(&self) -> Vec<i128> {
        (1..self.points.len()).map(|at| self.length_above(at)).collect()
    }

    /// From a sample of the points, no edge is shorter than one on the tree's path between its ends.
    pub fn audit(&self, claim: &Tokens) {
        let n = self.points.len();
        for start in (0..n).step_by(1 + n / AUDITED_POINTS) {
            // The longest edge on the way from `start`: first to its ancestors, then to the rest.
            let (mut longest, mut at) = (vec![-1; n], start);
            longest[start] = 0;
            while at > 0 {
                longest[self.parents[at]] = longest[at].max(self.length_above(at));
                at = self.parents[at];
            }
            for at in 0..n {
                if longest[at] < 0 {
                    longest[at] = longest[self.parents[at]].max(self.length_above(at));
                }
                let direct = (self.measure)(self.points[start], self.points[at]);
                claim
                    .require(direct >= longest[at], "a shorter edge could replace one of the tree");
            }
        }
    }
}
