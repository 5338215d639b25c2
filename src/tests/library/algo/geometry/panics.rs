//! A call that makes no sense says why.

use super::*;

#[test]
fn broken_constraints() {
    refuses("a coordinate is 2^62 or more in size", || convex_hull(&[Point::new(0, i64::MIN)]));
}
