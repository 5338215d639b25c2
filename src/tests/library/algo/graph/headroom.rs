//! Every routine that adds weights, at its type's limits. Weights of one byte meet them all the time, so each
//! answer is held against a plain search in `i64`. A panic must be the library's own, so none of this rests on
//! the overflow checks that pastes lack.

use super::*;
use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// What a call gives, or its panic's message.
fn outcome<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().unwrap().to_string(),
    })
}

/// The call panics with a message that has these words.
#[track_caller]
pub fn complains<T>(cause: &str, call: impl FnOnce() -> T) {
    let message = outcome(call).err().expect("a panic");
    assert!(message.contains(cause), "{message}");
}

/// The call gives `expected`, or says that it does not fit if that is `None`.
#[track_caller]
pub fn gives<T: PartialEq + Debug>(expected: Option<T>, call: impl FnOnce() -> T) {
    match expected {
        Some(expected) => assert_eq!(outcome(call), Ok(expected)),
        None => complains("does not fit", call),
    }
}

pub fn fit<T: TryFrom<i64>>(value: i64) -> Option<T> {
    T::try_from(value).ok()
}

/// As [`fit`], for an answer that need not exist.
pub fn fit_if_any<T: TryFrom<i64>>(value: Option<i64>) -> Option<Option<T>> {
    value.map_or(Some(None), |value| fit(value).map(Some))
}

pub fn narrow<T: TryFrom<i64>>(edges: &Edges) -> Vec<(usize, usize, T)> {
    edges.iter().map(|&(a, b, weight)| (a, b, fit(weight).unwrap())).collect()
}

fn weight_of(edges: &Edges) -> i64 {
    edges.iter().map(|edge| edge.2).sum()
}

fn edge_sets(edges: &Edges) -> impl Iterator<Item = Edges> + '_ {
    subsets(edges.len()).map(|set| picked(edges, |edge| set.contains(&edge)))
}

#[test]
fn shortest_paths() {
    seeded(1500, |random| {
        let least = *random.pick(&[-128, -40, 0]);
        let (n, edges) = multigraph(random, 5, least..128);
        let graph = Graph::directed(n, narrow::<i8>(&edges));
        let row = |from| walks(n, &edges, &[from], n);
        let fitted = |from| row(from).into_iter().map(fit_if_any).collect::<Option<Vec<_>>>();
        let distances = |paths: Paths<i8>| Vec::from_iter((0..n).map(|to| paths.distance(to)));
        let has_cycle = |from| row(from) != walks(n, &edges, &[from], n + 1);
        let expected = if has_cycle(0) { Some(None) } else { fitted(0).map(Some) };
        gives(expected, || bellman_ford(&graph, [0]).map(distances));
        let table = (0..n).map(fitted).collect::<Option<Vec<_>>>().map(Some);
        gives(if (0..n).any(has_cycle) { Some(None) } else { table }, || floyd_warshall(&graph));
        if least == 0 {
            gives(fitted(0), || distances(dijkstra(&graph, [0])));
        }
    });
}

#[test]
fn a_negative_cycle_is_found_however_far_it_sinks() {
    let loops = Graph::directed(500, (0..6000).map(|_| (0, 0, -10_000i32)));
    assert!(bellman_ford(&loops, [0]).is_none());
    let pair = Graph::directed(2, [(0, 1, i64::MIN), (1, 0, i64::MIN)]);
    assert!(bellman_ford(&pair, [0]).is_none() && floyd_warshall(&pair).is_none());
}

#[test]
fn steps_of_zero_and_one() {
    let ring = |n: usize| Graph::directed(n, (0..n).map(|at| (at, (at + 1) % n, 1u8)));
    gives(Some(Some(255)), || zero_one_bfs(&ring(256), [0]).distance(255));
    gives(None, || zero_one_bfs(&ring(257), [0]).distance(256));
}

#[test]
fn the_shortest_walks_until_one_is_too_long() {
    seeded(400, |random| {
        let (n, edges) = multigraph(random, 5, 40..256);
        // A walk that can go on to the goal is followed until it is too long.
        let reach = closure(n, &edges);
        let (mut pending, mut lengths, mut has_longer) = (vec![(0, 0)], Vec::new(), false);
        while let Some((at, length)) = pending.pop() {
            if length > 255 {
                has_longer |= reach[at][n - 1];
                continue;
            }
            lengths.extend((at == n - 1).then_some(length as u8));
            let onward = edges.iter().filter(|edge| edge.0 == at);
            pending.extend(onward.map(|edge| (edge.1, length + edge.2)));
        }
        let mut found = ShortestWalks::new(&Graph::directed(n, narrow::<u8>(&edges)), 0, n - 1);
        assert_eq!(Vec::from_iter(found.by_ref().take(lengths.len())), sorted(lengths));
        gives((!has_longer).then_some(None), || found.next());
    });
}

#[test]
fn spanning_trees() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 4, -128..128);
        let is_forest = |set: &Edges| set.len() + pieces(n, set) == n;
        let spans = |set: &Edges| is_forest(set) && pieces(n, set) == pieces(n, &edges);
        let lightest = edge_sets(&edges).filter(spans).map(|set| weight_of(&set)).min().unwrap();
        gives(fit::<i8>(lightest), || spanning_forest(n, narrow::<i8>(&edges)).0);
        let leads_to_all = |set: &Edges| set.len() + 1 == n && !closure(n, set)[0].contains(&false);
        let lightest = edge_sets(&edges).filter(leads_to_all).map(|set| weight_of(&set)).min();
        gives(fit_if_any(lightest), || arborescence(n, 0, narrow::<i8>(&edges)).map(|tree| tree.0));
    });
}

