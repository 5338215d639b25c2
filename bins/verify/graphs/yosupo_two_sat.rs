//! 2-SAT
//!
//! - url: https://judge.yosupo.jp/problem/two_sat
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate two_sat
//! - reference: graphs solve two_sat
//! - checker: graphs check two_sat
//!
//! Each clause is two implications, and their strong components decide: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (_, _, n, m): (String, String, usize, usize) = input.read();
    let literal = |signed: isize| (signed.unsigned_abs() - 1, signed > 0);
    let mut rules = TwoSat::new(n);
    for _ in 0..m {
        let (a, b, _): (isize, isize, u8) = input.read();
        rules.either(literal(a), literal(b));
    }
    let Some(values) = rules.solve() else { return out.line("s UNSATISFIABLE") };
    let signed: Vec<i32> =
        (1..).zip(values).map(|(at, value)| if value { at } else { -at }).collect();
    out.line(("s SATISFIABLE\nv", signed, 0));
}
