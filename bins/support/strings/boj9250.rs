//! Whether each text holds any of the patterns.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::{read_words, write_words, SHAPES};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&SHAPES);
    write_words(source, shape, 1000, 100);
    write_words(source, shape, 1000, 10_000);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let patterns = read_words(input);
    for text in read_words(input) {
        out.line(answer(text, &patterns));
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (patterns, texts) = (read_words(input), read_words(input));
    for (at, text) in texts.iter().enumerate() {
        claim.sampled(at, texts.len(), || answer(text, &patterns));
    }
}

fn answer(text: &str, patterns: &[&str]) -> &'static str {
    if patterns.iter().any(|pattern| text.contains(pattern)) {
        "YES"
    } else {
        "NO"
    }
}
