use super::*;

#[test]
fn a_limited_vertex_is_as_one_split_by_hand() {
    seeded(400, |random| {
        let n = random.range(2..6usize);
        let (mut limited, mut split) = (MaxFlow::new(n), MaxFlow::new(2 * n));
        let (mut priced, mut priced_split) = (MinCostFlow::new(n), MinCostFlow::new(2 * n));
        let (mut limits, mut capacities) = (vec![999; n], Vec::new());
        for _ in 0..14 {
            let (from, to, capacity) = (random.range(0..n), random.range(0..n), random.range(0..6));
            if random.chance(0.2) {
                assert_eq!(limited.limit_vertex(from, capacity), capacities.len());
                priced.limit_vertex(from, capacity);
                limits[from] = capacity.min(limits[from]);
            } else {
                let cost = random.range(-2..9);
                limited.add_edge(from, to, capacity);
                split.add_edge(n + from, to, capacity);
                priced.add_edge(from, to, capacity, cost);
                priced_split.add_edge(n + from, to, capacity, cost);
            }
            capacities.push(capacity);
        }
        for (vertex, &limit) in limits.iter().enumerate() {
            split.add_edge(vertex, n + vertex, limit);
            priced_split.add_free_edge(vertex, n + vertex, limit);
        }
        let most = split.send(0, 2 * n - 1);
        assert_eq!(limited.send(0, n - 1), most);
        assert_eq!(
            limited.cut_edges(0).into_iter().map(|edge| capacities[edge]).sum::<i64>(),
            most
        );
        assert_eq!(limited.min_cut(0), split.min_cut(0)[..n]);
        assert_eq!(priced.send(0, n - 1), priced_split.send(0, 2 * n - 1));
    });
}
