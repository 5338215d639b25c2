//! The lowest of a growing set of segments.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, queries, top) =
        (source.count(1, 200_000), source.count(1, 200_000), source.top(BILLION));
    // Each tangent of a parabola is the lowest somewhere.
    let is_parabola = source.shape(&["random", "parabola"]) == "parabola";
    source.out.line((n, queries));
    for at in 0..n + queries {
        let (start, end) = source.pair(2 * top as usize + 1);
        let (x, height) =
            (source.random.range(-top..=top), source.random.range(-top * top..=top * top));
        let segment =
            [start as i64 - top, end as i64 - top, x, if is_parabola { x * x / 2 } else { height }];
        if at < n {
            source.out.line(segment);
        } else if source.random.chance(0.5) {
            source.out.line((0, segment));
        } else {
            source.out.line((1, x));
        }
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    play(input, |_, _, lowest| out.line(lowest()));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    play(input, |query, queries, lowest| claim.sampled(query, queries, lowest));
}

/// `ask` gets a query's number, how many there are, and the way to its answer.
fn play(input: &mut Tokens, mut ask: impl FnMut(usize, usize, &dyn Fn() -> String)) {
    let [n, queries] = input.sizes();
    let mut segments: Vec<_> = (0..n).map(|_| [0; 4].map(|_| input.number())).collect();
    for query in 0..queries {
        if input.size() == 0 {
            segments.push([0; 4].map(|_| input.number()));
            continue;
        }
        let x = input.number();
        ask(query, queries, &|| {
            let over = segments.iter().filter(|&&[start, end, _, _]| start <= x && x < end);
            let lowest = over.map(|[_, _, a, b]| a * x + b).min();
            lowest.map_or("INFINITY".into(), |y| y.to_string())
        });
    }
}
