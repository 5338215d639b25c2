use super::*;

#[test]
fn wide_weights_and_pairs_order_paths_as_plain_ones_do() {
    seeded(300, |random| {
        let (n, edges) = multigraph(random, 9, 0..900);
        let wide = edges.iter().map(|&(from, to, weight)| (from, to, (weight as u128) << 90));
        let wide = dijkstra(&Graph::directed(n, wide), [0]);
        let pairs = edges.iter().map(|&(from, to, weight)| (from, to, (weight / 30, weight % 30)));
        let pairs = dijkstra(&Graph::directed(n, pairs), [0]);
        // No sum of second parts reaches 1,000.
        let packed =
            edges.iter().map(|&(from, to, weight)| (from, to, weight / 30 * 1000 + weight % 30));
        let (plain, packed) =
            (walks(n, &edges, &[0], n), walks(n, &Vec::from_iter(packed), &[0], n));
        for vertex in 0..n {
            assert_eq!(
                wide.distance(vertex),
                plain[vertex].map(|distance| (distance as u128) << 90)
            );
            assert_eq!(
                pairs.distance(vertex),
                packed[vertex].map(|both| (both / 1000, both % 1000))
            );
        }
    });
}
