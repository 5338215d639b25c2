//! Matching where both the text and the pattern have wildcards.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::word;

const LONGEST: usize = 524_288;
/// How many offsets an audit tries for each of the two digits.
const AUDITED: usize = 50;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "binary", "alternating"]);
    let n = source.count(1, LONGEST);
    let m = if source.is_largest() { n / 2 } else { source.count(1, n) };
    let mut text = if shape == "alternating" {
        // One odd letter spoils some of the many matches, and only late in the pattern.
        let mut text = "az".repeat(n)[..n - 1].to_string();
        text.insert(n - 1 - source.random.range(0..=n / 4), 'm');
        text
    } else {
        word(source, shape, n)
    };
    let start = if shape == "alternating" { 0 } else { source.random.range(0..=n - m) };
    let mut pattern = text[start..start + m].to_string();
    if !source.is_largest() && source.random.chance(0.3) {
        pattern = word(source, "binary", m);
    }
    for line in [&mut text, &mut pattern] {
        *line = line
            .chars()
            .map(|letter| if source.random.chance(0.3) { '*' } else { letter })
            .collect();
    }
    source.out.line(text);
    source.out.line(pattern);
}

fn digit_at(text: &str, pattern: &str, offset: usize) -> char {
    let mut pairs = text[offset..].bytes().zip(pattern.bytes());
    if pairs.all(|(a, b)| (a == b) | (a == b'*') | (b == b'*')) {
        '1'
    } else {
        '0'
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (text, pattern) = (input.word(), input.word());
    let offsets = 0..=text.len() - pattern.len();
    out.line(offsets.map(|offset| digit_at(text, pattern, offset)).collect::<String>());
}

/// Each digit has its own sample, since either may be rare.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (text, pattern, digits) = (input.word(), input.word(), claim.word());
    claim.require(digits.len() == text.len() - pattern.len() + 1, "the word has another length");
    claim.require(digits.chars().all(|digit| "01".contains(digit)), "a digit is not 0 or 1");
    for digit in ['0', '1'] {
        let offsets: Vec<usize> = digits.match_indices(digit).map(|found| found.0).collect();
        for &offset in offsets.iter().step_by(1 + offsets.len() / AUDITED) {
            claim.require(
                digit_at(text, pattern, offset) == digit,
                &format!("digit {offset} is wrong"),
            );
        }
    }
}