#[test]
fn a_steiner_tree() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 4, 30..256);
        let terminals = values(random, 4, 0..n);
        let joins = |set: &Edges| {
            let reach = closure(n, &both_ways(set));
            terminals.iter().all(|&other| reach[terminals[0]][other])
        };
        let lightest = edge_sets(&edges).filter(joins).map(|set| weight_of(&set)).min();
        let found = || steiner_tree(n, narrow::<u8>(&edges), &terminals).map(|tree| tree.0);
        gives(fit_if_any(lightest), found);
    });
}

#[test]
fn cuts_and_flows() {
    seeded(500, |random| {
        let (n, edges) = multigraph(random, 6, 0..256);
        let leaving = |edges: &Edges, side: &[usize]| {
            weight_of(&picked(edges, |at| {
                side.contains(&edges[at].0) && !side.contains(&edges[at].1)
            }))
        };
        let sides = || subsets(n).filter(|side| !side.is_empty() && side.len() < n);
        let least = sides().map(|side| leaving(&both_ways(&edges), &side)).min();
        gives(fit_if_any(least), || global_min_cut(n, narrow::<u8>(&edges)).map(|cut| cut.0));
        let between = |edges: &Edges, a, b| {
            let parting = sides().filter(|side| side.contains(&a) && !side.contains(&b));
            parting.map(|side| leaving(edges, &side)).min()
        };
        let Some(most) = between(&edges, 0, n - 1) else { return };
        let mut network = MaxFlow::<u8>::new(n);
        for (from, to, capacity) in narrow(&edges) {
            network.add_edge(from, to, capacity);
        }
        gives(fit(most), || network.send(0, n - 1));
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        let greatest = pairs.filter_map(|(a, b)| between(&both_ways(&edges), a, b)).max();
        let heaviest = || gomory_hu_tree(n, narrow::<u8>(&edges)).iter().map(|edge| edge.2).max();
        gives(fit_if_any(greatest), heaviest);
    });
}

fn cheapest_assignment(costs: &[Vec<i64>], taken: usize) -> i64 {
    let Some((row, rest)) = costs.split_first() else { return 0 };
    let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
    free.map(|column| row[column] + cheapest_assignment(rest, taken | 1 << column)).min().unwrap()
}

#[test]
fn assignments() {
    fn check<T: Number + TryFrom<i64> + Debug>(random: &mut Random, low: i64, high: i64) {
        let (rows, spare) = (random.range(1..5usize), random.range(0..2usize));
        let mut cost = || [low, high, random.range(low..=high)][random.range(0..3usize)];
        let costs =
            Vec::from_iter((0..rows).map(|_| Vec::from_iter((0..rows + spare).map(|_| cost()))));
        let narrow =
            costs.iter().map(|row| Vec::from_iter(row.iter().map(|&cost| fit::<T>(cost).unwrap())));
        gives(fit(cheapest_assignment(&costs, 0)), || assignment(&Vec::from_iter(narrow)).0);
    }
    seeded(600, |random| {
        // The smaller costs are the largest that are still added up in their own type.
        for most in [21, 127] {
            check::<i8>(random, -most, most);
            check::<u8>(random, 0, 2 * most);
        }
    });
}

#[test]
fn costs_of_flows() {
    seeded(400, |random| {
        let edges =
            Vec::from_iter((0..7).map(|_| [0..4, 0..4, 0..3].map(|range| random.range(range))));
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(-7..8i64)));
        let send = |capacity_unit: i64, cost_unit: i64| {
            let mut network = MinCostFlow::new(4);
            for (&[from, to, capacity], cost) in edges.iter().zip(&costs) {
                network.add_edge(from, to, capacity as i64 * capacity_unit, cost * cost_unit);
            }
            network.send(0, 3)
        };
        // The small network is held against every flow in `min_cost_flow`.
        let (amount, cost) = send(1, 1);
        for (capacity_unit, cost_unit) in
            [(1, i64::MAX / 7), (i64::MAX / 2, 1), (1, i64::MAX / 449)]
        {
            let expected =
                amount.checked_mul(capacity_unit).zip(cost.checked_mul(capacity_unit * cost_unit));
            gives(expected, || send(capacity_unit, cost_unit));
        }
    });
}

#[test]
fn bounds_of_flows() {
    let most = i64::MAX;
    let mut network = BoundedFlow::new(2);
    for (from, to) in [(0, 1), (0, 1), (1, 0), (1, 0)] {
        network.add_edge(from, to, most - 1..=most, 1);
    }
    assert!(network.feasible().unwrap().iter().all(|&flow| flow >= most - 1));
    assert_eq!(network.cheapest().unwrap().cost, 4 * (most as i128 - 1));
    assert_eq!(network.greatest(0, 1), Some((2, vec![most, most, most - 1, most - 1])));
    let mut network = BoundedFlow::new(2);
    network.add_free_edge(0, 1, i64::MIN..=most);
    assert_eq!(network.greatest(0, 1), Some((most, vec![most])));
    network.add_free_edge(0, 1, 0..=1);
    gives(None, || network.greatest(0, 1));
}

#[test]
fn sums_of_components() {
    let mut graph = Connectivity::new([i64::MAX, i64::MAX, i64::MIN]);
    graph.link(0, 1);
    graph.link(1, 2);
    graph.ask(0, 0);
    gives(Some(i64::MAX - 1), || graph.answers()[0].sum);
    graph.cut(1, 2);
    graph.ask(0, 0);
    gives(None, || graph.answers());
}
