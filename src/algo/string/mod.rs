//! Matching, hashing and suffixes. A text is a `&str`, whose letters are its bytes, or a slice, array or
//! vector of anything that compares. σ is the number of different letters.

mod aho_corasick;
mod branches;
mod common_prefixes;
mod common_substring;
mod eertree;
mod kmp;
mod lcp;
mod lyndon;
mod manacher;
mod repetitions;
mod rolling_hash;
mod rotation;
mod suffix_array;
mod suffix_automaton;
mod trie;
mod wildcard;
mod z;

pub use aho_corasick::AhoCorasick;
pub use common_prefixes::CommonPrefixes;
pub use common_substring::longest_common_substring;
pub use eertree::Eertree;
pub use kmp::{occurrences, prefix_function};
pub use lcp::lcp_array;
pub use lyndon::lyndon_factorization;
pub use manacher::palindromes;
pub use repetitions::{maximal_repetitions, Repetition};
pub use rolling_hash::{Fingerprint, RollingHash};
pub use rotation::least_rotation;
pub use suffix_array::suffix_array;
pub use suffix_automaton::SuffixAutomaton;
pub use trie::Trie;
pub use wildcard::wildcard_occurrences;
pub use z::z_function;
