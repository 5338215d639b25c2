//! Total flow.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{audit_by, path, Edge};
use crate::shapes::edges;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(|input, claim| audit_by(solve, input, claim))
}

fn generate(source: &mut Source) {
    let letters: Vec<char> = "AZaz".chars().chain('B'..'Z').chain('b'..'z').collect();
    let (n, m) = (source.count(2, 52), source.count(1, 700));
    source.out.line(m);
    for (a, b) in edges(source, n, m, "random", true) {
        source.out.line((letters[a], letters[b], source.random.range(1..=1000)));
    }
}

/// One shortest augmenting path at a time, over a table of what room is left.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let mut room = [[0; 128]; 128];
    for _ in 0..input.size() {
        let [a, b] = [0; 2].map(|_| input.word().as_bytes()[0] as usize);
        room[a][b] += input.number();
        room[b][a] = room[a][b];
    }
    let mut total = 0;
    loop {
        let open: Vec<Edge> = (0..128 * 128)
            .map(|cell| (cell / 128, cell % 128, 1))
            .filter(|edge| room[edge.0][edge.1] > 0)
            .collect();
        let Some(path) = path(128, &open, 'A' as usize, 'Z' as usize) else {
            return out.line(total);
        };
        let amount = path.iter().map(|&index| room[open[index].0][open[index].1]).min().unwrap();
        for (a, b, _) in path.into_iter().map(|index| open[index]) {
            room[a][b] -= amount;
            room[b][a] += amount;
        }
        total += amount;
    }
}
