//! Trees, against a search for each path.

use crate::algo::*;
use ricochet::algo::*;

fn random_tree(random: &mut Random) -> (usize, Edges) {
    let (n, reach) = (random.range(1..20usize), random.range(1..20));
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    let mut edges = Vec::from_iter((1..n).map(|at| {
        (names[at], names[random.range(at.saturating_sub(reach)..at)], random.range(-5..9))
    }));
    random.shuffle(&mut edges);
    (n, edges)
}

/// The vertices from `from` to `to`, and the weight between them.
fn route(edges: &Edges, from: usize, to: usize) -> Option<(Vec<usize>, i64)> {
    let arcs = both_ways(edges);
    let mut pending = vec![(vec![from], 0)];
    loop {
        let (path, weight) = pending.pop()?;
        if path.last() == Some(&to) {
            return Some((path, weight));
        }
        for arc in arcs.iter().filter(|arc| path.last() == Some(&arc.0) && !path.contains(&arc.1)) {
            pending.push(([&path[..], &[arc.1]].concat(), weight + arc.2));
        }
    }
}

#[test]
fn parents_and_the_euler_tour() {
    seeded(200, |random| {
        let (n, edges) = random_tree(random);
        let root = random.range(0..n);
        let tree = Tree::new(n, root, &edges);
        let ups = Vec::from_iter((0..n).map(|vertex| route(&edges, vertex, root).unwrap()));
        for (vertex, (up, weight)) in ups.iter().enumerate() {
            assert_eq!(
                (tree.parent(vertex), tree.depth(vertex), tree.weighted_depths()[vertex]),
                (up.get(1).copied(), up.len() - 1, *weight)
            );
            let edge = edges.iter().position(|edge| {
                up.starts_with(&[edge.0, edge.1]) || up.starts_with(&[edge.1, edge.0])
            });
            assert_eq!(tree.parent_edge(vertex), edge.map(|index| (index, edges[index].2)));
            assert!((0..=n).all(|steps| tree.ancestor(vertex, steps) == up.get(steps).copied()));
            assert_eq!(tree.order()[tree.position_of(vertex)], vertex);
            assert!(sorted(tree.order()[tree.subtree(vertex)].to_vec())
                .into_iter()
                .eq((0..n).filter(|&below| ups[below].0.contains(&vertex))));
            assert!(sorted(tree.children(vertex)).into_iter().eq((0..n).filter(|&child| ups
                [child]
                .0
                .get(1)
                == Some(&vertex))));
            let sizes =
                Vec::from_iter(tree.children(vertex).map(|child| tree.subtree(child).len()));
            assert_eq!(sizes.first(), sizes.iter().max());
        }
    });
}

#[test]
fn paths_and_diameters() {
    seeded(100, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, random.range(0..n), &edges);
        let (mut longest, mut heaviest) = (0, 0);
        for (a, b) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            let (path, weight) = route(&edges, a, b).unwrap();
            let top = *path.iter().min_by_key(|&&vertex| tree.depth(vertex)).unwrap();
            assert_eq!(
                (tree.lca(a, b), tree.distance(a, b), &tree.path(a, b)),
                (top, path.len() - 1, &path)
            );
            assert!(
                (0..=path.len()).all(|steps| tree.jump(a, b, steps) == path.get(steps).copied())
            );
            let vertex = |position: usize| tree.order()[position];
            assert_eq!(sorted(tree.path_ranges(a, b).flatten().map(vertex)), sorted(path.clone()));
            assert_eq!(
                sorted(tree.edge_ranges(a, b).flatten().map(vertex).chain([top])),
                sorted(path.clone())
            );
            (longest, heaviest) = (longest.max(path.len() - 1), heaviest.max(weight));
        }
        let ((length, a, b), (weight, c, d)) = (tree.diameter(), tree.weighted_diameter());
        assert_eq!(
            (length, tree.distance(a, b), weight, route(&edges, c, d).unwrap().1),
            (longest, longest, heaviest, heaviest)
        );
    });
}

#[test]
fn centroids_meet_each_path_once() {
    seeded(200, |random| {
        let (n, mut edges) = random_tree(random);
        edges.truncate(random.range(n / 2..=n));
        let forest = Graph::undirected(n, &edges);
        let pieces = Centroids::new(&forest);
        let mut found = Vec::new();
        for centroid in 0..n {
            assert_eq!(
                pieces.level(centroid),
                pieces.parent(centroid).map_or(0, |parent| pieces.level(parent) + 1)
            );
            let branches = pieces.branches(centroid, 0, |sum, weight| sum + weight);
            let size = 1 + branches.concat().len();
            let mut earlier = vec![(centroid, 0)];
            for branch in branches {
                assert!(2 * branch.len() <= size);
                for &(a, first) in &branch {
                    found.extend(
                        earlier.iter().map(|&(b, second)| (a.max(b), a.min(b), first + second)),
                    );
                }
                earlier.extend(branch);
            }
        }
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        assert!(sorted(found).into_iter().eq(pairs.filter_map(|(a, b)| Some((
            a,
            b,
            route(&edges, a, b)?.1
        )))));
    });
}

#[test]
fn link_cut_tree() {
    seeded(150, |random| {
        let mut plain = letters(random, 12);
        plain.push(letter(random));
        let (mut forest, mut edges) =
            (LinkCut::new(plain.clone(), String::new(), joined), Edges::new());
        for _ in 0..120 {
            let [a, b, root] = [0; 3].map(|_| random.range(0..plain.len()));
            let path = route(&edges, a, b).map(|(path, _)| path);
            match random.range(0..6) {
                0 | 1 => {
                    assert_eq!(forest.link(a, b), path.is_none());
                    edges.extend(path.is_none().then_some((a, b, 0)));
                }
                2 => {
                    assert_eq!(forest.cut(a, b), path.is_some_and(|path| path.len() == 2));
                    edges.retain(|&edge| edge != (a, b, 0) && edge != (b, a, 0));
                }
                3 => {
                    assert_eq!(
                        (forest.get(a), forest.connected(a, b)),
                        (plain[a].clone(), path.is_some())
                    );
                    plain[a] = letter(random);
                    forest.set(a, plain[a].clone());
                }
                4 => {
                    let meeting = route(&edges, root, a).zip(path).and_then(|((down, _), path)| {
                        down.into_iter().find(|vertex| path.contains(vertex))
                    });
                    assert_eq!(forest.lca(root, a, b), meeting);
                }
                _ => assert_eq!(
                    forest.query(a, b),
                    path.map(|path| path.iter().map(|&vertex| &plain[vertex][..]).collect())
                ),
            }
        }
    });
}
