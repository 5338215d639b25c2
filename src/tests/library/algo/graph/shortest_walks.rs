use super::*;

#[test]
fn walks_come_in_order_of_length() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 5, 0..4);
        let [start, goal] = [0; 2].map(|_| random.range(0..n));
        // No vertex needs more than its eight shortest.
        let (mut pending, mut lengths) = (vec![(0, start)], vec![Vec::new(); n]);
        while let Some(at) = (0..pending.len()).min_by_key(|&at| pending[at]) {
            let (length, vertex) = pending.swap_remove(at);
            if lengths[vertex].len() < 8 {
                lengths[vertex].push(length);
                pending.extend(
                    edges
                        .iter()
                        .filter(|edge| edge.0 == vertex)
                        .map(|edge| (length + edge.2, edge.1)),
                );
            }
        }
        assert_eq!(
            Vec::from_iter(ShortestWalks::new(&Graph::directed(n, &edges), start, goal).take(8)),
            lengths[goal]
        );
    });
}
