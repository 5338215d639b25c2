//! Colouring the edges of a bipartite graph.

use crate::kit::{all_differ, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::write_edges;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "2 2 3 0 0 0 1 1 1",
        right: &["2 0 1 0", "2 1 0 1"],
        wrong: &["2 0 0 1", "2 0 1 1", "3 0 1 2"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "cycle", "dense", "star", "regular"]);
    let (n, m) = (source.count(1, 100_000), source.count(1, 100_000));
    let names = source.permutation(n);
    let (few, some) = ((n as f64).sqrt() as usize, (n / 63).max(1));
    let mut edges = Vec::new();
    for at in 0..m {
        let random = &mut source.random;
        let (a, b) = match shape {
            "cycle" => (at / 2 % n, (at + 1) % m / 2 % n),
            "dense" => (random.range(0..few), random.range(0..few)),
            "star" if at % 2 == 0 => (0, random.range(0..n)),
            // A degree of 63 is odd however often it is halved.
            "regular" => (at % some, names[(at + at / some * 7) % some] % n),
            _ => (random.range(0..n), random.range(0..n)),
        };
        edges.push((names[a], b));
    }
    if shape == "regular" {
        edges.truncate(63 * some);
    }
    source.random.shuffle(&mut edges);
    source.out.line((n, n, edges.len()));
    write_edges(source, &edges);
}

/// Kőnig's proof: to free a colour at a vertex, swap it with another along their alternating path.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [lefts, _, m] = input.sizes();
    let edges =
        Vec::from_iter(input.edges(m, 0, false).iter().map(|edge| [edge.0, lefts + edge.1]));
    let mut colours: Vec<usize> = Vec::new();
    for &[left, right] in &edges {
        let holder = |vertex, colour| {
            (0..colours.len()).find(|&at| colours[at] == colour && edges[at].contains(&vertex))
        };
        let free = [left, right].map(|end| (0..m).find(|&c| holder(end, c).is_none()).unwrap());
        let (mut at, mut path) = (right, Vec::new());
        while let Some(index) = holder(at, free[path.len() % 2]) {
            path.push(index);
            at ^= edges[index][0] ^ edges[index][1];
        }
        for index in path {
            colours[index] ^= free[0] ^ free[1];
        }
        colours.push(free[0]);
    }
    out.line(colours.iter().max().unwrap() + 1);
    for colour in colours {
        out.line(colour);
    }
}

fn verify(input: &mut Tokens, claim: &mut Tokens) {
    let [lefts, rights, m] = input.sizes();
    let (count, mut colours) = (claim.size(), vec![Vec::new(); lefts + rights]);
    for (left, right, _) in input.edges(m, 0, false) {
        let colour = claim.below(count);
        colours[left].push(colour);
        colours[lefts + right].push(colour);
    }
    claim.require(colours.iter().all(|row| all_differ(row.iter())), "a vertex has a colour twice");
    claim.require(colours.iter().any(|row| row.len() == count), "fewer colours would do");
}
