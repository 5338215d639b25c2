//! Differences between unknowns. The reference is quick enough for the largest inputs.

use crate::kit::{Lines, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let is_line = source.shape(&["random", "line"]) == "line";
    let (n, queries, top) = (source.count(1, 200_000), source.count(1, 200_000), source.top(P - 1));
    // Most claims are true of these values, so that some of those that close a cycle are kept.
    let hidden = source.values(n, 0, top);
    source.out.line((n, queries));
    for query in 0..queries {
        let is_link = is_line && query < queries / 2;
        let [a, b] = if is_link {
            [(query + 1) % n, query % n]
        } else {
            [0; 2].map(|_| source.random.range(0..=n / 2))
        };
        if is_link || source.random.chance(0.5) {
            let error = i64::from(!is_link && source.random.chance(0.1));
            source.out.line((0, a, b, (hidden[a] - hidden[b] + error).rem_euclid(P)));
        } else {
            source.out.line((1, a, b));
        }
    }
}

/// Keeps values that satisfy the claims. To join two groups, it shifts all of the smaller one.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, queries] = input.sizes();
    let (mut values, mut group_of) = (vec![0; n], Vec::from_iter(0..n));
    let mut groups: Vec<Vec<usize>> = (0..n).map(|unknown| vec![unknown]).collect();
    for _ in 0..queries {
        let [kind, a, b] = input.sizes();
        let difference: i64 = (values[a] - values[b] + P) % P;
        if kind == 1 {
            out.line(if group_of[a] == group_of[b] { difference } else { -1 });
            continue;
        }
        let mut shift = input.number() - difference;
        let (mut from, mut to) = (group_of[a], group_of[b]);
        out.line(u8::from(from != to || shift == 0));
        if from == to {
            continue;
        }
        if groups[from].len() > groups[to].len() {
            (from, to, shift) = (to, from, -shift);
        }
        for unknown in std::mem::take(&mut groups[from]) {
            values[unknown] = (values[unknown] + shift + P) % P;
            group_of[unknown] = to;
            groups[to].push(unknown);
        }
    }
}
