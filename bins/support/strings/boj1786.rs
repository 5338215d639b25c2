//! Where a pattern occurs in a text; both may hold spaces.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::{word, SHAPES};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let (shape, length) = (source.shape(&SHAPES), source.count(1, 1_000_000));
    for length in [length, source.random.range(1..=length / 4 + 1)] {
        let line = word(source, shape, length);
        source.out.line(line.replace('b', " ").replace('c', "A"));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [text, pattern] = input.lines()[..] else { panic!("expected two lines") };
    let starts: Vec<usize> = (1..=text.len()).filter(|start| text[start - 1..].starts_with(pattern)).collect();
    out.line(starts.len());
    out.row(starts);
}
