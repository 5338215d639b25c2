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
        let dense = || Bfs::dense(size, |&node: &usize| node).max_depth(cap);
        assert_eq!(dense().distance(start, moves(), is_goal), expected, "seed {seed}");
        let sight = random.range(1..8);
        for path in [
            dense().path(start, moves(), is_goal),
            Bfs::hashed().max_depth(cap).path(start, moves(), is_goal),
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
