//! The cheapest flow that meets supplies and bounds.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{audit_by, path, routes, Edge};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "2 2 1 -1 0 1 0 1 3 0 1 0 1 5",
        right: &["3 0 3 1 0", "3 1 6 1 0"],
        wrong: &["infeasible", "5 0 5 0 1", "3 0 0 1 0", "0 0 0 0 0", "4 0 3 1 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "narrow", "unplanned"]);
    let (n, top) = (source.small_count(0, 8, 100), source.top(BILLION));
    let m = if n == 0 { 0 } else { source.small_count(0, 20, 1000) };
    let (mut supplies, mut edges) = (vec![0; n], Vec::new());
    for _ in 0..m {
        let random = &mut source.random;
        let from = random.range(0..n);
        let to =
            if shape == "narrow" { (from + random.range(0..4)) % n } else { random.range(0..n) };
        // A flow is planted, which keeps each supply within its limit.
        let mut flow = random.range(-top..=top);
        if (supplies[from] + flow).abs().max((supplies[to] - flow).abs()) > BILLION {
            flow = 0;
        }
        supplies[from] += flow;
        supplies[to] -= flow;
        let (low, high) = (random.range(-top..=flow), random.range(flow..=top));
        edges.push((from, to, low, high, random.range(-top..=top)));
    }
    if shape == "unplanned" {
        source.random.shuffle(&mut supplies);
    }
    source.out.line((n, m));
    for supply in supplies {
        source.out.line(supply);
    }
    for edge in edges {
        source.out.line(edge);
    }
}

struct Pipe {
    from: usize,
    to: usize,
    low: i64,
    high: i64,
    cost: i64,
}

fn read(input: &mut Tokens) -> (Vec<i64>, Vec<Pipe>) {
    let [n, m] = input.sizes();
    let supplies = input.numbers(n);
    let pipe = |row: Vec<i64>| Pipe {
        from: row[0] as usize,
        to: row[1] as usize,
        low: row[2],
        high: row[3],
        cost: row[4],
    };
    (supplies, input.table(m, 5).into_iter().map(pipe).collect())
}

/// What each vertex has still to send.
fn surplus(supplies: &[i64], pipes: &[Pipe], flows: &[i64]) -> Vec<i64> {
    let mut left = supplies.to_vec();
    for (pipe, flow) in pipes.iter().zip(flows) {
        left[pipe.from] -= flow;
        left[pipe.to] += flow;
    }
    left
}

fn total(pipes: &[Pipe], flows: &[i64]) -> i128 {
    pipes.iter().zip(flows).map(|(pipe, &flow)| pipe.cost as i128 * flow as i128).sum()
}

/// Each pipe starts at its cheaper bound. Then any surplus goes to any demand by a cheapest path.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (supplies, pipes) = read(input);
    let n = supplies.len();
    let mut flows = Vec::from_iter(pipes.iter().map(|p| if p.cost < 0 { p.high } else { p.low }));
    let mut arcs = loop {
        // The open arcs, and for each its pipe, its direction and its room.
        let (mut arcs, mut uses) = (Vec::<Edge>::new(), Vec::new());
        for (index, (pipe, &flow)) in pipes.iter().zip(&flows).enumerate() {
            if flow < pipe.high {
                arcs.push((pipe.from, pipe.to, pipe.cost));
                uses.push((index, 1, pipe.high - flow));
            }
            if flow > pipe.low {
                arcs.push((pipe.to, pipe.from, -pipe.cost));
                uses.push((index, -1, flow - pipe.low));
            }
        }
        let left = surplus(&supplies, &pipes, &flows);
        if left.iter().all(|&amount| amount == 0) {
            break arcs;
        }
        let ends = (0..n * n).map(|pair| (pair / n, pair % n));
        let mut ends = ends.filter(|&(from, to)| left[from] > 0 && left[to] < 0);
        let found = ends.find_map(|(from, to)| Some((from, to, path(n, &arcs, from, to)?)));
        let Some((from, to, path)) = found else { return out.line("infeasible") };
        let amount =
            path.iter().fold(left[from].min(-left[to]), |least, &arc| least.min(uses[arc].2));
        for arc in path {
            flows[uses[arc].0] += uses[arc].1 * amount;
        }
    };
    out.line(total(&pipes, &flows));
    arcs.extend((0..n).map(|vertex| (n, vertex, 0)));
    let best = routes(n + 1, &arcs, n).unwrap();
    for number in best[..n].iter().map(|route| route.unwrap().0).chain(flows) {
        out.line(number);
    }
}

/// The potentials prove that the flow is the cheapest.
fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (supplies, pipes) = read(input);
    let first = claim.word();
    if first != "infeasible" {
        let (potentials, flows) = (claim.numbers(supplies.len()), claim.numbers(pipes.len()));
        let are_small = potentials.iter().all(|value| value.unsigned_abs() <= 10u64.pow(15));
        claim.require(are_small, "a potential is too large");
        for (pipe, &flow) in pipes.iter().zip(&flows) {
            claim.require((pipe.low..=pipe.high).contains(&flow), "a flow is out of its bounds");
            let reduced = pipe.cost + potentials[pipe.from] - potentials[pipe.to];
            claim.require(flow == pipe.low || reduced <= 0, "an edge should carry less");
            claim.require(flow == pipe.high || reduced >= 0, "an edge should carry more");
        }
        let is_met = surplus(&supplies, &pipes, &flows).iter().all(|&left| left == 0);
        claim.require(is_met, "a supply is not met");
        claim.require(first == total(&pipes, &flows).to_string(), "the flows have another cost");
    }
    vec![first.into()]
}

/// Only a claim that there is no flow comes without a proof, and needs the slow reference.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    if claim.clone().word() == "infeasible" {
        audit_by(solve, input, claim);
    } else {
        check(input, claim);
    }
}
