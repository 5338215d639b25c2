//! Inputs for the problems on graphs.

mod source;

use source::{Source, BILLION};
use std::collections::BTreeSet;

type Edges = Vec<(usize, usize)>;

fn main() {
    let source = &mut Source::from_args();
    match &source.problem.clone()[..] {
        "shortest_path" => shortest_path(source),
        "two_sat" => clauses(source),
        "minimum_spanning_tree" => connected(source),
        "bipartitematching" => bipartite(source),
        "assignment" => costs(source),
        "1753" => weighted(source, 20_000, 300_000, (1, 10)),
        "11657" => weighted(source, 500, 6000, (-2000, 10_000)),
        "11404" => weighted(source, 100, 100_000, (1, 100_000)),
        "2252" => acyclic(source),
        "6086" => pipes(source),
        "11408" => wages(source),
        "two_edge_connected_components" => plain(source, 200_000, true),
        "biconnected_components" => plain(source, 500_000, false),
        _ => plain(source, 500_000, true),
    }
}

fn edges(source: &mut Source, n: usize, m: usize, shape: &str, has_loops: bool) -> Edges {
    let names = source.permutation(n);
    let mut edges = Vec::new();
    for at in 0..m {
        let (a, b) = match shape {
            "cycle" if at < n => (at, (at + 1) % n),
            "line" => (at % (n - 1), at % (n - 1) + 1),
            "star" => (0, 1 + at % (n - 1)),
            _ => (source.random.range(0..n), source.random.range(0..n)),
        };
        edges.push((names[a], names[if a == b && !has_loops { (b + 1) % n } else { b }]));
    }
    source.random.shuffle(&mut edges);
    edges
}

fn plain(source: &mut Source, most: usize, has_loops: bool) {
    let (n, m) = (source.count(2, most), source.count(1, most));
    let shape = source.shape(&["random", "cycle", "line", "star"]);
    source.out.line((n, m));
    for edge in edges(source, n, m, shape, has_loops) {
        source.out.line(edge);
    }
}

fn weighted(source: &mut Source, most: usize, most_edges: usize, (low, high): (i64, i64)) {
    let (n, m) = (source.count(2, most), source.count(1, most_edges));
    let shape = source.shape(&["random", "cycle"]);
    match &source.problem[..] {
        "1753" => source.out.line(format!("{n} {m}\n{}", source.random.range(1..=n))),
        "11404" => source.out.list([n, m], "\n"),
        _ => source.out.line((n, m)),
    }
    for (a, b) in edges(source, n, m, shape, low < 0) {
        source.out.line((a + 1, b + 1, source.random.range(low..=high)));
    }
}

fn shortest_path(source: &mut Source) {
    let (mut n, m, top) = (source.count(2, 500_000), source.count(1, 500_000), source.top(BILLION));
    let mut list = Vec::new();
    match source.shape(&["random", "line", "grid", "stale"]) {
        "line" => list.extend((1..n).map(|to| (to - 1, to, source.random.range(0..=top)))),
        // Many paths of nearly one length: a queue with no priorities visits each vertex often.
        "grid" => {
            n = (n / 2).max(2);
            for (from, step) in (0..n)
                .flat_map(|from| [(from, 1), (from, 10)])
                .filter(|(from, step)| from + step < n)
            {
                list.push((
                    from,
                    from + step,
                    source.random.range(0..=if step == 1 { top.min(9) } else { top }),
                ));
            }
        }
        // One vertex is improved again and again, and has many edges to go over each time.
        "stale" if n >= 9 => {
            let (third, hub) = (n / 3 - 1, n / 3);
            for at in 1..=third {
                list.extend([
                    (0, at, at as i64),
                    (at, hub, 2 * (third - at) as i64),
                    (hub, hub + at, BILLION),
                ]);
            }
            list.push((hub + 1, n - 1, BILLION));
        }
        _ => {
            n = (n / 3).max(2);
            for (a, b) in BTreeSet::from_iter(edges(source, n, m, "random", false)) {
                list.push((a, b, source.random.range(0..=top)));
            }
        }
    }
    let names = source.permutation(n);
    source.random.shuffle(&mut list);
    source.out.line((n, list.len(), names[0], names[n - 1]));
    for (a, b, weight) in list {
        source.out.line((names[a], names[b], weight));
    }
}

