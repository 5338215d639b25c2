//! The support program of the family `strings`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod words;

kit::problems! {
    aho_corasick,
    boj1786,
    boj9250,
    eertree,
    enumerate_palindromes,
    longest_common_substring,
    lyndon_factorization,
    number_of_substrings,
    runenumerate,
    suffixarray,
    wildcard_pattern_matching,
    zalgorithm,
}
