//! Strings over a few letters, against direct comparison.

mod aho_corasick;
mod common_prefixes;
mod common_substring;
mod eertree;
mod kmp;
mod lyndon;
mod manacher;
mod panics;
mod repetitions;
mod rolling_hash;
mod rotation;
mod suffix_array;
mod suffix_automaton;
mod texts;
mod trie;
mod wildcard;

use crate::algo::*;
use ricochet::algo::prelude::*;

fn word(random: &mut Random, most: usize) -> Vec<u8> {
    let top = *random.pick(&[0, 1, 1, 2, 255]);
    let mut word = values(random, most, 0..=top);
    if random.chance(0.3) {
        let period = random.range(1..9);
        word = (0..word.len()).map(|at| word[at % period]).collect();
    }
    word
}

fn agreement(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn starts(text: &[u8], pattern: &[u8]) -> Vec<usize> {
    (0..=text.len()).filter(|&at| text[at..].starts_with(pattern)).collect()
}

/// The same text, in letters that are not bytes.
fn widened(text: &[u8]) -> Vec<i64> {
    text.iter().map(|&letter| letter as i64 * 1000 - 7).collect()
}
