use super::*;

#[test]
fn no_matching_is_larger() {
    seeded(400, |random| {
        let (n, edges) = multigraph(random, 11, 0..1);
        let mut most = vec![0; 1 << n];
        for set in 1..most.len() {
            let inside = edges
                .iter()
                .map(|edge| 1 << edge.0 | 1 << edge.1)
                .filter(|pair: &usize| pair.count_ones() == 2 && set & pair == *pair);
            most[set] = inside.map(|pair| most[set - pair] + 1).max().unwrap_or(0);
        }
        let pairs = general_matching(&Graph::undirected(n, &edges));
        assert_eq!(pairs.len(), most[(1 << n) - 1]);
        assert!(pairs.iter().all(|&(a, b)| is_adjacent(&edges, a, b)));
        assert!(all_differ(&Vec::from_iter(pairs.iter().flat_map(|&(a, b)| [a, b]))));
    });
}

#[test]
fn a_hidden_perfect_matching_is_found_among_nested_blossoms() {
    seeded(200, |random| {
        let names = random.permutation(60);
        let mut edges = random.simple_graph(60, 70);
        edges.extend(names.chunks(2).map(|pair| (pair[0], pair[1])));
        let pairs = general_matching(&Graph::undirected(60, &edges));
        assert!(pairs.iter().all(|&(a, b)| edges.contains(&(a, b)) || edges.contains(&(b, a))));
        assert_eq!(sorted(pairs.into_iter().flat_map(|(a, b)| [a, b])), Vec::from_iter(0..60));
    });
}

#[test]
fn many_small_pieces_take_linear_time() {
    let n = 100_000;
    let edges = (0..n).step_by(4).flat_map(|at| [(at, at + 1), (at, at + 2), (at + 1, at + 3)]);
    assert_eq!(general_matching(&Graph::directed(n, edges)).len(), n / 2);
}
