//! Matching, hashing and suffixes. A string is a slice of anything that compares: pass
//! `word.as_bytes()`, a `Bytes`, or a `Vec` of numbers.

// rico: read on demand
mod aho_corasick;
mod kmp;
mod lcp;
mod manacher;
mod rolling_hash;
mod suffix_array;
mod trie;
mod z;

pub use aho_corasick::AhoCorasick;
pub use kmp::{occurrences, prefix_function};
pub use lcp::lcp_array;
pub use manacher::palindromes;
pub use rolling_hash::{Fingerprint, RollingHash};
pub use suffix_array::{suffix_array, suffix_array_of};
pub use trie::Trie;
pub use z::z_function;
