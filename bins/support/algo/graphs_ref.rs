//! The reference for the problems on graphs. Nearly all of it is relaxing every edge until none helps.

mod tokens;

use tokens::{print_row, problem, Tokens};

type Edge = (usize, usize, i64);
/// A distance, and the index of the last edge.
type Routes = Vec<Option<(i64, usize)>>;

fn main() {
    let input = &mut Tokens::stdin();
    match &problem()[..] {
        "two_sat" => two_sat(input),
        "bipartitematching" => matching(input),
        "assignment" => assignment(input),
        "11408" => wages(input),
        "6086" => pipes(input),
        "shortest_path" => shortest_path(input),
        "minimum_spanning_tree" => spanning_tree(input),
        "2252" => line_up(input),
        problem @ ("1753" | "11657" | "11404") => distances(input, problem),
        problem => groups(input, problem),
    }
}

/// `None` on a negative cycle.
fn routes(n: usize, edges: &[Edge], start: usize) -> Option<Routes> {
    let mut best: Routes = vec![None; n];
    best[start] = Some((0, usize::MAX));
    for _ in 0..=n {
        let old = best.clone();
        for (index, &(from, to, weight)) in edges.iter().enumerate() {
            let Some((distance, _)) = best[from] else { continue };
            if best[to].map_or(true, |(known, _)| distance + weight < known) {
                best[to] = Some((distance + weight, index));
            }
        }
        if best == old {
            return Some(best);
        }
    }
    None
}

/// The indices of a shortest path's edges, from the last.
fn path(n: usize, edges: &[Edge], start: usize, mut goal: usize) -> Option<Vec<usize>> {
    let (best, mut path) = (routes(n, edges, start)?, Vec::new());
    while goal != start {
        path.push(best[goal]?.1);
        goal = edges[best[goal]?.1].0;
    }
    Some(path)
}

fn reached(n: usize, edges: &[Edge], start: usize) -> Vec<bool> {
    routes(n, edges, start).unwrap().iter().map(Option::is_some).collect()
}

fn both_ways(edges: impl IntoIterator<Item = Edge>) -> Vec<Edge> {
    edges.into_iter().flat_map(|(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect()
}

fn shortest_path(input: &mut Tokens) {
    let [n, m, start, goal] = input.sizes();
    let edges = input.edges(m, 0, true);
    let Some(path) = path(n, &edges, start, goal) else { return println!("-1") };
    println!("{} {}", path.iter().map(|&index| edges[index].2).sum::<i64>(), path.len());
    for &index in path.iter().rev() {
        println!("{} {}", edges[index].0, edges[index].1);
    }
}

fn distances(input: &mut Tokens, problem: &str) {
    let [n, m] = input.sizes();
    let start = if problem == "1753" { input.size() - 1 } else { 0 };
    let edges = input.edges(m, 1, true);
    let shown = |start, missing: &str| -> Option<Vec<String>> {
        let show =
            |route: Option<(i64, usize)>| route.map_or(missing.into(), |route| route.0.to_string());
        Some(routes(n, &edges, start)?.into_iter().map(show).collect())
    };
    let lines = match problem {
        "1753" => shown(start, "INF").unwrap(),
        "11657" => shown(0, "-1").map_or(vec!["-1".into()], |lines| lines[1..].to_vec()),
        _ => (0..n).map(|from| shown(from, "0").unwrap().join(" ")).collect(),
    };
    for line in lines {
        println!("{line}");
    }
}

fn groups(input: &mut Tokens, problem: &str) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let without = |gone: &dyn Fn(usize) -> bool| {
        both_ways((0..m).filter(|&index| !gone(index)).map(|index| edges[index]))
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    if problem == "biconnected_components" {
        // An edge's block is what stays connected to it whichever one vertex is removed.
        for &(a, b, _) in &edges {
            let mut block: Vec<usize> = (0..n).collect();
            for gone in 0..n {
                let rest = without(&|index| edges[index].0 == gone || edges[index].1 == gone);
                let near = reached(n, &rest, if a == gone { b } else { a });
                block.retain(|&vertex| vertex == gone || near[vertex]);
            }
            groups.push(block);
        }
        let lonely =
            (0..n).filter(|&vertex| edges.iter().all(|edge| edge.0 != vertex && edge.1 != vertex));
        groups.extend(lonely.map(|vertex| vec![vertex]));
        groups.sort();
    } else {
        let is_bridge = |gone: usize| {
            !reached(n, &without(&|index| index == gone), edges[gone].0)[edges[gone].1]
        };
        let edges = if problem == "scc" { edges.clone() } else { without(&is_bridge) };
        let reach: Vec<_> = (0..n).map(|from| reached(n, &edges, from)).collect();
        groups.extend((0..n).map(|a| (0..n).filter(|&b| reach[a][b] && reach[b][a]).collect()));
        groups
            .sort_by_key(|group| (reach[group[0]].iter().filter(|&&near| !near).count(), group[0]));
    }
    groups.dedup();
    println!("{}", groups.len());
    for group in groups {
        print_row([vec![group.len()], group].concat());
    }
}

/// A choice stands if what follows from it has no conflict.
fn two_sat(input: &mut Tokens) {
    let (_, _, [n, m]) = (input.word(), input.word(), input.sizes());
    let clauses = input.table(m, 3);
    let assume = |known: &[i64], literal: i64| {
        let mut known = [known, &[literal]].concat();
        while let Some(clause) = clauses.iter().find(|clause| {
            !clause[..2].iter().any(|x| known.contains(x))
                && clause[..2].iter().any(|x| known.contains(&-x))
        }) {
            known.push(*clause[..2].iter().find(|&x| !known.contains(&-x))?);
        }
        Some(known)
    };
    let mut known = Vec::new();
    for variable in 1..=n as i64 {
        if !known.contains(&variable) && !known.contains(&-variable) {
            let Some(more) = assume(&known, variable).or_else(|| assume(&known, -variable)) else {
                return println!("s UNSATISFIABLE");
            };
            known = more;
        }
    }
    known.sort_by_key(|literal| literal.abs());
    print!("s SATISFIABLE\nv ");
    print_row(known.into_iter().chain([0]));
}

/// Prim's method.
fn spanning_tree(input: &mut Tokens) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, true);
    let mut is_in: Vec<bool> = (0..n).map(|vertex| vertex == 0).collect();
    let mut chosen = Vec::new();
    while let Some(index) =
        (0..m).filter(|&at| is_in[edges[at].0] != is_in[edges[at].1]).min_by_key(|&at| edges[at].2)
    {
        (is_in[edges[index].0], is_in[edges[index].1]) = (true, true);
        chosen.push(index);
    }
    println!("{}", chosen.iter().map(|&index| edges[index].2).sum::<i64>());
    print_row(chosen);
}

