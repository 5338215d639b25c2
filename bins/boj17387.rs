//! Do two segments meet? (선분 교차 2)
//!
//! - url: https://acmicpc.net/problem/17387
//! - time: 0.25 s
//! - memory: 512 MB
//! - generator: geometry generate boj17387
//! - reference: geometry solve boj17387
//!
//! They cross, or an end of one lies on the other: O(1).

use ricochet::algo::{segments_intersect, Point};
use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let (a, b, c, d): (Point, Point, Point, Point) = input.read();
    println!("{}", segments_intersect((a, b), (c, d)) as u8);
}
