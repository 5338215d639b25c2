//! What `Random` makes for generators, each against its definition.

use ricochet::random::Random;
use std::collections::{BTreeMap, BTreeSet};
use std::panic::catch_unwind;

type Edges = Vec<(usize, usize)>;

/// There are just `kinds` outcomes, and each comes about equally often.
fn assert_uniform<T: Ord + std::fmt::Debug>(kinds: usize, mut draw: impl FnMut(&mut Random) -> T) {
    let mut random = Random::new(1);
    let mut tally = BTreeMap::new();
    for _ in 0..1000 * kinds {
        *tally.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert_eq!(tally.len(), kinds, "{tally:?}");
    assert!(tally.values().all(|count| (870..1130).contains(count)), "{tally:?}");
}

fn undirected(edges: &Edges) -> BTreeSet<(usize, usize)> {
    edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect()
}

fn assert_simple(n: usize, m: usize, edges: &Edges) {
    assert_eq!(edges.len(), m);
    assert_eq!(undirected(edges).len(), m);
    assert!(undirected(edges).iter().all(|&(a, b)| a < b && b < n));
}

/// From `start`, or `None` where there is no way.
fn distances(n: usize, edges: &Edges, start: usize) -> Vec<Option<usize>> {
    let mut distances = vec![None; n];
    distances[start] = Some(0);
    for steps in 0..n {
        for (a, b) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            if distances[a] == Some(steps) && distances[b].is_none() {
                distances[b] = Some(steps + 1);
            }
        }
    }
    distances
}

fn diameter(n: usize, tree: &Edges) -> usize {
    let from_first = distances(n, tree, 0);
    let far = (0..n).max_by_key(|&vertex| from_first[vertex]).unwrap();
    distances(n, tree, far).into_iter().max().unwrap().unwrap()
}

#[test]
fn every_sequence_is_as_likely() {
    assert_uniform(6, |random| random.permutation(3));
    assert_uniform(12, |random| random.distinct(2, -2i8..2));
    assert_uniform(4, |random| random.word(2, "a가"));
    assert_uniform(6, |random| {
        let parts = random.partition(8, 3, 2);
        assert!(parts.iter().sum::<usize>() == 8 && parts.iter().all(|&part| part >= 2));
        parts
    });
}

#[test]
fn sequences_reach_the_ends_of_their_ranges() {
    let mut random = Random::new(2);
    assert_eq!(BTreeSet::from_iter(random.distinct(256, 0..=u8::MAX)).len(), 256);
    assert_eq!(BTreeSet::from_iter(random.distinct(99, i64::MIN..=i64::MAX)).len(), 99);
    assert_eq!(random.distinct(0, 0..0), []);
    assert_eq!(random.partition(0, 0, 5), []);
    assert_eq!(random.partition(7, 1, 0), [7]);
}

#[test]
fn each_tree_is_a_tree_of_its_shape() {
    let mut random = Random::new(3);
    for n in 1..20 {
        for make in [Random::tree, Random::deep_tree, Random::star, Random::caterpillar] {
            let tree = make(&mut random, n);
            assert_simple(n, n - 1, &tree);
            assert!(distances(n, &tree, 0).iter().all(Option::is_some));
        }
    }
    assert!(diameter(300, &random.deep_tree(300)) > 120);
    assert_eq!(diameter(300, &random.star(300)), 2);
    assert!((149..=151).contains(&diameter(300, &random.caterpillar(300))));
    // By Cayley's formula.
    assert_uniform(16, |random| undirected(&random.tree(4)));
}

#[test]
fn graphs_of_every_size_are_simple_and_of_their_kind() {
    let mut random = Random::new(4);
    for n in 1..9 {
        for m in 0..=n * (n - 1) / 2 {
            assert_simple(n, m, &random.simple_graph(n, m));
            let mut arcs = random.acyclic_graph(n, m);
            assert_simple(n, m, &arcs);
            for _ in 0..n {
                let heads: BTreeSet<usize> = arcs.iter().map(|arc| arc.1).collect();
                arcs.retain(|arc| heads.contains(&arc.0));
            }
            assert_eq!(arcs, [], "a cycle is left");
            if m + 1 >= n {
                let edges = random.connected_graph(n, m);
                assert_simple(n, m, &edges);
                assert!(distances(n, &edges, 0).iter().all(Option::is_some));
            }
        }
    }
    assert_uniform(15, |random| undirected(&random.simple_graph(4, 2)));
}

#[test]
fn a_polygon_is_strictly_convex_and_within_its_bound() {
    let mut random = Random::new(5);
    for bound in (1..60).chain([1000, 1_000_000_000, 10i64.pow(18)]) {
        let most = ((3.0 * (bound as f64).powf(2.0 / 3.0)) as usize).min(300);
        for n in [3, random.range(3..=most), most] {
            let corners = random.convex_polygon(n, bound);
            assert_eq!(corners.len(), n);
            assert!(corners.iter().all(|(x, y)| x.abs().max(y.abs()) <= bound));
            for (at, a) in corners.iter().enumerate() {
                let b = corners[(at + 1) % n];
                let is_left = |c: &&(i64, i64)| {
                    (b.0 - a.0) as i128 * (c.1 - a.1) as i128
                        > (b.1 - a.1) as i128 * (c.0 - a.0) as i128
                };
                assert_eq!(corners.iter().filter(is_left).count(), n - 2);
            }
        }
    }
}

#[test]
fn what_cannot_exist_is_refused() {
    let attempts: [fn(&mut Random); 7] = [
        |random| drop(random.distinct(4, 0..3)),
        |random| drop(random.partition(5, 3, 2)),
        |random| drop(random.partition(5, 0, 0)),
        |random| drop(random.simple_graph(3, 4)),
        |random| drop(random.connected_graph(3, 1)),
        |random| drop(random.convex_polygon(2, 9)),
        |random| drop(random.convex_polygon(100, 9)),
    ];
    for attempt in attempts {
        assert!(catch_unwind(|| attempt(&mut Random::new(6))).is_err());
    }
}
