//! Five kinds of queries on the Stern–Brocot tree.

use crate::fraction_paths::{bounds, depth, extended, fraction, longest_run, path_to, start, Run};
use crate::kit::{Lines, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100_000);
    let shape = source.shape(&["short-runs", "long-runs"]);
    source.out.line(count);
    for _ in 0..count {
        let top = source.top(BILLION);
        let longest = longest_run(source, shape, top);
        let path = extended(source, Vec::new(), longest, top);
        let ([a, b], steps) = (fraction(&path), depth(&path));
        let query = match source.random.range(0..5) {
            0 => format!("ENCODE_PATH {a} {b}"),
            1 => format!("DECODE_PATH {}", shown(&path)),
            2 => {
                let shared = start(&path, source.random.range(0..=steps));
                let [c, d] = fraction(&extended(source, shared, longest, top));
                format!("LCA {a} {b} {c} {d}")
            }
            3 => {
                let depths = [source.random.range(0..=steps), steps, steps + 1];
                format!("ANCESTOR {} {a} {b}", (*source.random.pick(&depths)).max(1))
            }
            _ => format!("RANGE {a} {b}"),
        };
        source.out.line(query);
    }
}

fn shown(path: &[Run]) -> String {
    let mut text = path.len().to_string();
    for (side, length) in path {
        text += &format!(" {side} {length}");
    }
    text
}

fn read_node(input: &mut Tokens) -> Vec<Run> {
    path_to(input.number(), input.number())
}

fn shared_start(first: &[Run], second: &[Run]) -> Vec<Run> {
    let mut shared = Vec::new();
    for (a, b) in first.iter().zip(second) {
        if a.0 == b.0 {
            shared.push((a.0, a.1.min(b.1)));
        }
        if a != b {
            break;
        }
    }
    shared
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        match input.word() {
            "ENCODE_PATH" => out.line(shown(&read_node(input))),
            "DECODE_PATH" => {
                let path: Vec<Run> = (0..input.size()).map(|_| (input.parsed(), input.number())).collect();
                out.row(fraction(&path));
            }
            "LCA" => out.row(fraction(&shared_start(&read_node(input), &read_node(input)))),
            "ANCESTOR" => {
                let (steps, path) = (input.number(), read_node(input));
                if steps > depth(&path) {
                    out.line(-1);
                } else {
                    out.row(fraction(&start(&path, steps)));
                }
            }
            _ => out.row(bounds(&read_node(input))),
        }
    }
}
