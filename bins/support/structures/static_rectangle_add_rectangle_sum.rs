//! Sums over rectangles, after additions to rectangles.

use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::rectangles::{draw_rectangle, draw_top, Rectangle};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(1, 200_000), source.count(1, 200_000), draw_top(source));
    source.out.line((n, queries));
    for at in 0..n + queries {
        let rectangle = draw_rectangle(source, top);
        if at < n {
            source.out.line((rectangle, source.random.range(0..P)));
        } else {
            source.out.line(rectangle);
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let added: Vec<_> = (0..n).map(|_| (Rectangle::read(input), input.number())).collect();
    for query in 0..queries {
        let asked = Rectangle::read(input);
        let shares =
            added.iter().map(|&(other, weight)| asked.shared_with(other).area() % P * weight % P);
        answers.give(query, queries, || shares.sum::<i64>() % P);
    }
}
