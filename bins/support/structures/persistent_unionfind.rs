//! Union-find that keeps every version.

use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "deep", "two-branches"]);
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    // With fewer vertices than edges, both answers are common.
    let used = if shape == "random" { n } else { n / 8 + 1 };
    source.out.line((n, queries));
    let mut versions = vec![-1];
    for query in 0..queries {
        let (kind, count) = (source.random.range(0..2), versions.len());
        let back = match shape {
            // Going from one long branch to the other defeats a single array with an undo log.
            "two-branches" if kind == 0 => 2,
            "two-branches" | "deep" => source.random.range(1..=2),
            _ => source.random.range(1..=count),
        };
        let ends = [0; 2].map(|_| source.random.range(0..used));
        source.out.line((kind, versions[count.saturating_sub(back)], ends));
        if kind == 0 {
            versions.push(query as i64);
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut lines = Vec::new();
    for query in 0..queries {
        let (kind, version, [a, b]) = (input.size(), input.number(), input.sizes());
        lines.push((version, a, b));
        if kind == 1 {
            answers.give(query, queries, || reached(n, &lines, version, a)[b] as i64);
        }
    }
}

/// Each line has the version that it builds on, and an edge.
fn reached(n: usize, lines: &[(i64, usize, usize)], mut version: i64, start: usize) -> Vec<bool> {
    let mut neighbours = vec![Vec::new(); n];
    while version >= 0 {
        let (earlier, a, b) = lines[version as usize];
        neighbours[a].push(b);
        neighbours[b].push(a);
        version = earlier;
    }
    let (mut pending, mut is_reached) = (vec![start], vec![false; n]);
    while let Some(vertex) = pending.pop() {
        is_reached[vertex] = true;
        pending.append(&mut neighbours[vertex]);
    }
    is_reached
}