fn clauses(source: &mut Source) {
    let (n, m) = (source.count(2, 500_000), source.count(1, 500_000));
    let shape = source.shape(&["random", "cycle", "line"]);
    let n = if shape == "random" { (n / 2).max(2) } else { n };
    source.out.line(("p cnf", n, m));
    for (a, b) in edges(source, n, m, shape, true) {
        let [x, y] =
            [-1, 1]
                .map(|sign| if shape == "random" { *source.random.pick(&[-1, 1]) } else { sign });
        source.out.line(((a as i64 + 1) * x, (b as i64 + 1) * y, 0));
    }
}

fn connected(source: &mut Source) {
    let (m, top) = (source.count(0, 500_000), source.top(BILLION));
    let shape = source.shape(&["random", "line", "star"]);
    let n = if shape == "random" { m / 3 + 1 } else { m.max(1) };
    let mut list = source.tree(n, shape);
    list.extend(edges(source, n, m + 1 - n, "random", true));
    source.out.line((n, m));
    for edge in list {
        source.out.line((edge, source.random.range(0..=top)));
    }
}

fn bipartite(source: &mut Source) {
    let (lefts, mut rights, m) =
        (source.count(1, 100_000), source.count(1, 100_000), source.count(1, 200_000));
    let shape = source.shape(&["random", "cycle", "line", "paths", "unique"]);
    let mut list = BTreeSet::new();
    if shape == "random" {
        list.extend(
            (0..m).map(|_| (source.random.range(0..lefts), source.random.range(0..rights))),
        );
    } else {
        rights = lefts;
        for at in 0..lefts {
            list.insert((at, at));
            // Paths of every length: each needs a phase of its own from Hopcroft-Karp.
            let ends_path = ((at as f64).sqrt() as usize).pow(2) == at;
            match shape {
                "cycle" => _ = list.insert((at, (at + 1) % lefts)),
                "paths" if ends_path => {}
                "unique" => _ = list.insert((at, source.random.range(at.saturating_sub(20)..=at))),
                _ => _ = list.insert((at, at.saturating_sub(1))),
            }
        }
    }
    let (mut list, names) = (Vec::from_iter(list), [lefts, rights].map(|n| source.permutation(n)));
    source.random.shuffle(&mut list);
    source.out.line((lefts, rights, list.len()));
    for (left, right) in list {
        source.out.line((names[0][left], names[1][right]));
    }
}

fn costs(source: &mut Source) {
    let (n, top, shape) =
        (source.count(1, 500), source.top(BILLION), source.shape(&["random", "products"]));
    source.out.line(n);
    for row in 0..n {
        if shape == "random" {
            source.row(n, -top, top);
        } else {
            source.out.list((0..n).map(|col| row * col), " ");
        }
    }
}

fn acyclic(source: &mut Source) {
    let (n, m) = (source.count(2, 32_000), source.count(1, 100_000));
    let order = source.permutation(n);
    source.out.line((n, m));
    for _ in 0..m {
        let (a, b) = source.pair(n);
        source.out.line((order[a] + 1, order[b] + 1));
    }
}

fn pipes(source: &mut Source) {
    let letters: Vec<char> = "AZaz".chars().chain('B'..'Z').chain('b'..'z').collect();
    let (n, m) = (source.count(2, 52), source.count(1, 700));
    source.out.line(m);
    for (a, b) in edges(source, n, m, "random", true) {
        source.out.line((letters[a], letters[b], source.random.range(1..=1000)));
    }
}

fn wages(source: &mut Source) {
    let (workers, jobs, top) = (source.count(1, 400), source.count(1, 400), source.top(10_000));
    let shape = source.shape(&["random", "full", "products"]);
    source.out.line((workers, jobs));
    for worker in 0..workers {
        let count = if shape == "random" { source.random.range(0..=jobs.min(3)) } else { jobs };
        source.out.put(count);
        for job in source.permutation(jobs).into_iter().take(count) {
            let wage = if shape == "products" {
                (worker * job / 16) as i64
            } else {
                source.random.range(0..=top)
            };
            source.out.put(("", job + 1, wage));
        }
        source.out.line("");
    }
}
