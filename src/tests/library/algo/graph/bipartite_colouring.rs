use super::*;

#[test]
fn the_greatest_degree_is_enough() {
    seeded(200, |random| {
        let [lefts, rights] = [0; 2].map(|_| random.range(1..8usize));
        let edges = Vec::from_iter(
            values(random, 25, 0..lefts).into_iter().map(|left| [left, random.range(0..rights)]),
        );
        let colours = bipartite_edge_colouring(lefts, rights, edges.iter().map(|&[a, b]| (a, b)));
        let at = |side: usize, vertex| {
            Vec::from_iter(
                (0..edges.len())
                    .filter(|&edge| edges[edge][side] == vertex)
                    .map(|edge| colours[edge]),
            )
        };
        let lists = Vec::from_iter((0..16).map(|number| at(number % 2, number / 2)));
        assert!(lists.iter().all(|list| all_differ(list)));
        assert!(colours.iter().all(|&colour| lists.iter().any(|list| colour < list.len())));
    });
}
