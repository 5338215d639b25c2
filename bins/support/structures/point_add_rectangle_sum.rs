//! The weight of the points in a rectangle, while points are added.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::rectangles::{draw_point, draw_rectangle, draw_top, read_point, Rectangle};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(1, 100_000), source.count(1, 100_000), draw_top(source));
    source.out.line((n, queries));
    for at in 0..n + queries {
        let (point, rectangle) = (draw_point(source, top), draw_rectangle(source, top));
        if at < n {
            source.out.line(point);
        } else if source.random.chance(0.5) {
            source.out.line((0, point));
        } else {
            source.out.line((1, rectangle));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut points: Vec<_> = (0..n).map(|_| read_point(input)).collect();
    for query in 0..queries {
        if input.size() == 0 {
            points.push(read_point(input));
        } else {
            let rectangle = Rectangle::read(input);
            answers.give(query, queries, || rectangle.weight_of(&points));
        }
    }
}
