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

#[test]
fn hubs_among_many_small_vertices() {
    let check = |n: usize, edges: Vec<(usize, usize)>| {
        let mut at = vec![Vec::new(); n];
        for (&(a, b), colour) in edges.iter().zip(edge_colouring(n, &edges)) {
            at[a].push(colour);
            at[b].push(colour);
        }
        let degree = at.iter().map(Vec::len).max().unwrap();
        assert!(at
            .iter()
            .all(|colours| all_differ(colours) && colours.iter().all(|&colour| colour <= degree)));
    };
    check(30_000, (1..30_000).map(|leaf| (0, leaf)).collect());
    seeded(60, |random| {
        let mut edges = random.simple_graph(40, 30);
        edges.extend((40..43).flat_map(|hub| (0..hub).map(move |other| (other, hub))));
        random.shuffle(&mut edges);
        check(400, edges);
    });
}
