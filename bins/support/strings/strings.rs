//! The support program of the family `strings`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod words;

kit::problems! {
    aho_corasick,
    boj1786,
    boj9250,
    enumerate_palindromes,
    number_of_substrings,
    suffixarray,
    zalgorithm,
}
