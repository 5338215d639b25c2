//! The longest substring that two words share.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::words::{agreement, word, SHAPES};
use std::collections::HashMap;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "abxcd cdab",
        right: &["0 2 2 4", "3 5 0 2"],
        wrong: &["0 1 2 3", "0 2 0 2", "2 0 4 2", "3 6 0 3", "0 0 0 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&SHAPES);
    for _ in 0..2 {
        let length = source.count(1, 500_000);
        let mut text = word(source, shape, length);
        // Without a turn, one word of a regular shape would start the other.
        let tail = text.split_off(source.random.range(0..length));
        source.out.line(tail + &text);
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (one, other) = (input.word(), input.word());
    let mut best = [0; 4];
    for a in 0..one.len() {
        for c in 0..other.len() {
            let length = agreement(one[a..].bytes(), other[c..].bytes());
            if length > best[1] - best[0] {
                best = [a, a + length, c, c + length];
            }
        }
    }
    out.row(best);
}

fn claimed_length(one: &str, other: &str, claim: &mut Tokens) -> usize {
    let [a, b, c, d] = claim.sizes();
    let is_shared = one.get(a..b).is_some() && one.get(a..b) == other.get(c..d);
    claim.require(is_shared, "the ranges do not hold the same word");
    claim.require(a < b || [a, c] == [0, 0], "an empty answer must be 0 0 0 0");
    b - a
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    vec![format!("a length of {}", claimed_length(input.word(), input.word(), claim))]
}

/// No substring with one more letter is shared.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (one, other) = (input.word(), input.word());
    let longer = claimed_length(one, other, claim) + 1;
    let starts: HashMap<i128, usize> = window_hashes(one, longer).into_iter().zip(0..).collect();
    for (c, hash) in window_hashes(other, longer).iter().enumerate() {
        if let Some(&a) = starts.get(hash) {
            claim.require(one[a..a + longer] != other[c..c + longer], "a longer word is shared");
        }
    }
}

fn window_hashes(text: &str, length: usize) -> Vec<i128> {
    const MODULUS: i128 = (1 << 61) - 1;
    const BASE: i128 = 314_159_265_358_979;
    let mut prefixes = vec![0];
    for (at, letter) in text.bytes().enumerate() {
        prefixes.push((prefixes[at] * BASE + i128::from(letter)) % MODULUS);
    }
    let power = (0..length).fold(1, |power, _| power * BASE % MODULUS);
    prefixes
        .windows(length + 1)
        .map(|part| (part[length] - part[0] * power).rem_euclid(MODULUS))
        .collect()
}
