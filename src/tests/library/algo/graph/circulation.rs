use super::*;

#[test]
fn negative_cycles_cost_in_proportion_to_their_capacities() {
    seeded(200, |random| {
        let edges =
            Vec::from_iter((0..12).map(|_| [0..5, 0..5, 0..4].map(|range| random.range(range))));
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(-5..6)));
        let send = |scale: i64| {
            let mut network = MinCostFlow::new(5);
            for (&[from, to, capacity], &cost) in edges.iter().zip(&costs) {
                network.add_edge(from, to, capacity as i64 * scale, cost);
            }
            network.send(0, 4)
        };
        // The small network is held against every flow in `graph::flows`.
        let ((amount, cost), scale) = (send(1), 999_999_999_989);
        assert_eq!(send(scale), (amount * scale, cost * scale));
    });
}
