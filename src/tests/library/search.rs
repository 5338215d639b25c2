use crate::algo::seeded;
use ricochet::random::Random;
use ricochet::search::{a_star, Bfs, FastHasher};
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, Hasher};

const UNREACHED: usize = 1000;

/// A random directed graph, and each node's distance to node 0, by relaxing every edge many times.
fn graph(random: &mut Random) -> (Vec<Vec<usize>>, Vec<usize>) {
    let size = random.range(1..70);
    let edges: Vec<Vec<usize>> = (0..size)
        .map(|_| (0..random.range(0..4)).map(|_| random.range(0..size)).collect())
        .collect();
    let mut distances = vec![UNREACHED; size];
    distances[0] = 0;
    for from in (0..size * size).map(|turn| turn % size) {
        distances[from] =
            edges[from].iter().fold(distances[from], |best, &to| best.min(distances[to] + 1));
    }
    (edges, distances)
}

#[test]
fn every_search_finds_a_shortest_path_and_expands_no_state_twice() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let (edges, distances) = graph(&mut random);
        let (size, cap) = (edges.len(), *random.pick(&[0, 2, 4, UNREACHED - 1]));
        let start = random.range(0..size);
        let expected = Some(distances[start]).filter(|&distance| distance <= cap);
        let moves = || {
            let (edges, mut is_expanded) = (&edges, vec![false; size]);
            move |&node: &usize| {
                assert!(!std::mem::replace(&mut is_expanded[node], true), "seed {seed}");
                edges[node].clone()
            }
        };
        let is_goal = |&node: &usize| node == 0;
        let pushes = || {
            let mut moves = moves();
            move |node: &usize, push: &mut dyn FnMut(usize)| moves(node).into_iter().for_each(push)
        };
        let dense = || Bfs::dense(size, |&node| node).max_depth(cap).spread([start], pushes());
        assert_eq!(dense().distance_to(is_goal), expected, "seed {seed}");
        let hashed = Bfs::hashed().max_depth(cap).spread([start], pushes());
        let sight = random.range(1..8);
        for path in [
            dense().path_to(is_goal).map(|(path, _)| path),
            hashed.path_to(is_goal).map(|(path, _)| path),
            a_star(start, cap, moves(), |&node| distances[node].min(sight)),
        ] {
            assert_eq!(path.as_ref().map(|path| path.len() - 1), expected, "seed {seed}");
            if let Some(path) = path {
                assert_eq!(path[0], start);
                assert_eq!(path[path.len() - 1], 0);
                assert!(path.windows(2).all(|pair| edges[pair[0]].contains(&pair[1])));
            }
        }
    }
}

/// From, to and weight.
type Edge = (usize, usize, u8);

/// Random edges, and each node's distance from nodes 0 and 1.
fn weighted_graph(random: &mut Random, most: u8) -> (Vec<Edge>, Vec<Option<u32>>) {
    let size = random.range(2..12);
    let edges: Vec<_> = (0..random.range(0..30))
        .map(|_| (random.range(0..size), random.range(0..size), random.range(0..=most)))
        .collect();
    let mut best = Vec::from_iter((0..size).map(|node| (node < 2).then_some(0)));
    for &(from, to, weight) in edges.iter().cycle().take(size * edges.len()) {
        let further = best[from].map(|distance| distance + u32::from(weight));
        best[to] = best[to].into_iter().chain(further).min();
    }
    (edges, best)
}

fn pushes(edges: &[Edge]) -> impl Fn(&usize, &mut dyn FnMut(usize, u8)) + '_ {
    move |&node, push| {
        for &(_, to, weight) in edges.iter().filter(|edge| edge.0 == node) {
            push(to, weight);
        }
    }
}

/// The length of a way from a start, by the lightest edge of each move.
fn length_of(path: &[usize], edges: &[Edge]) -> u32 {
    assert!(path[0] < 2);
    let lightest = |pair: &[usize]| {
        let parallel = edges.iter().filter(|edge| [edge.0, edge.1] == pair);
        parallel.map(|edge| u32::from(edge.2)).min().unwrap()
    };
    path.windows(2).map(lightest).sum()
}

