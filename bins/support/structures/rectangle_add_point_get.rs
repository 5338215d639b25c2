//! The weight of the rectangles over a point, while rectangles are added.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::rectangles::{draw_point, draw_rectangle, draw_top, Rectangle};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(1, 100_000), source.count(1, 100_000), draw_top(source));
    source.out.line((n, queries));
    for at in 0..n + queries {
        let ([x, y, weight], rectangle) = (draw_point(source, top), draw_rectangle(source, top));
        if at < n {
            source.out.line((rectangle, weight));
        } else if source.random.chance(0.5) {
            source.out.line((0, rectangle, weight));
        } else {
            source.out.line((1, x, y));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut added: Vec<_> = (0..n).map(|_| (Rectangle::read(input), input.number())).collect();
    for query in 0..queries {
        if input.size() == 0 {
            added.push((Rectangle::read(input), input.number()));
        } else {
            let (x, y) = (input.number(), input.number());
            let over = added.iter().filter(|(rectangle, _)| rectangle.holds(x, y));
            answers.give(query, queries, || over.map(|(_, weight)| weight).sum());
        }
    }
}
