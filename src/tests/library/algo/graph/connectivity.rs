//! Components, cuts, spanning forests and Euler paths, against their definitions.

use crate::algo::*;
use ricochet::algo::*;

fn pieces(n: usize, edges: &[(usize, usize, i64)]) -> usize {
    let reach = closure(n, &both_ways(edges));
    (0..n).filter(|&vertex| !reach[vertex][..vertex].contains(&true)).count()
}

fn picked(edges: &Edges, keeps: impl Fn(usize) -> bool) -> Edges {
    (0..edges.len()).filter(|&index| keeps(index)).map(|index| edges[index]).collect()
}

fn assert_parts(parts: &Components, reach: &[Vec<bool>]) {
    let groups = parts.groups();
    for (a, row) in reach.iter().enumerate() {
        assert!(groups[parts.of(a)]
            .iter()
            .copied()
            .eq((0..row.len()).filter(|&b| row[b] && reach[b][a])));
    }
    let mut lent = Vec::new();
    parts.each_group(|group| lent.push(group.to_vec()));
    assert!(lent == groups && groups.len() == parts.total() && !groups.contains(&vec![]));
}

#[test]
fn strong_components_in_order() {
    seeded(500, |random| {
        let (n, edges) = multigraph(random, 12, 0..1);
        let parts = strong_components(&Graph::directed(n, &edges));
        assert_parts(&parts, &closure(n, &edges));
        assert!(edges.iter().all(|edge| parts.of(edge.0) <= parts.of(edge.1)));
    });
}

#[test]
fn two_sat() {
    seeded(500, |random| {
        let n = random.range(1..7);
        let mut literal = || (random.range(0..n), random.chance(0.5));
        let clauses = Vec::from_iter((0..2 * n).map(|_| (literal(), literal())));
        let mut rules = TwoSat::new(n);
        for &(a, b) in &clauses {
            rules.implies(a, b);
        }
        let holds = |value: &dyn Fn(usize) -> bool| {
            clauses.iter().all(|(a, b)| value(a.0) != a.1 || value(b.0) == b.1)
        };
        match rules.solve() {
            Some(values) => assert!(holds(&|at| values[at])),
            None => assert!(!(0..1 << n).any(|mask| holds(&|at| mask >> at & 1 == 1))),
        }
    });
}

#[test]
fn bridges_cut_vertices_and_blocks() {
    seeded(400, |random| {
        let (n, edges) = multigraph(random, 8, 0..1);
        let (cuts, whole) = (Cuts::new(n, &edges), pieces(n, &edges));
        let bridges = Vec::from_iter(
            (0..edges.len())
                .filter(|&gone| pieces(n, &picked(&edges, |index| index != gone)) > whole),
        );
        let kept = picked(&edges, |index| !bridges.contains(&index));
        assert_parts(&cuts.two_edge_components(), &closure(n, &both_ways(&kept)));
        assert_eq!(cuts.bridges(), bridges);
        // The pieces of the subgraph on the vertices of a mask.
        let within = |mask: usize| {
            let inside =
                picked(&edges, |index| mask >> edges[index].0 & mask >> edges[index].1 & 1 == 1);
            pieces(n, &inside) + mask.count_ones() as usize - n
        };
        let counts = Vec::from_iter((0..1 << n).map(within));
        let all = counts.len() - 1;
        assert!(cuts
            .cut_vertices()
            .into_iter()
            .eq((0..n).filter(|vertex| counts[all ^ 1 << vertex] > whole)));
        let solid = Vec::from_iter((1..=all).filter(|&mask| {
            counts[mask] == 1 && (0..n).all(|gone| counts[mask & !(1 << gone)] <= 1)
        }));
        let largest = solid
            .iter()
            .filter(|&&mask| solid.iter().all(|&other| other == mask || other & mask != mask));
        let masks = cuts
            .blocks()
            .into_iter()
            .map(|block| block.iter().map(|vertex| 1 << vertex).sum::<usize>());
        assert!(sorted(masks).iter().eq(largest));
    });
}

#[test]
fn spanning_forests() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 5, -5..9);
        let whole = pieces(n, &edges);
        let weight = |forest: Edges| {
            (forest.len() == n - whole && pieces(n, &forest) == whole)
                .then(|| forest.iter().map(|edge| edge.2).sum::<i64>())
        };
        let least = (0..1 << edges.len())
            .filter_map(|mask| weight(picked(&edges, |index| mask >> index & 1 == 1)))
            .min();
        let (total, chosen) = spanning_forest(n, &edges);
        assert_eq!(
            (Some(total), weight(picked(&edges, |index| chosen.contains(&index)))),
            (least, least)
        );
    });
}

#[test]
fn euler_paths() {
    fn can_finish(at: usize, left: &Edges, is_directed: bool) -> bool {
        left.is_empty()
            || left.iter().enumerate().any(|(index, &(a, b, _))| {
                let rest = picked(left, |other| other != index);
                a == at && can_finish(b, &rest, is_directed)
                    || !is_directed && b == at && can_finish(a, &rest, is_directed)
            })
    }
    seeded(800, |random| {
        let (n, mut edges) = multigraph(random, 5, 0..1);
        edges.truncate(6);
        for (trail, is_directed) in
            [(directed_euler_path(n, &edges), true), (undirected_euler_path(n, &edges), false)]
        {
            assert_eq!(trail.is_some(), (0..n).any(|start| can_finish(start, &edges, is_directed)));
            let Some(trail) = trail else { continue };
            assert_eq!(trail.vertices.len(), edges.len() + 1);
            for (pair, &index) in trail.vertices.windows(2).zip(&trail.edges) {
                let (a, b, _) = edges[index];
                assert!(pair == [a, b] || !is_directed && pair == [b, a]);
            }
            assert!(sorted(trail.edges).into_iter().eq(0..edges.len()));
        }
    });
}
