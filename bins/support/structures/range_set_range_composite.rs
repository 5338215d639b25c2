//! Composing a range of affine maps, while ranges of them are replaced.

use crate::changes::{Change, Map};
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::maps::{draw_map, through};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    // Short replacements leave many pieces for each question to cross.
    let longest = if source.shape(&["random", "fragments"]) == "fragments" { 5 } else { 500_000 };
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    for _ in 0..n {
        let map = draw_map(source);
        source.out.line(map);
    }
    for _ in 0..queries {
        let ((start, end), map) = (draw_range(source, n), draw_map(source));
        if source.random.chance(0.5) {
            source.out.line((0, start, end.min(start + longest), map));
        } else {
            source.out.line((1, start, end, source.random.range(0..P)));
        }
    }
}

/// The list holds each map's index among all that the input has named.
fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut maps = input.pairs(n);
    let mut list = Edited::new((0..n as i64).collect(), queries, answers);
    for query in 0..queries {
        let [kind, start, end] = input.sizes();
        if kind == 0 {
            list.change(Change::Apply(start..end, Map::Constant(maps.len() as i64)));
            maps.push((input.number(), input.number()));
        } else {
            let x = input.number();
            list.ask(query, start..end, |part| {
                through(part.iter().map(|&index| &maps[index as usize]), x)
            });
        }
    }
}
