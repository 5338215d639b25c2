use super::*;

#[test]
fn min_cost_flow_is_the_cheapest_for_each_amount() {
    seeded(500, |random| {
        let n = random.range(2..5);
        let edges = Vec::from_iter(
            (0..random.range(0..8))
                .map(|_| (random.range(0..n), random.range(0..n), random.range(0..3))),
        );
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(-4..9i64)));
        let price =
            |flows: &[i64]| flows.iter().zip(&costs).map(|(flow, cost)| flow * cost).sum::<i64>();
        let mut all = vec![vec![]];
        let mut network = MinCostFlow::new(n);
        for (&(from, to, capacity), &cost) in edges.iter().zip(&costs) {
            all = all
                .iter()
                .flat_map(|flows| (0..=capacity).map(|flow| [&flows[..], &[flow]].concat()))
                .collect();
            network.add_edge(from, to, capacity, cost);
        }
        let cheapest = |wanted| {
            all.iter()
                .filter(|flows| amount(n, &edges, flows) == Some(wanted))
                .map(|flows| price(flows))
                .min()
        };
        for (sent, cost) in network.clone().slope(0, n - 1, i64::MAX) {
            assert_eq!(Some(cost), cheapest(sent));
        }
        let (most, _) = network.clone().send(0, n - 1);
        assert_eq!(cheapest(most + 1), None);
        let limit = random.range(0..4);
        let (sent, cost) = network.send_up_to(0, n - 1, limit);
        let flows = Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge)));
        assert_eq!(sent, most.min(limit));
        assert_eq!(Some(cost), cheapest(sent));
        assert_eq!(price(&flows), cost);
        assert_eq!(amount(n, &edges, &flows), Some(sent));
    });
}
