//! Any of a set of strings (문자열 집합 판별)
//!
//! - url: https://acmicpc.net/problem/9250
//! - generator: strings generate boj9250
//! - reference: strings solve boj9250
//!
//! One Aho-Corasick automaton for all the patterns: O(26 · their length + the texts').

use ricochet::algo::AhoCorasick;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let patterns: Vec<_> = (0..input.read::<usize>()).map(|_| input.bytes()).collect();
    let automaton = AhoCorasick::new(&patterns);
    for _ in 0..input.read::<usize>() {
        out.line(if automaton.is_match(input.bytes()) { "YES" } else { "NO" });
    }
}
