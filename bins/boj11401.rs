//! One binomial (이항 계수 3)
//!
//! - url: https://acmicpc.net/problem/11401
//! - time: 1 s
//! - memory: 256 MB
//! - generator: numbers generate boj11401
//! - reference: numbers solve boj11401
//!
//! A product over a product, with one modular division: O(K).

use ricochet::algo::binomial;
use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let (n, k): (u64, u64) = input.read();
    println!("{}", binomial::<1_000_000_007>(n, k));
}
