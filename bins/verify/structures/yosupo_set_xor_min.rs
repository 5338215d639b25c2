//! Least xor with a set
//!
//! - url: https://judge.yosupo.jp/problem/set_xor_min
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate set_xor_min
//! - reference: structures solve set_xor_min
//!
//! A binary trie: O(30 Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut set = BinaryTrie::new(30);
    for (kind, x) in input.counted::<(u8, u64)>() {
        match kind {
            0 => {
                if !set.contains(x) {
                    set.insert(x);
                }
            }
            1 => {
                set.remove(x);
            }
            _ => out.line(set.min_xor(x).unwrap()),
        }
    }
}
