//! Factorise
//!
//! - url: https://judge.yosupo.jp/problem/factorize
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers_gen factorize
//! - reference: numbers_ref factorize
//!
//! Pollard's rho: expected O(a^¼) for each.

use ricochet::algo::factorize;
use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    for _ in 0..input.read::<usize>() {
        let primes = factorize(input.read::<u64>());
        let words: Vec<String> = primes.iter().map(|prime| format!(" {prime}")).collect();
        println!("{}{}", words.len(), words.concat());
    }
}
