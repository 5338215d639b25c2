//! The weight of the points in a rectangle.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::rectangles::{draw_point, draw_rectangle, draw_top, read_point, Rectangle};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(1, 200_000), source.count(1, 200_000), draw_top(source));
    source.out.line((n, queries));
    for _ in 0..n {
        let point = draw_point(source, top);
        source.out.line(point);
    }
    for _ in 0..queries {
        let rectangle = draw_rectangle(source, top);
        source.out.line(rectangle);
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let points: Vec<_> = (0..n).map(|_| read_point(input)).collect();
    for query in 0..queries {
        let rectangle = Rectangle::read(input);
        answers.give(query, queries, || rectangle.weight_of(&points));
    }
}
