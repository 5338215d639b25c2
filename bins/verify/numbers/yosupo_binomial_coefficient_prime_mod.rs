//! Binomials under a prime
//!
//! - url: https://judge.yosupo.jp/problem/binomial_coefficient_prime_mod
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate binomial_coefficient_prime_mod
//! - reference: numbers solve binomial_coefficient_prime_mod
//!
//! Tables of factorials and their inverses, up to the largest n that is asked: O(n + T).

use ricochet::algo::{Binomials, DynMod};
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (count, prime): (usize, u32) = input.read();
    DynMod::set_modulus(prime);
    let queries: Vec<(usize, usize)> = input.vec(count);
    let table = Binomials::<0>::new(queries.iter().map(|query| query.0).max().unwrap_or(0));
    for (n, k) in queries {
        out.line(table.choose(n, k));
    }
}
