//! Aho-Corasick
//!
//! - url: https://judge.yosupo.jp/problem/aho_corasick
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate aho_corasick
//! - reference: strings solve aho_corasick
//!
//! Build the automaton, and print its links: O(26 · total length).

use ricochet::algo::AhoCorasick;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let words: Vec<_> = (0..input.read::<usize>()).map(|_| input.bytes()).collect();
    let automaton = AhoCorasick::new(&words);
    out.line(automaton.node_count());
    for node in 1..automaton.node_count() {
        out.line((automaton.parent(node), automaton.link(node)));
    }
    out.line(automaton.pattern_nodes());
}
