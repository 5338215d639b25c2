//! Total flow (최대 유량)
//!
//! - url: https://acmicpc.net/problem/6086
//! - generator: graphs generate boj6086
//! - reference: graphs solve boj6086
//!
//! A letter's code is its vertex, and a pipe is an edge each way. Dinic.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut pipes = MaxFlow::new(128);
    for _ in 0..input.read::<usize>() {
        let (a, b, capacity): (char, char, u32) = input.read();
        pipes.add_edge(a as usize, b as usize, capacity);
        pipes.add_edge(b as usize, a as usize, capacity);
    }
    out.line(pipes.send('A' as usize, 'Z' as usize));
}
