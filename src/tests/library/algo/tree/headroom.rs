//! Sums on trees, with values of one byte.

use super::*;
use crate::algo::graph::headroom::{fit, gives, narrow};

#[test]
fn depths_and_diameters() {
    seeded(100, |random| {
        let (n, mut edges) = random_tree(random);
        for edge in &mut edges {
            edge.2 = random.range(-128..70);
        }
        let tree = Tree::new(n, 0, narrow::<i8>(&edges));
        let weight = |a, b| route(&edges, a, b).unwrap().1;
        gives((0..n).map(|vertex| fit(weight(0, vertex))).collect(), || tree.weighted_depths());
        let longest = (0..n).flat_map(|a| (0..=a).map(move |b| weight(a, b))).max().unwrap();
        gives(fit(longest), || tree.weighted_diameter().0);
    });
}

#[test]
fn only_the_sum_that_is_asked_for_has_to_fit() {
    seeded(100, |random| {
        let (n, edges) = random_tree(random);
        let plain = Vec::from_iter((0..n).map(|_| random.range(-128..=127i8)));
        let tree = Tree::new(n, 0, &edges);
        let (sums, mut forest) =
            (PathSums::new(&tree, plain.clone()), LinkCut::sums(plain.clone()));
        for &(a, b, _) in &edges {
            forest.link(a, b);
        }
        let sum =
            |vertices: Vec<usize>| fit::<i8>(vertices.iter().map(|&at| plain[at] as i64).sum());
        for _ in 0..5 {
            let (a, b) = (random.range(0..n), random.range(0..n));
            let path = |to| route(&edges, a, to).unwrap().0;
            gives(sum(path(b)), || sums.sum(a, b));
            gives(sum(path(b)), || forest.query(a, b).unwrap());
            let below = (0..n).filter(|&vertex| path(vertex).contains(&b)).collect();
            gives(sum(below), || forest.subtree_sum(a, b).unwrap());
        }
    });
}
