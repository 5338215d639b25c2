//! The lowest of a growing set of lines.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(1, 200_000), source.count(1, 200_000), source.top(BILLION));
    let is_parabola = source.shape(&["random", "parabola"]) == "parabola";
    source.out.line((n, queries));
    for at in 0..n + queries {
        let (x, height) = (source.random.range(-top..=top), source.random.range(-top * top..=top * top));
        let line = (x, if is_parabola { x * x / 2 } else { height });
        if at < n {
            source.out.line(line);
        } else if source.random.chance(0.5) {
            source.out.line((0, line));
        } else {
            source.out.line((1, x));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut lines = input.pairs(n);
    for query in 0..queries {
        if input.size() == 0 {
            lines.extend(input.pairs(1));
        } else {
            let x = input.number();
            answers.give(query, queries, || lines.iter().map(|(a, b)| a * x + b).min().unwrap());
        }
    }
}
