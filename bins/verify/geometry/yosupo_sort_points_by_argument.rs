//! Sort points by angle
//!
//! - url: https://judge.yosupo.jp/problem/sort_points_by_argument
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate sort_points_by_argument
//! - reference: geometry solve sort_points_by_argument
//! - checker: geometry check sort_points_by_argument
//!
//! By half of the plane, and then by cross product, with no floats: O(N log N).

use ricochet::algo::{sort_by_angle, Point};
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let mut points: Vec<Point> = input.vec(n);
    sort_by_angle(&mut points, Point::new(0, 0));
    for point in points {
        out.line(point);
    }
}