fn line_up(input: &mut Tokens) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let mut order = Vec::new();
    while let Some(next) = (1..=n).rfind(|to| {
        !order.contains(to) && edges.iter().all(|edge| edge.1 != *to || order.contains(&edge.0))
    }) {
        order.push(next);
    }
    print_row(order);
}

/// The edges of a cheapest largest matching. Each cheapest augmenting path is turned round.
fn cheapest_matching(lefts: usize, rights: usize, offers: &[Edge]) -> Vec<Edge> {
    let (source, sink) = (lefts + rights, lefts + rights + 1);
    let mut arcs: Vec<Edge> =
        offers.iter().map(|&(left, right, cost)| (left, lefts + right, cost)).collect();
    arcs.extend((0..source).map(|vertex| {
        if vertex < lefts {
            (source, vertex, 0)
        } else {
            (vertex, sink, 0)
        }
    }));
    while let Some(path) = path(sink + 1, &arcs, source, sink) {
        for index in path {
            arcs[index] = (arcs[index].1, arcs[index].0, -arcs[index].2);
        }
    }
    offers.iter().zip(arcs).filter(|(_, arc)| arc.0 >= lefts).map(|(offer, _)| *offer).collect()
}

fn matching(input: &mut Tokens) {
    let [lefts, rights, m] = input.sizes();
    let pairs = cheapest_matching(lefts, rights, &input.edges(m, 0, false));
    println!("{}", pairs.len());
    for (left, right, _) in pairs {
        println!("{left} {right}");
    }
}

fn assignment(input: &mut Tokens) {
    let n = input.size();
    let offers: Vec<Edge> = (0..n * n).map(|cell| (cell / n, cell % n, input.number())).collect();
    let pairs = cheapest_matching(n, n, &offers);
    println!("{}", pairs.iter().map(|pair| pair.2).sum::<i64>());
    print_row(pairs.iter().map(|pair| pair.1));
}

fn wages(input: &mut Tokens) {
    let [workers, jobs] = input.sizes();
    let mut offers = Vec::new();
    for worker in 0..workers {
        for _ in 0..input.size() {
            offers.push((worker, input.size() - 1, input.number()));
        }
    }
    let pairs = cheapest_matching(workers, jobs, &offers);
    println!("{}\n{}", pairs.len(), pairs.iter().map(|pair| pair.2).sum::<i64>());
}

/// One shortest augmenting path at a time, over a table of what room is left.
fn pipes(input: &mut Tokens) {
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
            return println!("{total}");
        };
        let amount = path.iter().map(|&index| room[open[index].0][open[index].1]).min().unwrap();
        for (a, b, _) in path.into_iter().map(|index| open[index]) {
            room[a][b] -= amount;
            room[b][a] += amount;
        }
        total += amount;
    }
}
