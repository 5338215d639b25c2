use super::*;

#[test]
fn edges_at_a_vertex_differ_with_one_colour_to_spare() {
    seeded(300, |random| {
        let n = random.range(1..12usize);
        let count = random.range(0..=n * (n - 1) / 2);
        let edges = random.simple_graph(n, count);
        let colours = edge_colouring(n, &edges);
        let at = |vertex| {
            Vec::from_iter(
                (0..count)
                    .filter(|&edge| edges[edge].0 == vertex || edges[edge].1 == vertex)
                    .map(|edge| colours[edge]),
            )
        };
        let degree = (0..n).map(|vertex| at(vertex).len()).max().unwrap();
        assert!((0..n).all(|vertex| all_differ(&at(vertex))));
        assert!(colours.iter().all(|&colour| colour <= degree));
    });
}
