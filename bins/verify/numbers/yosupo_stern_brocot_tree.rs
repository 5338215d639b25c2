//! Stern-Brocot tree
//!
//! - url: https://judge.yosupo.jp/problem/stern_brocot_tree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate stern_brocot_tree
//! - reference: numbers solve stern_brocot_tree
//!
//! The runs of a path are the quotients of Euclid's algorithm: O(T log 10⁹).

use ricochet::algo::prelude::*;

fn read_node(input: &mut Reader) -> SternBrocot {
    SternBrocot::of(input.read(), input.read())
}

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        match &input.bytes()[..] {
            b"ENCODE_PATH" => {
                let path = read_node(&mut input).path();
                out.put(path.len());
                for (way, steps) in path {
                    out.put((if way == Toward::Lesser { " L" } else { " R" }, steps));
                }
                out.line("");
            }
            b"DECODE_PATH" => {
                let way =
                    |letter: char| if letter == 'L' { Toward::Lesser } else { Toward::Greater };
                let path = input.counted().into_iter().map(|(letter, steps)| (way(letter), steps));
                out.line(SternBrocot::at(path).fraction());
            }
            b"LCA" => out.line(read_node(&mut input).lca(read_node(&mut input)).fraction()),
            b"ANCESTOR" => {
                let depth = input.read();
                out.line(Or(
                    read_node(&mut input).ancestor_at(depth).map(SternBrocot::fraction),
                    -1,
                ));
            }
            _ => {
                let node = read_node(&mut input);
                out.line((node.low, node.high));
            }
        }
    }
}