#[test]
fn with_weights_each_state_comes_once_and_has_a_shortest_path() {
    seeded(400, |random| {
        let most = *random.pick(&[1, 20]);
        let (edges, best) = weighted_graph(random, most);
        let goal = random.range(0..best.len());
        let hashed = || Bfs::hashed().dijkstra([1, 0, 1], pushes(&edges));
        let dense = || Bfs::dense(best.len(), |&node| node);
        let zero_one = || dense().zero_one_bfs([1, 0, 1], pushes(&edges));
        let widen = |(node, distance)| (node, u32::from(distance));
        let mut searches: Vec<Vec<_>> = vec![
            hashed().map(widen).collect(),
            dense().dijkstra([0, 1], pushes(&edges)).map(widen).collect(),
        ];
        let mut paths = vec![hashed().path_to(|&node| node == goal).map(|(path, _)| path)];
        if most == 1 {
            searches.push(zero_one().map(|(node, distance)| (node, distance as u32)).collect());
            paths.push(zero_one().path_to(|&node| node == goal).map(|(path, _)| path));
        }
        for mut visits in searches {
            assert!(visits.windows(2).all(|two| two[0].1 <= two[1].1));
            visits.sort();
            let reached = (0..best.len()).filter_map(|node| Some((node, best[node]?)));
            assert!(reached.eq(visits));
        }
        for path in paths {
            let found = path.map(|path| (path[path.len() - 1], length_of(&path, &edges)));
            assert_eq!(found, best[goal].map(|distance| (goal, distance)));
        }
    });
}

#[test]
fn only_a_distance_that_is_asked_for_has_to_fit_its_type() {
    seeded(400, |random| {
        let (edges, best) = weighted_graph(random, 255);
        let goal = random.range(0..best.len());
        let search = || Bfs::hashed().dijkstra([0, 1], pushes(&edges));
        let found = std::panic::catch_unwind(|| search().distance_to(|&node| node == goal));
        let all_fit = best.iter().flatten().all(|&distance| distance <= 255);
        match best[goal] {
            Some(distance) => assert_eq!(found.ok().flatten(), u8::try_from(distance).ok()),
            None => assert_eq!(found.ok(), all_fit.then_some(None)),
        }
    });
}

#[test]
#[should_panic(expected = "a path needs a search that has not begun")]
fn a_path_is_never_cut_short() {
    let mut search = Bfs::hashed().spread([0], |&n, push| push(n + 1));
    search.next();
    search.path_to(|&n| n == 3);
}

#[test]
#[should_panic(expected = "a move lowers the bound by over one")]
fn a_bound_that_overestimates_is_refused() {
    a_star(0i32, 9, |&x| [x + 1], |&x| 2 * x.abs_diff(3) as usize);
}

#[test]
fn a_dead_end_may_have_any_bound() {
    for huge in [1 << 40, usize::MAX - 1, usize::MAX] {
        let moves = |&x: &i32| if x < 0 { vec![] } else { vec![x - 1, x + 1] };
        let bound = |&x: &i32| if x < 0 { huge } else { x.abs_diff(3) as usize };
        assert_eq!(a_star(0, usize::MAX, moves, bound).unwrap(), [0, 1, 2, 3]);
        assert_eq!(a_star(-1, usize::MAX, moves, bound), None);
    }
}

#[test]
fn zeros_at_the_end_change_a_hash() {
    let seed = FastHasher::default();
    let mut hashes = HashSet::new();
    for start in ["", "a", "1234567", "12345678"] {
        for zeros in 0..20 {
            let mut hasher = seed.build_hasher();
            (start.to_owned() + &"\0".repeat(zeros)).hash(&mut hasher);
            assert!(hashes.insert(hasher.finish()), "{start} and {zeros} zeros");
        }
    }
}
